// Puts Python, in two workers, in the server's place. One plays the moves, and the other thinks.
import { backend } from "../common/backend.js";
import { keepForOffline } from "./offline.js";
import { showProgress, showWaiting } from "./progress.js";
import { Python } from "./python.js";
import { followStorage, tellOfRefusal } from "./storage-news.js";

/** A guess that is waiting should not have to share the device with a second start. */
const FOR_A_FIRST_CLUE = 700;

const player = new Python(showProgress);
const thinker = new Python();

/** @type {typeof backend.send} */
async function send(address, { method = "GET", body = "" }, slow) {
  const request = { method, address: `/${address}`, body: /** @type {string | Blob} */ (body) };
  // The thinker finds the files downloaded already. And workers can share the games only through storage.
  const python = slow && (await player.start()).stores ? thinker : player;
  const asking = python.ask(request);
  const reply = await (python.running ? asking : showWaiting(asking));
  followStorage(reply, address);
  if (backend.starting && player.running) afterStarting();
  return new Response(reply.body, { status: reply.status });
}

async function afterStarting() {
  backend.starting = false;
  document.documentElement.classList.add("started");
  keepForOffline();
  if ((await player.start()).stores) setTimeout(() => thinker.warmUp(), FOR_A_FIRST_CLUE);
  else tellOfRefusal();
}

// A static host has no file at a screen's address, so templates/site/forward.js has brought the address here after a #.
if (location.hash.startsWith("#./")) history.replaceState(null, "", location.hash.slice(1));
Object.assign(backend, { send, inBrowser: true, starting: true });
player.start();
