// Starting Python from its files, and from a snapshot of its memory if there is one.
//
// Snapshots and preloading are not part of Pyodide's public interface, so check them when its version is raised.
import { nameIn } from "./download.js";
import { pourInto } from "./snapshot.js";

const ARCHIVES = ["libraries.zip", "pegwise.zip"];

/** @type {(site: import("./download.js").Site, downloads: import("./download.js").Downloads, snapshot: import("./snapshot.js").Snapshot | null) => Promise<any>} */
export async function loadPython(
  { folder, runtime, extensions, lock },
  { files, loadPyodide, createModule },
  snapshot,
) {
  /** @type {WebAssembly.Module} */
  const main = files.get("pyodide.asm.wasm");
  // Pyodide waits for ever on a file that it cannot fetch or compile. So that has been done here, and it is handed the
  // results. It also leaves Python no way to fetch anything else.
  self.fetch = async (address) => new Response(files.get(nameIn(String(address))));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: main,
    instance: await WebAssembly.instantiate(main, imports),
  });

  /** @type {any} */
  let emscripten;
  /** Before Python runs, each compiled module gets the same place in memory every time, as a snapshot needs. */
  async function prepare(/** @type {any} */ system) {
    for (const name of ARCHIVES) system.writeFile(`/${name}`, new Uint8Array(files.get(name)), { canOwn: true });
    system.mkdir("/extensions");
    for (const name of extensions) {
      const path = `/extensions/${name}.so`;
      system.writeFile(path, "");
      const [module, options] = [files.get(`${name}.wasm`), { loadAsync: true, nodelete: true }];
      emscripten.preloadedWasm[path] = await emscripten.loadWebAssemblyModule(module, options, path, {});
    }
  }

  const pyodide = await loadPyodide({
    indexURL: folder + runtime,
    lockFileContents: lock,
    env: { PYTHONPATH: ARCHIVES.map((name) => `/${name}`).join(":"), PYDANTIC_DISABLE_PLUGINS: "1" },
    async createPyodideModule(/** @type {object} */ settings) {
      emscripten = settings;
      const module = await createModule(settings);
      if (snapshot) await pourInto(snapshot, module);
      return module;
    },
    fsInit: prepare,
    ...(snapshot ? { _loadSnapshot: snapshot.preface } : { _makeSnapshot: true }),
  });
  files.clear();
  return pyodide;
}
