// All input to a board. Keys and taps wait their turn behind a move that is being saved, so they stay in order.
import { wasPointedAt } from "../common/presses.js";
import { listen } from "../common/visit.js";
import { Composer } from "./composer.js";
import { Marker } from "./marker.js";

/** Keys that follow each other sooner than this are one burst of typing. */
const BURST = 600;
const EDITING_KEYS = ["Backspace", "Delete", "Escape"];
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

export class Controls {
  #queue = Promise.resolve();
  #waiting = 0;
  #generation = 0;
  /** When a key last went unheard. The rest of its burst would be part of a row, so it goes unheard too. */
  #missed = -Infinity;
  #lastKey = "Enter";
  /** What had focus when the last key was taken. Focus moves to the slots only in that key's turn. @type {unknown} */
  #typedAt = null;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.composer = new Composer(board, this);
    this.marker = new Marker(this);
    listen(document, "keydown", (event) => this.#onKey(event), true);
    listen(document, "pointerdown", () => this.#hearAgain());
  }

  /** If the action answers false, it failed, and whatever was typed behind it is dropped. @param {() => unknown} action */
  inTurn(action) {
    const generation = this.#generation;
    this.#waiting++;
    this.#queue = this.#queue
      .then(() => this.composer.ready)
      .then(async () => {
        if (generation === this.#generation && (await action()) === false) this.dropWaiting();
      })
      .catch(reportError)
      .finally(() => this.#waiting--);
  }

  /** What is waiting was meant for a state that has not come. */
  dropWaiting() {
    this.#generation++;
    if (this.#lastKey !== "Enter") this.#missed = performance.now();
  }

  #hearAgain() {
    this.#missed = -Infinity;
    this.#lastKey = "Enter";
  }

  get #open() {
    return [this.composer, this.marker].find(({ task }) => task);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#forTheGame(event)) return;
    const { key } = event;
    const inBurst = performance.now() - this.#missed < BURST;
    this.#lastKey = key;
    if (inBurst || !(this.#open || this.#waiting)) {
      this.#missed = key === "Enter" ? -Infinity : performance.now();
      if (!this.#open) return;
    } else {
      this.#typedAt = event.target;
      this.inTurn(() => (this.#open ? this.#open.type(key) : false));
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** A control that was reached with the keyboard keeps the keys that work it. @param {KeyboardEvent} event */
  #forTheGame({ key, target, ctrlKey, metaKey, altKey }) {
    const focused = /** @type {Element} */ (target);
    const typing =
      focused.matches("input:not([type=checkbox], [type=radio]), textarea") || focused.closest("form select");
    if ([typing, ctrlKey, metaKey, altKey, document.querySelector("dialog[open]")].some(Boolean)) return false;
    if (focused.closest("[data-own-keys]") && [...ARROWS, ...EDITING_KEYS, "Enter"].includes(key)) return false;
    const control = focused.closest("button:not(.hole), a, summary, select");
    const typingAhead = this.#waiting > 0 && focused === this.#typedAt;
    const inUse = control && !wasPointedAt(control) && !typingAhead;
    if (key === "Enter") return !inUse;
    if (ARROWS.includes(key)) return !this.marker.task && !(inUse && control.matches("select"));
    return EDITING_KEYS.includes(key) || (key.length === 1 && key !== " ");
  }
}
