// A worker that answers the page's requests, one at a time, by asking Python.
import { Copy } from "./copy.js";
import { loadPython } from "./load.js";
import { openShelf } from "./shelf.js";

const FULL = "Not saved: this browser's storage is full. Free some space on the device, and try again.";
const UNREACHABLE = "Not saved: this browser's storage did not answer. Try again, or reload the page.";
const FOLDER = "/games";
/** Bytes are copied between the two languages, so that neither holds on to the other's. */
const ACROSS = `
from pyodide.ffi import to_js
lambda backend: lambda method, address, body: to_js(backend.answer(method, address, body.to_bytes()))
`;

/** @typedef {Awaited<ReturnType<typeof start>>} Running */
/** @typedef {import("../python.js").Question} Question */

/** Each message waits for those before it. @type {Promise<Running>} */
let running;

self.onmessage = ({ data }) => {
  const act = async (/** @type {Running} */ python) => {
    if (data.warmUp) python.backend.warm_up();
    else postMessage({ reply: await answer(python, data.question) });
    return python;
  };
  running = data.start ? start(data.start) : running.then(act);
  running.catch((error) => postMessage({ failure: failureOf(error) }));
};

/** @param {import("./load.js").Files & {gigabytes: number}} site */
async function start(site) {
  const shelf = await openShelf();
  const pyodide = await loadPython(site, {
    progress: (progress) => postMessage({ progress }),
    downloaded: () => postMessage({ downloaded: { stores: shelf !== null } }),
  });
  const backend = pyodide.pyimport("pegwise.site.backend").Backend(FOLDER, site.gigabytes);
  const copy = shelf && new Copy(pyodide.FS, `${FOLDER}/pegwise.db`, shelf, () => backend.close());
  const ask = pyodide.runPython(ACROSS)(backend);
  return { backend, ask, copy };
}

/**
 * Nothing is locked, so nobody waits for a long think. If another worker has stored something meanwhile, the request
 * is run again on that. An answer is sent only when what it wrote has been stored.
 * @type {(python: Running, question: Question) => Promise<import("../python.js").Reply>}
 */
async function answer({ ask, copy }, { method, address, body }) {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
  try {
    for (;;) {
      await copy?.catchUp();
      const [status, json] = ask(method, address, bytes);
      if (!copy || (await copy.store())) return { status, body: json, history: copy?.history };
    }
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const full = error.name === "QuotaExceededError";
    return { status: full ? 507 : 503, body: JSON.stringify({ message: full ? FULL : UNREACHABLE }) };
  }
}

/** @type {(error: any) => import("../python.js").Failure} */
function failureOf(error) {
  console.error(error);
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) return "too-old";
  return error?.cause === "download" ? "download" : "crash";
}
