// The fields that describe a board. The server judges whether they are legal.
import { box } from "./pegs.js";

const NUMBERS = /** @type {const} */ (["pegs", "colours", "rows"]);
const SWITCHES = /** @type {const} */ (["repeats", "blanks", "distinct_guesses", "per_slot"]);

export class RulesForm {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.show(box.presets.classic);
    form.addEventListener("change", (event) => this.#keepInStep(/** @type {HTMLInputElement} */ (event.target)));
  }

  /** @param {Rules} rules */
  show(rules) {
    for (const name of NUMBERS) this.form[name].value = rules[name];
    for (const name of SWITCHES) this.form[name].checked = rules[name];
    this.form.symbols.value = rules.symbols.join(rules.symbols.some((symbol) => [...symbol].length > 1) ? "," : "");
    this.#namePreset();
  }

  /** @returns {Rules} */
  read() {
    const words = this.form.symbols.value
      .replace(/\ufe0f/g, "")
      .split(/[\s,]+/)
      .filter(Boolean);
    const rules = { ...box.presets.classic, symbols: words.length === 1 ? [...words[0]] : words };
    for (const name of NUMBERS) rules[name] = Number(this.form[name].value);
    for (const name of SWITCHES) rules[name] = this.form[name].checked;
    return rules;
  }

  /** @param {HTMLInputElement} changed */
  #keepInStep({ name, value, checked }) {
    const { symbols, colours } = this.read();
    if (name === "preset") {
      if (value in box.presets) this.show(box.presets[value]);
      return;
    }
    if (name === "symbols" && symbols.length) this.form.colours.value = symbols.length;
    if (name === "colours" && symbols.length !== colours) this.form.symbols.value = "";
    if (name === "repeats" && checked) this.form.distinct_guesses.checked = false;
    if (name === "distinct_guesses" && checked) this.form.repeats.checked = false;
    this.#namePreset();
  }

  #namePreset() {
    const rules = this.read();
    const same = (/** @type {Rules} */ preset) =>
      NUMBERS.every((name) => preset[name] === rules[name]) && `${preset.symbols}` === `${rules.symbols}`;
    this.form.preset.value = Object.keys(box.presets).find((name) => same(box.presets[name])) ?? "custom";
  }
}
