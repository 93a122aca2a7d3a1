// Fetching Python's files, whole, with progress.

/**
 * @typedef {object} Site
 * @property {string} folder the site's own address
 * @property {string} version the folder of Pegwise's files
 * @property {string} runtime the folder of Pyodide and the libraries
 * @property {Record<string, number>} sizes of all that is to be downloaded, by path
 * @property {string[]} extensions the names of the libraries' compiled modules
 * @property {object} lock what Pyodide is to believe of its packages: that there are none to fetch
 *
 * @typedef {object} Downloads
 * @property {Map<string, Blob>} files by their names alone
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
      ...Object.entries(sizes).map(([path, size]) => fetchWhole(folder + path, size, count)),
    ]);
    return { files: new Map(files), loadPyodide, createModule };
  } catch (error) {
    throw error instanceof SyntaxError ? error : new Error(String(error), { cause: "download" });
  }
}

/** @type {(address: string) => string} */
export const nameIn = (address) => address.slice(address.lastIndexOf("/") + 1);

/** @type {(address: string, size: number, count: (bytes: number) => void) => Promise<[string, Blob]>} */
async function fetchWhole(address, size, count) {
  const response = await fetch(address);
  const reader = response.body?.getReader();
  const pieces = [];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    pieces.push(read.value);
    count(read.value.length);
  }
  const whole = new Blob(pieces);
  if (!response.ok || whole.size !== size) throw new Error(`${address} did not arrive whole.`);
  return [nameIn(address), whole];
}
