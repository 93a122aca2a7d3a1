// Pegs and key pegs, as elements and as words.
import { byId, el, range, svg } from "./dom.js";
import { clueWords, worded } from "./words.js";

/** @type {{colours: {name: string, letter: string, ink: string}[], presets: Record<string, Rules>}} */
export const box = JSON.parse(byId("box").textContent ?? "");

/** @param {Rules} rules */
export const paletteOf = (rules) => range(rules.colours + 1).slice(rules.blanks ? 0 : 1);

/** @type {(rules: Rules, colour: number) => string} */
export const symbolOf = (rules, colour) => rules.symbols[colour - 1] ?? String(colour);

/** @type {(rules: Rules, colour: number) => string} */
export const nameOf = (rules, colour) => rules.symbols[colour - 1] ?? box.colours[colour].name;

/** @type {(rules: Rules, code: Code) => string} */
export const codeWords = (rules, code) => code.map((colour) => nameOf(rules, colour)).join(" ");

/** @type {(rules: Rules, colour: number) => SVGElement} */
export function peg(rules, colour) {
  const label = [...symbolOf(rules, colour)].slice(0, 5);
  const squeezed = label.length > 3 ? { textLength: 25, lengthAdjust: "spacingAndGlyphs" } : {};
  // A triangle's widest part is off centre.
  const y = ({ 2: 29, 9: 23, 10: 28, 11: 28 }[colour] ?? 26) - (label.length > 2 ? 2 : 0);
  return svg(
    "svg",
    { class: "peg", viewBox: "0 0 40 40", "aria-hidden": "true", "data-colour": colour },
    svg("use", { href: `#peg-${colour}` }),
    svg(
      "text",
      { x: 20, y, fill: box.colours[colour].ink, class: label.length > 2 && "long", ...squeezed },
      label.join(""),
    ),
  );
}

/** @type {(rules: Rules, code: Code) => HTMLElement} */
export const codePegs = (rules, code) =>
  el("span", { class: "code", role: "img", "aria-label": codeWords(rules, code) }, ...code.map((c) => peg(rules, c)));

/** @param {Rules} rules */
export const keysAcross = (rules) => Math.ceil(rules.pegs / 2);

/** @type {(rules: Rules, clue: Clue | null) => HTMLElement} */
export function keyPegs(rules, clue) {
  const [black, white] = clue ?? [0, 0];
  const keys = el(
    "span",
    clue ? { class: "keys marked", role: "img", "aria-label": clueWords(black, white) } : { class: "keys" },
    ...range(rules.pegs).map((at) =>
      el("i", { class: `key ${at < black ? "black" : at < black + white ? "white" : ""}` }),
    ),
  );
  keys.style.setProperty("--across", String(keysAcross(rules)));
  return keys;
}

// The coach writes a code in a sentence as {1,1,2,2}.
const CODE = /\{([\d,]+)\}/;

/** @type {<T>(text: string, draw: (code: Code) => T) => (string | T)[]} */
const withCodes = (text, draw) =>
  worded(text)
    .split(CODE)
    .map((part, index) => (index % 2 ? draw(part.split(",").map(Number)) : part));

/** @type {(rules: Rules, text: string) => HTMLElement} */
export const sentence = (rules, text) => el("span", {}, ...withCodes(text, (code) => codePegs(rules, code)));

/** @type {(rules: Rules, text: string) => string} */
export const spoken = (rules, text) => withCodes(text, (code) => codeWords(rules, code)).join("");
