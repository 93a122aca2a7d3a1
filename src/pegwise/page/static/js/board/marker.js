// Giving a clue by hand: choose how many of each key peg, or type the two numbers. There is no clue until then.
// Where a clue is one number, it asks for only that.
import { form } from "../common/dialogs.js";
import { aria, byId, el, fill, focusIsLost, range, refill } from "../common/dom.js";
import { shield } from "../common/presses.js";
import { clueWords } from "../common/words.js";

const KEYS = ["black", "white"];

/**
 * @typedef {object} Task
 * @property {string} id the choice starts again from nothing when this changes
 * @property {Pieces} pieces
 * @property {(clue: Clue) => Promise<unknown>} submit answers false if the clue was not taken
 * @property {(text: string) => void} refuse
 * @property {(clue: Clue | null) => void} [changed]
 * @property {HTMLElement[]} [extra] more buttons
 * @property {boolean} [atOnce] a clue of one number is given as soon as it is pressed
 */

export class Marker {
  /** @type {Task | null} */
  task = null;
  #form = form("marker");
  #id = "";
  #typed = 0;

  /** @param {import("./controls.js").Controls} controls */
  constructor(controls) {
    this.controls = controls;
    this.#form.addEventListener("change", () => this.#changed());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.#form.addEventListener("click", ({ target, detail }) => {
      // An arrow key also clicks a radio button, but is only passing through.
      const pressed = detail > 0 && /** @type {Element} */ (target).closest("label");
      if (!pressed || !this.task?.atOnce || this.#counts.length > 1) return;
      shield(pressed);
      setTimeout(() => this.submit());
    });
    byId("marker-none").onclick = () => this.#choose([0, 0]);
    byId("marker-won").onclick = () => this.controls.inTurn(() => this.task?.submit([this.task.pieces.pegs, 0]));
  }

  /** The key pegs that these rules count. */
  get #counts() {
    return KEYS.filter((name) => this.task?.pieces[name === "black" ? "blacks" : "whites"]);
  }

  /** Once one count is chosen, the other is none. @returns {Clue | null} */
  get #clue() {
    const [black, white] = KEYS.map((name) => this.#form[name].value);
    return black || white ? [Number(black), Number(white)] : null;
  }

  /** @param {Task} task @param {Clue | null} clue one that was given before */
  open(task, clue = null) {
    this.task = task;
    if (task.id !== this.#id) {
      this.#typed = 0;
      const given = KEYS.map((name, index) => (this.#counts.includes(name) ? clue?.[index] : undefined));
      KEYS.forEach((name, index) => {
        const choice = (/** @type {number} */ value) => {
          const radio = el("input", { type: "radio", name, value, checked: value === given[index] });
          return el("label", {}, radio, el("span", {}, `${value}`));
        };
        fill(byId(`marker-${name}`).children[1], ...range(task.pieces.pegs + 1).map(choice));
      });
    }
    this.#id = task.id;
    for (const name of KEYS) byId(`marker-${name}`).hidden = !this.#counts.includes(name);
    byId("marker-none").hidden = this.#counts.length === 1;
    byId("marker-won").hidden = task.pieces.blacks ?? true;
    this.#form.classList.toggle("of-words", !!task.pieces.letters && this.#counts.length === 1);
    this.#form.classList.toggle("wide", task.pieces.pegs > 7);
    refill(byId("marker-extra"), [task.id, task.extra?.map((extra) => extra.textContent)], () => task.extra ?? []);
    this.#form.hidden = false;
    if (focusIsLost()) this.#form.focus({ preventScroll: true });
    this.#render();
  }

  close() {
    this.task = null;
    this.#id = "";
    refill(byId("marker-extra"), null, () => []);
    this.#form.hidden = true;
  }

  submit() {
    const id = this.#id;
    this.controls.inTurn(() => id === this.#id && this.#submit());
  }

  /** One key, in its turn. @param {string} key */
  type(key) {
    if (key === "Enter") return this.#submit();
    if (["Backspace", "Delete", "Escape"].includes(key)) return this.#choose([]);
    if (!/\d/.test(key)) return;
    const most = this.task?.pieces.pegs ?? 0;
    if (Number(key) > most) return this.#startAgain(`A row earns at most ${most} key pegs.`);
    const second = this.#typed === 1;
    // It could be a change of mind or a count of whites, and to guess wrongly would give the wrong clue.
    if (second && this.#counts.length === 1) return this.#startAgain(`Type one number: ${this.#meaning}.`);
    const name = this.#counts[this.#typed];
    this.#choose(name === "white" ? [this.#clue?.[0] ?? 0, Number(key)] : [Number(key)]);
    this.#typed = second ? 0 : 1;
    this.#form[name][key].focus({ preventScroll: true });
  }

  get #meaning() {
    return this.task?.pieces.blacks ? "the pegs in place" : "how many are in common";
  }

  /** @param {string} reason */
  #startAgain(reason) {
    this.#choose([]);
    this.task?.refuse(reason);
    return false;
  }

  /** @param {number[]} counts none, the first, or both */
  #choose(counts) {
    this.#typed = 0;
    KEYS.forEach((name, index) => {
      for (const radio of this.#form[name]) radio.checked = Number(radio.value) === counts[index];
    });
    this.#changed();
  }

  #submit() {
    const clue = this.#clue;
    this.#typed = 0;
    if (clue) return this.task?.submit(clue);
    if (this.#counts.length > 1) this.task?.refuse("Choose how many key pegs it earned, or No key pegs.");
    else this.task?.refuse(`Choose how many of its pegs are ${this.task.pieces.blacks ? "in place" : "in common"}.`);
    return false;
  }

  #changed() {
    this.#render();
    this.task?.changed?.(this.#clue);
  }

  #render() {
    const clue = this.#clue;
    byId("marker-clue").textContent = clue && this.task ? clueWords(this.task.pieces, clue) : "choose it first";
    aria(byId("marker-submit"), { disabled: !clue });
    aria(byId("marker-none"), { pressed: `${clue}` === "0,0" });
  }
}
