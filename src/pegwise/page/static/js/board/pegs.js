// Pegs and key pegs, as elements and as words.
import { el, range, svg } from "../common/dom.js";
import { clueWords, nounOf } from "../common/words.js";

/** @type {(pieces: Pieces, colour: number) => Peg} */
const lookUp = ({ palette, letters }, colour) => (letters ? tile(colour) : palette[colour - palette[0].colour]);

/** A letter of a word, as `look_of` draws it. @param {number} colour @returns {Peg} */
function tile(colour) {
  const [label, ink] = [String.fromCodePoint(colour), "#1d1710"];
  const look = { tint: "white", shape: 3, fill: "#ffffff", ink, edge: ink, label, size: 22, baseline: 28 };
  return { colour, symbol: label, name: label, keys: [], look: { ...look, is_a_picture: false } };
}

/** @type {(pieces: Pieces, colour: number) => string} */
export const nameOf = (pieces, colour) => lookUp(pieces, colour).name;

/** @type {(pieces: Pieces, code: Code) => string} */
export const codeWords = (pieces, code) => code.map((colour) => nameOf(pieces, colour)).join(pieces.letters ? "" : " ");

/** @type {(pieces: Pieces, colour: number) => SVGElement} */
export function peg(pieces, colour) {
  const attributes = { class: "peg", viewBox: "0 0 40 40", "aria-hidden": "true", "data-colour": colour };
  return svg("svg", attributes, ...partsOf(colour, lookUp(pieces, colour).look));
}

/** A blank is an empty socket, and an emoji has a whole tile to itself. @param {number} colour @param {Look} look */
function partsOf(colour, { shape, fill, ink, edge, label, size, baseline, is_a_picture }) {
  if (colour === 0) return [svg("circle", { class: "blank", cx: 20, cy: 20, r: 14 })];
  if (is_a_picture) {
    const tile = svg("rect", { class: "edged", x: 2, y: 2, width: 36, height: 36, rx: 11, fill, stroke: edge });
    return [tile, svg("text", { x: 20, y: 28.5, fill: ink, "font-size": 24 }, label)];
  }
  return [
    svg("use", { href: `#peg-${shape}`, fill, stroke: edge, class: !!edge && "edged" }),
    svg("text", { x: 20, y: baseline, fill: ink, "font-size": size }, label),
  ];
}

/** @type {(pieces: Pieces, code: Code) => HTMLElement} */
export const codePegs = (pieces, code) =>
  el("span", { class: "code", role: "img", "aria-label": codeWords(pieces, code) }, ...code.map((c) => peg(pieces, c)));

/** Number the children, for an animation that takes them in turn. @type {<T extends HTMLElement>(parent: T) => T} */
export function staggered(parent) {
  for (const [nth, child] of [...parent.children].entries()) {
    /** @type {HTMLElement} */ (child).style.setProperty("--nth", String(nth));
  }
  return parent;
}

/** @type {(pieces: Pieces, clue: Clue | null) => HTMLElement} */
export function keyPegs(pieces, clue) {
  const [black, white] = clue ?? [0, 0];
  const marked = { class: `keys marked${black + white ? "" : " none"}`, role: "img" };
  const keys = el(
    "span",
    clue ? { ...marked, "aria-label": clueWords(pieces, clue) } : { class: "keys" },
    ...range(pieces.pegs).map((at) =>
      el("i", { class: `key ${at < black ? "black" : at < black + white ? "white" : ""}` }),
    ),
  );
  keys.style.setProperty("--across", String(Math.ceil(pieces.pegs / 2)));
  return staggered(keys);
}

/** What a clue means. It is made from the clue alone, so it can give nothing away. @param {Pieces} pieces @param {Clue} clue */
export function clueNote(pieces, [black, white]) {
  const { pegs, whites, blacks, letters } = pieces;
  const [colour, slot, peg] = letters ? ["letter", "place", "letter"] : ["colour", "slot", "peg"];
  const line = (/** @type {string} */ key, /** @type {number} */ count, /** @type {string} */ meaning) =>
    el("span", {}, el("i", { class: `key ${key}` }), el("b", {}, `${count} `), `${meaning}. `);
  let rest = `It does not say which ${peg}s.`;
  if (black === pegs) rest = `That is the ${nounOf(pieces)}.`;
  else if (!black && !white)
    rest = whites ? `None of these ${colour}s is in the ${nounOf(pieces)}.` : `No ${peg} is in its right ${slot}.`;
  return el(
    "div",
    { class: "clue-note" },
    (blacks || black > 0) && line("black", black, `right ${colour}, right ${slot}`),
    whites && line("white", white, blacks ? `right ${colour}, wrong ${slot}` : "in common, wherever they stand"),
    el("span", {}, rest),
  );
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
