// Puts Python, in two workers, in the server's place. One plays the moves, and the other thinks.
import { backend } from "../common/backend.js";
import { byId } from "../common/dom.js";
import { Python } from "./python.js";
import { choosesNotToSave, followStorage } from "./storage-news.js";

/** A guess that is waiting should not have to share the device with a second start. */
const FOR_A_FIRST_CLUE = 700;

const player = new Python(showProgress);
const thinker = new Python();

/** Whether the player has chosen to do without storage. Workers share the games only through it, so one then does all. */
let unsaved = false;

/** @type {typeof backend.send} */
async function send(address, { method = "GET", body = "" }, slow) {
  /** @param {Python} python */
  const ask = (python) => {
    const asking = python.ask({ method, address: `/${address}`, body: /** @type {string | Blob} */ (body), unsaved });
    return python.running ? asking : showWaiting(asking);
  };
  // The thinker finds the files downloaded already.
  if (slow) await player.start();
  let reply = slow && !unsaved ? await ask(thinker) : null;
  if (!reply || reply.unopened) reply = await ask(player);
  while (reply.unopened) {
    if (!unsaved && (await choosesNotToSave())) unsaved = true;
    reply = await ask(player);
  }
  followStorage(reply, address);
  if (backend.starting && player.running) afterStarting();
  return new Response(reply.body, { status: reply.status });
}

function afterStarting() {
  backend.starting = false;
  document.documentElement.classList.add("started");
  keepForOffline();
  if (!unsaved) setTimeout(() => thinker.warmUp(), FOR_A_FIRST_CLUE);
}

// A static host has no file at a screen's address, so templates/site/forward.js has brought the address here after a #.
if (location.hash.startsWith("#./")) history.replaceState(null, "", location.hash.slice(1));
Object.assign(backend, { send, inBrowser: true, starting: true });
player.start();

/** Browsers allow it only over HTTPS and on loopback, and not where storage is refused. */
export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    await navigator.serviceWorker.ready;
    document.documentElement.dataset.offline = "ready";
  } catch {
    // History says whether the site works offline.
  }
}

/** The rest is for starting, which cannot be measured. */
const DOWNLOADING = 0.9;
let waits = 0;

/** @param {number} fraction of the download */
export function showProgress(fraction) {
  const share = fraction * DOWNLOADING;
  byId("loading-bar").setAttribute("value", String(share));
  document.documentElement.style.setProperty("--loaded", `" ${Math.floor(share * 100)}%"`);
}

/** @type {<T>(answer: Promise<T>) => Promise<T>} */
export function showWaiting(answer) {
  const count = (/** @type {number} */ more) => {
    waits += more;
    document.documentElement.classList.toggle("loading", waits > 0);
  };
  count(1);
  return answer.finally(() => count(-1));
}
