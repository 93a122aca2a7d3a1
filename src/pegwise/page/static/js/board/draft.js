// The row being filled: its pegs, its saved copy, and what keeps it from being submitted.
import { range } from "../common/dom.js";
import { counted } from "../common/words.js";

/** Whether these pegs could stand in a row of this board. @type {(pegs: (number | null)[], pieces: Pieces) => boolean} */
export const suits = (pegs, { pegs: slots, palette }) =>
  pegs.length === slots && pegs.every((peg) => peg === null || palette.some(({ colour }) => colour === peg));

export class Draft {
  /** @param {number} size */
  constructor(size) {
    /** @type {(number | null)[]} */
    this.pegs = range(size).map(() => null);
    this.held = range(size).map(() => false);
    /** The slot that the next peg goes in. One past the end when the row has just been filled. */
    this.cursor = 0;
  }

  get missing() {
    return this.pegs.filter((colour) => colour === null).length;
  }

  /** The row as a code, with a blank for each empty slot. */
  get code() {
    return this.pegs.map((colour) => colour ?? 0);
  }

  /** The slot that Erase and Hold act on: under the cursor, or else the peg before it. */
  get subject() {
    const filled = range(this.pegs.length).filter((slot) => this.pegs[slot] !== null);
    return filled.filter((slot) => slot <= this.cursor).at(-1) ?? filled.at(-1);
  }

  /** @param {number} colour */
  place(colour, slot = this.cursor) {
    const replacing = this.pegs[slot] !== null;
    this.pegs[slot] = colour;
    const next = [this.pegs.indexOf(null, slot), this.pegs.indexOf(null)].find((empty) => empty >= 0);
    this.cursor = next ?? (replacing ? slot + 1 : this.pegs.length);
  }

  /** Without a slot, held pegs are passed over unless the cursor is on one. */
  erase(slot = this.#erasable()) {
    if (slot === undefined) return;
    this.pegs[slot] = null;
    this.held[slot] = false;
    this.cursor = slot;
  }

  #erasable() {
    const loose = (/** @type {number} */ slot) => slot === this.cursor || (slot < this.cursor && !this.held[slot]);
    return range(this.pegs.length)
      .filter((slot) => this.pegs[slot] !== null && loose(slot))
      .at(-1);
  }

  /** @param {number} slot */
  select(slot) {
    this.cursor = Math.max(0, Math.min(slot, this.pegs.length - 1));
  }

  /** @param {number} from @param {number} to */
  swap(from, to) {
    for (const list of /** @type {unknown[][]} */ ([this.pegs, this.held]))
      [list[from], list[to]] = [list[to], list[from]];
    this.cursor = this.missing ? this.pegs.indexOf(null) : to;
  }

  /** @param {Code} code */
  copy(code) {
    this.held = this.held.map((held, slot) => held && this.pegs[slot] === code[slot]);
    this.pegs = [...code];
    this.cursor = 0;
  }

  /** @param {RowInHand} saved */
  restore({ pegs, held }) {
    this.pegs = pegs;
    this.held = held;
    this.cursor = this.missing ? pegs.indexOf(null) : pegs.length;
  }

  /** @param {number} slot */
  toggleHold(slot) {
    this.held[slot] = !this.held[slot];
  }

  clear() {
    this.held.fill(false);
    this.nextRow();
  }

  nextRow() {
    this.pegs = this.pegs.map((colour, slot) => (this.held[slot] ? colour : null));
    this.cursor = Math.max(0, this.pegs.indexOf(null));
  }
}

export class Hand {
  /** Nothing has been placed since the last row was played, though held pegs may fill this one. */
  untouched = false;
  #kept;

  /**
   * @param {Draft} draft
   * @param {number} row how many rows have been played
   * @param {import("../table/kept-draft.js").KeptDraft} [kept] where it is saved, if it is
   */
  constructor(draft, row, kept) {
    this.draft = draft;
    this.row = row;
    this.#kept = kept;
    if (draft.missing < draft.pegs.length) this.#save();
  }

  /** @param {(draft: Draft) => unknown} edit */
  change(edit) {
    const before = this.#asSaved;
    edit(this.draft);
    if (this.#differsFrom(before)) this.#save();
    this.untouched = false;
  }

  /** Take over what was saved, here or in another tab, if it suits the board. @param {RowInHand} saved @param {Pieces} pieces */
  adopt(saved, pieces) {
    if (!this.#differsFrom(saved) || !suits(saved.pegs, pieces)) return;
    this.draft.restore(saved);
    this.row = saved.row;
    this.untouched = false;
  }

  /** If the draft has been played since, only its held pegs stay. @param {Code[]} played */
  catchUp(played) {
    if (`${this.draft.code}` === `${played[this.row]}`) {
      this.draft.nextRow();
      this.untouched = true;
    }
    this.row = played.length;
  }

  /** @returns {RowInHand} */
  get #asSaved() {
    return { row: this.row, pegs: [...this.draft.pegs], held: [...this.draft.held] };
  }

  /** @param {RowInHand} other */
  #differsFrom(other) {
    return JSON.stringify(other) !== JSON.stringify(this.#asSaved);
  }

  #save() {
    this.#kept?.save({ in_hand: this.#asSaved });
  }
}

/** @typedef {{short: string, long: string}} Obstacle for the button, and in full */

/**
 * @param {import("./composer.js").Task} task
 * @param {Hand} hand
 * @returns {Obstacle | null}
 */
export function obstacleTo({ pieces, purpose, mayRepeat }, { draft, untouched }) {
  const { missing, code } = draft;
  const blanks = pieces.palette[0].colour === 0;
  if (missing && !blanks) {
    const empty = counted(missing, "slot is", "slots are");
    return {
      short: counted(missing, "more peg"),
      long: `A row needs ${pieces.pegs} pegs, and ${empty} still empty.`,
    };
  }
  if (missing === pieces.pegs) {
    return { short: "no peg yet", long: "Place a peg first. Any slot that you leave empty is a blank." };
  }
  if (!mayRepeat && new Set(code).size < code.length) {
    const repeated = missing ? "a colour, or a blank" : "a colour";
    return {
      short: "no repeats",
      long: `Under these rules a ${purpose === "hide" ? "code" : "guess"} may not repeat ${repeated}.`,
    };
  }
  return untouched ? { short: "just played", long: "These pegs were held from the row that you just played." } : null;
}
