// Starting Python from its files, and from a snapshot of its memory if there is one.
//
// Snapshots and preloading are not part of Pyodide's public interface, so check them when its version is raised.
import { nameIn } from "./download.js";

const ARCHIVES = ["libraries.zip", "pegwise.zip"];

/** @type {(site: import("./download.js").Site, downloads: import("./download.js").Downloads, snapshot: Uint8Array | null) => Promise<any>} */
export async function loadPython(
  { folder, runtime, extensions, lock },
  { files, loadPyodide, createModule },
  snapshot,
) {
  const bytesOf = async (/** @type {string} */ name) =>
    new Uint8Array(await new Response(files.get(name)).arrayBuffer());
  const compile = async (/** @type {string} */ name) => WebAssembly.compile(await bytesOf(`${name}.wasm`));
  const [main, ...modules] = await Promise.all(["pyodide.asm", ...extensions].map(compile));
  const archives = await Promise.all(ARCHIVES.map(bytesOf));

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
    for (const [index, name] of ARCHIVES.entries()) system.writeFile(`/${name}`, archives[index], { canOwn: true });
    system.mkdir("/extensions");
    for (const [index, name] of extensions.entries()) {
      const path = `/extensions/${name}.so`;
      system.writeFile(path, "");
      const options = { loadAsync: true, nodelete: true };
      emscripten.preloadedWasm[path] = await emscripten.loadWebAssemblyModule(modules[index], options, path, {});
    }
    if (snapshot) emscripten.growMemory(snapshot.length);
  }

  return loadPyodide({
    indexURL: folder + runtime,
    lockFileContents: lock,
    env: { PYTHONPATH: ARCHIVES.map((name) => `/${name}`).join(":"), PYDANTIC_DISABLE_PLUGINS: "1" },
    createPyodideModule(/** @type {object} */ settings) {
      emscripten = settings;
      return createModule(settings);
    },
    fsInit: prepare,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
}
