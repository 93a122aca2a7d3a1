// A worker that answers the page's requests, one at a time, by asking Python.

import { BlockStore, Unopened } from "./block-store.js";
import { Copy } from "./copy.js";
import { download } from "./download.js";
import { loadPython } from "./load.js";

const FULL = "Not saved: this browser's storage is full. Free some space on the device, and try again.";
const UNREACHABLE = "Not saved: this browser's storage did not answer. Try again, or reload the page.";
const FOLDER = "/games";

/** @typedef {Awaited<ReturnType<typeof start>>} Running */

/** @type {import("./download.js").Site & {gigabytes: number}} */
let site;
/** Each message waits for those before it. @type {Promise<Running>} */
let running;

self.onmessage = ({ data }) => {
  const act = async (/** @type {Running} */ python) => {
    if (data.warmUp) python.bridge.backend.warm_up();
    else postMessage({ reply: await answer(python, data.question) });
    return python;
  };
  site ??= data.site;
  running = data.site ? start() : running.then(act);
  running.catch(fail);
};

async function start() {
  const downloads = await download(site, (progress) => postMessage({ progress }));
  postMessage({ downloaded: true });
  const pyodide = await loadPython(site, downloads);
  const bridge = pyodide.pyimport("pegwise.site.bridge").Bridge(FOLDER, site.gigabytes);
  const copy = new Copy(pyodide.FS, `${FOLDER}/pegwise.db`, new BlockStore(), () => bridge.backend.close());
  collectGarbageSoon();
  return { bridge, copy };
}

/**
 * Starting leaves some 50 MB behind, which an idle worker would keep. Asking for much memory has the browser collect
 * it, and costs nothing as long as that memory is never touched.
 */
function collectGarbageSoon() {
  setTimeout(() => new ArrayBuffer(1 << 27), 1500);
}

/**
 * Nothing is locked, so nobody waits for a long think. If another worker has stored something meanwhile, the request
 * is run again on that. An answer is sent only when what it wrote has been stored.
 * @type {(python: Running, question: import("../python.js").Question) => Promise<import("../python.js").Reply>}
 */
async function answer({ bridge, copy }, { method, address, body, unsaved }) {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
  try {
    for (;;) {
      if (!unsaved) await copy.catchUp();
      const [status, json] = bridge.answer(method, address, bytes);
      if (unsaved || (await copy.store())) return { status, body: json, history: copy.history };
    }
  } catch (error) {
    if (error instanceof Unopened) return { status: 503, body: "", unopened: true };
    if (!(error instanceof DOMException)) throw error;
    const full = error.name === "QuotaExceededError";
    return { status: full ? 507 : 503, body: JSON.stringify({ message: full ? FULL : UNREACHABLE }) };
  }
}

/** The page ends this worker when it hears. @param {any} error */
function fail(error) {
  console.error(error);
  /** @type {import("../python.js").Failure} */
  let failure = "crash";
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) failure = "too-old";
  else if (error?.cause === "download") failure = "download";
  postMessage({ failure });
}
