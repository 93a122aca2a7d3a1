// Fetching Python's files, whole, with progress.

/**
 * @typedef {object} Site
 * @property {string} folder the site's own address
 * @property {string} runtime the folder of Pyodide and the libraries
 * @property {Record<string, number>} sizes of all that is to be downloaded, by path
 * @property {string[]} extensions the names of the libraries' compiled modules
 * @property {object} lock what Pyodide is to believe of its packages: that there are none to fetch
 *
 * @typedef {object} Downloads
 * @property {Map<string, any>} files by their names alone: Python itself compiled, and the rest as bytes
 * @property {(options: object) => Promise<any>} loadPyodide
 * @property {(settings: object) => Promise<any>} createModule
 */

/** @type {(site: Site, progress: (fraction: number) => void) => Promise<Downloads>} */
export async function download({ folder, runtime, sizes }, progress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    const before = Math.floor((100 * received) / total);
    received += bytes;
    if (Math.floor((100 * received) / total) > before) progress(received / total);
  };
  try {
    const [{ loadPyodide }, { default: createModule }, ...files] = await Promise.all([
      import(`${folder}${runtime}/pyodide.js`),
      import(`${folder}${runtime}/pyodide.asm.js`),
      ...Object.entries(sizes).map(([path, size]) => fetchFile(folder + path, size, count)),
    ]);
    return { files: new Map(files), loadPyodide, createModule };
  } catch (error) {
    const tooNew = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    throw tooNew ? error : new Error(String(error), { cause: "download" });
  }
}

/** @type {(address: string) => string} */
export const nameIn = (address) => address.slice(address.lastIndexOf("/") + 1);

/** @type {(address: string, size: number, count: (bytes: number) => void) => Promise<[string, unknown]>} */
async function fetchFile(address, size, count) {
  const response = await fetch(address);
  const reader = response.clone().body?.getReader();
  const contents = address.endsWith("/pyodide.asm.wasm") ? compile(response) : response.arrayBuffer();
  // A file that is cut short does not compile either, and must not pass for one that this browser is too old for.
  contents.catch(() => {});
  let received = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    received += read.value.length;
    count(read.value.length);
  }
  if (!response.ok || received !== size) throw new Error(`${address} did not arrive whole.`);
  return [nameIn(address), await contents];
}

/** As it comes. The browser may keep the machine code, but only for the response itself, with the right type. @param {Response} response */
function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}
