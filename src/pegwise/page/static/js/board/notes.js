// Pencil marks: the colours that each slot may hold, and the least and most pegs of each. Every change makes a copy.
import { range } from "../common/dom.js";

/** @type {(view: View) => Notes} */
export function blankNotes({ pieces, setup: { rules } }) {
  const colours = pieces.palette.map(({ colour }) => colour);
  const most = rules.repeats ? pieces.pegs : 1;
  return {
    slots: range(pieces.pegs).map(() => colours),
    least: range(rules.colours + 1).map(() => 0),
    most: range(rules.colours + 1).map((colour) => (colours.includes(colour) ? most : 0)),
  };
}

/** @type {(notes: Notes, colour: number) => boolean} */
export const isRuledOut = (notes, colour) =>
  notes.most[colour] === 0 || notes.slots.every((colours) => !colours.includes(colour));

/** @type {(notes: Notes, slot: number, colour: number) => "possible" | "ruled out" | "fixed"} */
export function markOf(notes, slot, colour) {
  if (!notes.slots[slot].includes(colour)) return "ruled out";
  return notes.slots[slot].length === 1 ? "fixed" : "possible";
}

/** @type {(notes: Notes, slot: number, colours: number[]) => Notes} */
const withSlot = (notes, slot, colours) => ({ ...notes, slots: replaced(notes.slots, slot, colours) });

/** @type {(notes: Notes, colour: number, least: number, most: number) => Notes} */
const withCount = (notes, colour, least, most) => ({
  ...notes,
  least: replaced(notes.least, colour, least),
  most: replaced(notes.most, colour, most),
});

/** @type {(notes: Notes, colour: number) => Notes} */
const withoutColour = (notes, colour) => ({
  ...withCount(notes, colour, 0, 0),
  slots: notes.slots.map((colours) => colours.filter((each) => each !== colour)),
});

/** @type {(notes: Notes, colour: number, most: number) => Notes} */
const withColour = (notes, colour, most) => ({
  ...withCount(notes, colour, 0, most),
  slots: notes.slots.map((colours) => [...new Set([...colours, colour])]),
});

/** @type {(notes: Notes, fact: SlotFact | ColourFact) => Notes} */
export function withFact(notes, fact) {
  if ("slot" in fact) return combined(notes, withSlot(notes, fact.slot - 1, fact.colours));
  return combined(notes, withCount(notes, fact.colour, fact.least, fact.most));
}

/** The marks of both. @type {(one: Notes, other: Notes) => Notes} */
export const combined = (one, other) => ({
  slots: one.slots.map((colours, slot) => colours.filter((colour) => other.slots[slot].includes(colour))),
  least: one.least.map((least, colour) => Math.max(least, other.least[colour])),
  most: one.most.map((most, colour) => Math.min(most, other.most[colour])),
});

/** The notes without the marks that `before` has and `after` lacks. @type {(notes: Notes, before: Notes, after: Notes) => Notes} */
export const withMarksRubbedOut = (notes, before, after) => ({
  slots: notes.slots.map((colours, slot) => [
    ...new Set([...colours, ...after.slots[slot].filter((colour) => !before.slots[slot].includes(colour))]),
  ]),
  least: notes.least.map((least, colour) => (after.least[colour] < before.least[colour] ? after.least[colour] : least)),
  most: notes.most.map((most, colour) => (after.most[colour] > before.most[colour] ? after.most[colour] : most)),
});

/** Whether the first has every mark that the second has. @type {(notes: Notes, other: Notes) => boolean} */
export const covers = (notes, other) =>
  JSON.stringify(combined(notes, notes)) === JSON.stringify(combined(notes, other));

/** @type {<T>(list: T[], index: number, value: T) => T[]} */
const replaced = (list, index, value) => list.map((each, at) => (at === index ? value : each));

export class Pencil {
  /**
   * Fixing a slot or ruling out a colour covers other marks. They come back if that press is the next one undone.
   * @type {{by: string, notes: Notes} | null}
   */
  #covered = null;

  /** The notes have changed in some other way. */
  forget() {
    this.#covered = null;
  }

  /** @type {(notes: Notes, blank: Notes, line: import("./notes-grid.js").Line, colour: number) => Notes} */
  press(notes, blank, line, colour) {
    const by = `${line}/${colour}`;
    const earlier = this.#covered?.by === by ? this.#covered.notes : null;
    this.#covered = { by, notes };
    if (line === "colour") return afterColour(notes, blank, colour, earlier);
    if (typeof line === "number") return afterCell(notes, blank, line, colour, earlier);
    return afterCount(notes, blank, line, colour);
  }
}

/** @type {(notes: Notes, blank: Notes, colour: number, earlier: Notes | null) => Notes} */
function afterColour(notes, blank, colour, earlier) {
  if (!isRuledOut(notes, colour)) return withoutColour(notes, colour);
  return earlier ?? withColour(notes, colour, blank.most[colour]);
}

/**
 * Possible, ruled out, fixed, and round again.
 * @type {(notes: Notes, blank: Notes, slot: number, colour: number, earlier: Notes | null) => Notes}
 */
function afterCell(notes, blank, slot, colour, earlier) {
  const mark = markOf(notes, slot, colour);
  const others = (/** @type {number[]} */ colours) => colours.filter((each) => each !== colour);
  if (mark === "possible") return withSlot(notes, slot, others(notes.slots[slot]));
  if (mark === "fixed") {
    const reopened = earlier?.slots[slot] ?? blank.slots[slot].filter((each) => notes.most[each] > 0);
    return withSlot(notes, slot, [...others(reopened), colour]);
  }
  const most = notes.most[colour] || blank.most[colour];
  return withSlot(withCount(notes, colour, notes.least[colour], most), slot, [colour]);
}

/**
 * The least goes up and the most goes down, until they meet.
 * @type {(notes: Notes, blank: Notes, line: "least" | "most", colour: number) => Notes}
 */
function afterCount(notes, blank, line, colour) {
  const [least, most] = [notes.least[colour], notes.most[colour]];
  if (line === "least") return withCount(notes, colour, least < most ? least + 1 : 0, most);
  if (most === 0) return withColour(notes, colour, blank.most[colour]);
  if (most === 1 && least === 0) return withoutColour(notes, colour);
  return withCount(notes, colour, least, most > least ? most - 1 : blank.most[colour]);
}
