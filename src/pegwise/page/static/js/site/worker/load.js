// Starting Python from its files.
import { nameIn } from "./download.js";

const ARCHIVES = ["libraries.zip", "pegwise.zip"];

/** @type {(site: import("./download.js").Site, downloads: import("./download.js").Downloads) => Promise<any>} */
export async function loadPython({ folder, runtime, extensions, lock }, { files, loadPyodide, createModule }) {
  /** @type {WebAssembly.Module} */
  const main = files.get("pyodide.asm.wasm");
  // Pyodide waits for ever on a file that it cannot fetch or compile. So that has been done here, and it is handed the
  // results. It also leaves Python no way to fetch anything else.
  self.fetch = async (address) => new Response(files.get(nameIn(String(address))));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: main,
    instance: await WebAssembly.instantiate(main, imports),
  });
  const pyodide = await loadPyodide({
    indexURL: folder + runtime,
    lockFileContents: lock,
    env: { PYDANTIC_DISABLE_PLUGINS: "1" },
    createPyodideModule: createModule,
  });

  /** @type {(path: string, name: string) => void} */
  const write = (path, name) => pyodide.FS.writeFile(path, new Uint8Array(files.get(name)), { canOwn: true });
  for (const name of ARCHIVES) {
    write(`/${name}`, name);
    pyodide.pyimport("sys").path.append(`/${name}`);
  }
  pyodide.FS.mkdir("/extensions");
  for (const name of extensions) write(`/extensions/${name}.so`, `${name}.wasm`);
  files.clear();
  return pyodide;
}
