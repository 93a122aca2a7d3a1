// One worker with Python in it, as the page sees it. If it fails, the next request starts another.
import { pageData } from "../common/page-data.js";

/**
 * @typedef {object} Question
 * @property {string} method
 * @property {string} address
 * @property {string | Blob} body
 * @property {boolean} unsaved the player has chosen to do without storage
 *
 * @typedef {object} Reply
 * @property {number} status
 * @property {BodyInit} body
 * @property {string} [history] names the games that are stored
 * @property {boolean} [unopened] there is no answer, because storage would not open
 *
 * @typedef {"download" | "too-old" | "crash"} Failure
 */

/** @type {Record<Failure, [number, string]>} */
const FAILURES = {
  download: [503, "Pegwise could not be downloaded. Check your connection, or reload the page. Nothing is lost."],
  "too-old": [501, "This browser is too old to run Pegwise."],
  crash: [507, "Pegwise ran out of memory, or failed. Your games are saved. A smaller board needs less."],
};

/** Only Chromium says how much there is. */
function gigabytes() {
  const { deviceMemory } = /** @type {{deviceMemory?: number}} */ (navigator);
  return deviceMemory ?? (matchMedia("(pointer: coarse)").matches ? 2 : 8);
}

export class Python {
  /** It has answered a request. */
  running = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #downloaded;
  /** A worker answers in order. @type {((reply: Reply) => void)[]} */
  #waiting = [];

  /** @param {(fraction: number) => void} [onProgress] */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /** Settles once the files are here, or have failed to come. */
  start() {
    this.#downloaded ??= new Promise((downloaded) => {
      const fail = (/** @type {Failure} */ failure) => {
        downloaded();
        this.#fail(failure);
      };
      this.#worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
      this.#worker.onerror = () => fail(this.running ? "crash" : "download");
      this.#worker.onmessage = ({ data }) => {
        if (data.progress) this.onProgress?.(data.progress);
        else if (data.downloaded) downloaded();
        else if (data.failure) fail(data.failure);
        else this.#answer(data.reply);
      };
      this.#worker.postMessage({
        site: { ...pageData.site, folder: new URL(".", location.href).href, gigabytes: gigabytes() },
      });
    });
    return this.#downloaded;
  }

  /** @type {(question: Question) => Promise<Reply>} */
  ask(question) {
    this.start();
    this.#worker?.postMessage({ question });
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Load the adviser before it is needed. */
  warmUp() {
    this.start();
    this.#worker?.postMessage({ warmUp: true });
  }

  /** @param {Reply} reply */
  #answer(reply) {
    this.running = true;
    this.#waiting.shift()?.(reply);
  }

  /** @param {Failure} failure */
  #fail(failure) {
    const [status, message] = FAILURES[failure];
    if (failure === "too-old") document.documentElement.classList.add("too-old");
    this.#worker?.terminate();
    this.#downloaded = undefined;
    this.running = false;
    for (const answer of this.#waiting.splice(0)) answer({ status, body: JSON.stringify({ message }) });
  }
}
