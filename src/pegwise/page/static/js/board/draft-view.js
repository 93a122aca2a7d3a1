// Draws the row being filled, the palette, and the buttons that act on them.
import { aria, byId, el, fill, icon, range, refill } from "../common/dom.js";
import { pageData } from "../common/page-data.js";
import { nameOf, peg } from "./pegs.js";

/** @typedef {import("./composer.js").Task} Task */
/** @typedef {import("./draft.js").Draft} Draft */

/** @param {HTMLElement} slots @param {Task} task @param {(slot: number) => unknown} select */
export function buildRow(slots, { pieces, purpose, notebook }, select) {
  const hole = (/** @type {number} */ slot) =>
    el("button", { class: "hole", "data-slot": slot, onclick: () => select(slot), onfocus: () => select(slot) });
  fill(slots, ...range(pieces.pegs).map(hole));
  byId("submit-label").textContent = purpose === "hide" ? "Hide the code" : "Submit";
  byId("hold").hidden = purpose === "hide";
  byId("notes-button").hidden = !notebook;
}

/** @param {HTMLElement} slots @param {Task} task @param {Draft} draft @param {number} row counting from 0 */
export function showRow(slots, { pieces, purpose }, draft, row) {
  aria(slots, { label: purpose === "hide" ? "Your code" : `Your guess for row ${row + 1}` });
  draft.pegs.forEach((colour, slot) => {
    const hole = /** @type {HTMLElement} */ (slots.children[slot]);
    const held = draft.held[slot];
    refill(hole, [colour, held], () => [colour !== null && peg(pieces, colour), held && icon("hold")]);
    const label = `Slot ${slot + 1}: ${colour === null ? "empty" : nameOf(pieces, colour)}${held ? ", held" : ""}`;
    aria(hole, { label, current: slot === draft.cursor });
    hole.classList.toggle("filled", colour !== null);
  });
  aria(byId("hold"), { pressed: draft.held[draft.subject ?? 0] });
}

/** @param {import("./draft.js").Obstacle | null} obstacle */
export function showSubmit(obstacle) {
  aria(byId("submit"), { disabled: !!obstacle });
  byId("submit-why").textContent = obstacle?.short ?? "";
}

/** @param {Pieces} pieces @param {(colour: number) => void} pick */
export function buildPalette(pieces, pick) {
  const { palette } = pieces;
  const across = (/** @type {number} */ most) => String(Math.ceil(palette.length / Math.ceil(palette.length / most)));
  byId("palette").style.setProperty("--across", across(7));
  byId("palette").style.setProperty("--across-wide", across(4));
  const choice = (/** @type {Peg} */ { colour, name, keys }) => {
    const attributes = { title: name, "aria-keyshortcuts": keys.join(" ") || null, onclick: () => pick(colour) };
    return el("button", attributes, peg(pieces, colour));
  };
  fill(byId("palette"), ...palette.map(choice));
  showColourKeys(pieces);
}

/** @param {Pieces} pieces @param {(colour: number) => boolean} isCrossed */
export function crossOut({ palette }, isCrossed) {
  palette.forEach(({ colour, symbol, name }, index) => {
    const choice = byId("palette").children[index];
    const crossed = isCrossed(colour);
    aria(choice, { label: `${[...new Set([symbol, name])].join(" ")}${crossed ? ", crossed out" : ""}` });
    choice.classList.toggle("crossed", crossed);
  });
}

/** @param {boolean} crossing the next colour is to be ruled out, and not placed */
export const showCrossing = (crossing) => byId("palette").classList.toggle("crossing", crossing);

/** For the board in play if it has its own symbols, and otherwise for the whole box. @param {Pieces} inPlay */
export function showColourKeys(inPlay) {
  const numbered = inPlay.palette.every(({ colour, symbol, name }) => symbol === `${colour}` && symbol !== name);
  const pieces = numbered ? pageData.every_colour : inPlay;
  const entry = (/** @type {Peg} */ { colour, name, keys }) =>
    el("li", {}, peg(pieces, colour), name, ...keys.map((key) => el("kbd", {}, key.toUpperCase())));
  fill(byId("colour-keys"), ...pieces.palette.map(entry));
}
