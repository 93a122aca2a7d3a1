// Compiles the Python in some zips, in place. Only the browser's own Python can, so this runs Pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, ...archives] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
for (const archive of archives) {
  pyodide.FS.writeFile("/source.zip", readFileSync(archive));
  pyodide.globals.get("compile_archive")("/source.zip", "/compiled.zip");
  writeFileSync(archive, pyodide.FS.readFile("/compiled.zip"));
}
