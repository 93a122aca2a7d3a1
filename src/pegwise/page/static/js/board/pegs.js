// Pegs and key pegs, as elements and as words.
import { el, range, svg } from "../common/dom.js";
import { clueWords } from "../common/words.js";

/** @type {(pieces: Pieces, colour: number) => Peg} */
const lookUp = ({ palette }, colour) => palette[colour - palette[0].colour];

/** @type {(pieces: Pieces, colour: number) => string} */
export const nameOf = (pieces, colour) => lookUp(pieces, colour).name;

/** @type {(pieces: Pieces, code: Code) => string} */
export const codeWords = (pieces, code) => code.map((colour) => nameOf(pieces, colour)).join(" ");

/** @type {(pieces: Pieces, colour: number) => SVGElement} */
export function peg(pieces, colour) {
  const { shape, fill, ink, edge, label, size, baseline } = lookUp(pieces, colour).look;
  return svg(
    "svg",
    { class: "peg", viewBox: "0 0 40 40", "aria-hidden": "true", "data-colour": colour },
    svg("use", { href: `#peg-${shape}`, fill, stroke: edge, class: !!edge && "edged" }),
    svg("text", { x: 20, y: baseline, fill: ink, "font-size": size }, label),
  );
}

/** @type {(pieces: Pieces, code: Code) => HTMLElement} */
export const codePegs = (pieces, code) =>
  el("span", { class: "code", role: "img", "aria-label": codeWords(pieces, code) }, ...code.map((c) => peg(pieces, c)));

/** @param {Pieces} pieces */
export const keysAcross = (pieces) => Math.ceil(pieces.pegs / 2);

/** @type {(pieces: Pieces, clue: Clue | null) => HTMLElement} */
export function keyPegs(pieces, clue) {
  const [black, white] = clue ?? [0, 0];
  const keys = el(
    "span",
    clue ? { class: "keys marked", role: "img", "aria-label": clueWords(pieces, clue) } : { class: "keys" },
    ...range(pieces.pegs).map((at) =>
      el("i", { class: `key ${at < black ? "black" : at < black + white ? "white" : ""}` }),
    ),
  );
  keys.style.setProperty("--across", String(keysAcross(pieces)));
  return keys;
}

// The coach writes a code in a sentence as {1,1,2,2}.
const CODE = /\{([\d,]+)\}/;

/** @type {<T>(text: string, draw: (code: Code) => T) => (string | T)[]} */
const withCodes = (text, draw) =>
  text.split(CODE).map((part, index) => (index % 2 ? draw(part.split(",").map(Number)) : part));

/** @type {(pieces: Pieces, text: string) => HTMLElement} */
export const sentence = (pieces, text) => el("span", {}, ...withCodes(text, (code) => codePegs(pieces, code)));

/** @type {(pieces: Pieces, text: string) => string} */
export const spoken = (pieces, text) => withCodes(text, (code) => codeWords(pieces, code)).join("");
