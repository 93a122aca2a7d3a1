// The bar that shows Python arriving, for as long as something waits for it.
import { byId } from "../common/dom.js";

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
