// The notes as a grid: a column for each colour, a line for each slot, and two lines for the counts.
import { aria, byId, el, fill, range, refill } from "../common/dom.js";
import { entryOf } from "./notes.js";
import { nameOf, peg } from "./pegs.js";

/**
 * @typedef {import("./notes.js").Line} Line
 *
 * @typedef {object} Sheet what the grid shows
 * @property {Pieces} pieces
 * @property {Notes} notes
 * @property {Notes} blank
 * @property {Notes} [hinted] the part of them that came from hints, which has another ink
 * @property {{before: Notes, after: Notes}} [change] the cells in which these differ are picked out
 * @property {boolean} [supposed] the marks follow from a supposition, and may not be true
 * @property {(line: Line, colour: number) => void} [press] without it, the grid can only be read
 */

/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
const COUNTS = { least: "At least", most: "At most" };

export class NotesGrid {
  #panel = byId("notes");
  #table = byId("notes-grid");
  /** @type {Sheet | null} */
  #sheet = null;
  /** @type {{line: Line, colour: number, control: HTMLButtonElement}[][]} */
  #cells = [];
  /** The one cell that Tab stops at. */
  #at = [1, 0];
  /** @type {(() => void) | null} */
  onEscape = null;

  constructor() {
    this.#table.addEventListener("keydown", (event) => this.#onKey(event));
    // A click should leave the keys to the row in hand.
    this.#table.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {Sheet | null} sheet */
  show(sheet) {
    this.#sheet = sheet;
    this.#panel.hidden = !sheet;
    this.#panel.closest(".table, .desk")?.classList.toggle("noting", !!sheet);
    document.body.classList.toggle("with-notes", !!sheet);
    if (!sheet) return;
    refill(this.#table, sheet.pieces, () => this.#build(sheet.pieces));
    aria(this.#table, { readonly: !sheet.press, label: sheet.supposed ? "Notes, if that were so" : "Notes" });
    this.#panel.classList.toggle("readonly", !sheet.press);
    this.#panel.classList.toggle("supposed", !!sheet.supposed);
    for (const { line, colour, control } of this.#cells.flat()) draw(control, sheet, line, colour);
  }

  focus() {
    this.#cells[this.#at[0]][this.#at[1]].control.focus();
  }

  /** @param {Pieces} pieces */
  #build(pieces) {
    /** @type {Line[]} */
    const lines = ["colour", ...range(pieces.pegs), "least", "most"];
    this.#cells = lines.map((line, down) =>
      pieces.palette.map(({ colour }, across) => {
        const control = el("button", {
          onclick: () => this.#sheet?.press?.(line, colour),
          onfocus: () => this.#stopAt(down, across),
        });
        return { line, colour, control };
      }),
    );
    this.#stopAt(1, 0);
    this.#panel.style.setProperty("--colours", String(pieces.palette.length));
    this.#panel.style.setProperty("--lines", String(lines.length));
    this.#panel.classList.toggle("crowded", pieces.palette.length > 7);
    return lines.map((line, down) =>
      el(
        "div",
        { role: "row", class: typeof line === "number" ? "slot-line" : `${line}-line` },
        el("span", { role: "rowheader" }, ...heading(line)),
        ...this.#cells[down].map(({ control }) => el("span", { role: "gridcell" }, control)),
      ),
    );
  }

  /** @param {number} down @param {number} across */
  #stopAt(down, across) {
    this.#at = [down, across];
    for (const cell of this.#cells.flat()) cell.control.tabIndex = cell === this.#cells[down][across] ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape") this.onEscape?.();
    if (!Object.hasOwn(MOVES, event.key)) return;
    event.preventDefault();
    const ends = [this.#cells.length - 1, this.#cells[0].length - 1];
    this.#at = this.#at.map((at, axis) => Math.max(0, Math.min(at + MOVES[event.key][axis], ends[axis])));
    this.focus();
  }
}

/** @param {Line} line */
function heading(line) {
  if (line === "colour") return [el("span", { class: "unseen" }, "Colour")];
  const [first, last] = typeof line === "number" ? ["Slot", `${line + 1}`] : COUNTS[line].split(" ");
  return [el("span", { class: "spare" }, `${first} `), last];
}

/** A cell in words. @type {(sheet: Pick<Sheet, "pieces" | "notes">, line: Line, colour: number) => string} */
export function cellWords({ pieces, notes }, line, colour) {
  const [name, value] = [nameOf(pieces, colour), entryOf(notes, line, colour)];
  if (line === "colour") return `${name} anywhere: ${value}`;
  return typeof line === "number"
    ? `${name} in slot ${line + 1}: ${value}`
    : `${name}: ${COUNTS[line].toLowerCase()} ${value}`;
}

/** @type {(control: HTMLElement, sheet: Sheet, line: Line, colour: number) => void} */
function draw(control, sheet, line, colour) {
  const { pieces, notes, blank, hinted, change } = sheet;
  const value = entryOf(notes, line, colour);
  aria(control, { label: cellWords(sheet, line, colour) });
  if (typeof value === "number") fill(control, String(value));
  else refill(control, colour, () => [peg(pieces, colour)]);
  control.classList.toggle("out", value === "ruled out");
  control.classList.toggle("fixed", value === "fixed");
  control.classList.toggle("marked", value !== entryOf(blank, line, colour));
  const fromAHint = !!hinted && value !== entryOf(blank, line, colour) && value === entryOf(hinted, line, colour);
  control.classList.toggle("hinted", fromAHint);
  const changed = !!change && entryOf(change.before, line, colour) !== entryOf(change.after, line, colour);
  control.classList.toggle("changed", changed);
}
