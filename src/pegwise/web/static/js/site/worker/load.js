// Downloading Python and starting it.

/**
 * @typedef {object} Files
 * @property {string} folder the site's own
 * @property {string} runtime the folder that holds Pyodide and the libraries
 * @property {string} pegwise the package, zipped
 * @property {Record<string, number>} sizes of all that has to be downloaded
 * @property {object} lock what Pyodide is to believe of its packages: that there are none to fetch
 */

/** @type {(files: Files, tell: {progress: (fraction: number) => void, downloaded: () => void}) => Promise<any>} */
export async function loadPython({ folder, runtime, pegwise, sizes, lock }, tell) {
  const at = (/** @type {string} */ name) => new URL(name, folder).href;
  const [downloads, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    downloadAll(sizes, at, tell.progress),
    import(at(`${runtime}pyodide.js`)),
    import(at(`${runtime}pyodide.asm.js`)),
  ]).catch((error) => {
    throw error instanceof SyntaxError ? error : new Error(String(error), { cause: "download" });
  });
  tell.downloaded();

  // Pyodide waits for ever on a file that it cannot fetch or compile. So that is done here, and it is handed the results.
  const contents = (/** @type {string} */ name) => /** @type {Blob} */ (downloads.get(at(name)));
  const bytes = async (/** @type {string} */ name) => new Uint8Array(await contents(name).arrayBuffer());
  const module = await WebAssembly.compile(await bytes(`${runtime}pyodide.asm.wasm`));
  self.fetch = async (address) => new Response(downloads.get(String(address)));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });

  const pyodide = await loadPyodide({
    indexURL: at(runtime),
    lockFileContents: lock,
    createPyodideModule,
    env: { PYTHONPATH: "/libraries.zip:/pegwise.zip", PYDANTIC_DISABLE_PLUGINS: "1" },
    async fsInit(/** @type {any} */ files) {
      files.writeFile("/libraries.zip", await bytes(`${runtime}libraries.zip`), { canOwn: true });
      files.writeFile("/pegwise.zip", await bytes(pegwise), { canOwn: true });
    },
  });
  downloads.clear();
  pyodide.pyimport("pegwise.site.extensions").import_extensions_from("/libraries.zip");
  return pyodide;
}

/** @type {(sizes: Files["sizes"], at: (name: string) => string, progress: (fraction: number) => void) => Promise<Map<string, Blob>>} */
async function downloadAll(sizes, at, progress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const percent = () => Math.floor((100 * received) / total);
  const downloads = new Map();
  const download = async (/** @type {[string, number]} */ [name, size]) => {
    // A file's name changes with its contents, so any copy is current.
    const response = await fetch(at(name), { cache: "force-cache" });
    const reader = response.body?.getReader();
    const pieces = [];
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      pieces.push(read.value);
      const before = percent();
      received += read.value.length;
      if (percent() > before) progress(received / total);
    }
    const whole = new Blob(pieces);
    if (!response.ok || whole.size !== size) throw new Error(`${name} did not arrive whole.`);
    downloads.set(at(name), whole);
  };
  await Promise.all(Object.entries(sizes).map(download));
  return downloads;
}
