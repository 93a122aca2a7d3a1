// Asking the browser to keep the games, and telling the player when it has not.
import { dialog, openDialog } from "../common/dialogs.js";
import { go } from "../common/router.js";
import { recall, remember } from "../common/storage.js";

const { dataset } = document.documentElement;
/** The name of the stored games, as it was last seen. @type {string | null} */
let known = recall("history");
let asked = false;

/** @type {(reply: import("./python.js").Reply, address: string) => void} */
export function followStorage({ history }, address) {
  if (history && history !== known) {
    if (known) tellOfClearing();
    known = history;
    remember("history", history);
  }
  // Firefox puts the question to the player, so it waits until there is something to lose.
  if (history && !asked && /\/(moves|rows\/\d+|transcript|history)\?/.test(address)) {
    asked = true;
    navigator.storage?.persist?.().then(showPromise, () => {});
  }
}

function tellOfClearing() {
  // The game on show has gone with the rest.
  dialog("cleared").addEventListener("close", () => go("./"), { once: true });
  openDialog("cleared");
}

export function tellOfRefusal() {
  dataset.storage = "refused";
  openDialog("refused");
}

/** @param {boolean} promised */
function showPromise(promised) {
  if (promised && dataset.storage !== "refused") dataset.storage = "promised";
}

navigator.storage?.persisted?.().then(showPromise, () => {});
