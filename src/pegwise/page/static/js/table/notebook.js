// The player's own notes on one round: when they are shown, and where they are kept.
import { blankNotes, combined, isRuledOut, notesOf, pressed } from "../board/notes.js";
import { cellWords, NotesGrid } from "../board/notes-grid.js";
import { aria, byId } from "../common/dom.js";
import { announce } from "../common/notices.js";
import { KeptDraft } from "./kept-draft.js";

/** @typedef {import("../board/notes-grid.js").Line} Line */

/** @type {Notes} */
const NONE = { slots: [], least: [], most: [] };

export class Notebook {
  grid = new NotesGrid();
  /** @type {import("../board/notes.js").Marks} */
  marks = { notes: NONE, fixed: [] };
  /** What the hints have said so far. */
  hinted = NONE;
  /** How far the hints on some row have been read. @type {HintsRead | null} */
  hints = null;
  blank = NONE;
  #open = false;
  /** The game, while the player is guessing. @type {View | null} */
  #view = null;
  #round = "";
  /** What a walkthrough lays over the player's notes. @type {Partial<import("../board/notes-grid.js").Sheet>} */
  #overlay = {};

  /** @param {import("../board/composer.js").Composer} composer */
  constructor(composer) {
    this.composer = composer;
    byId("notes-button").onclick = ({ detail }) => this.toggle({ focus: detail === 0 });
    this.grid.onEscape = () => this.#view && this.toggle({ focus: true });
  }

  /** @param {View | null} view null unless the player is guessing */
  follow(view) {
    if (!view && !this.#view) return;
    this.#view = view;
    const round = view ? `${view.id}/${view.round.index}` : this.#round;
    if (view && round !== this.#round) {
      this.blank = blankNotes(view);
      this.marks = { notes: this.blank, fixed: [] };
      this.hinted = this.blank;
      this.hints = null;
    }
    this.#round = round;
    this.#draw();
  }

  /** The player's marks and the hints' together. */
  get notes() {
    return combined(notesOf(this.marks), this.hinted);
  }

  /** Take over what was saved, here or in another tab. @param {Partial<SavedDraft>} saved */
  adopt({ notes, fixed, hinted, hints }) {
    this.marks = { notes: notes ?? this.marks.notes, fixed: fixed ?? this.marks.fixed };
    this.hinted = hinted ?? this.hinted;
    this.hints = hints ?? this.hints;
    this.#draw();
  }

  /** @param {Partial<SavedDraft>} parts */
  save(parts) {
    if (!this.#view) return;
    this.adopt(parts);
    new KeptDraft(this.#view).save(parts);
    this.composer.showRuledOut();
  }

  toggle({ focus = false, open = !this.#open } = {}) {
    this.#open = open;
    this.#draw();
    if (focus && open) this.grid.focus();
    else if (focus) this.composer.takeFocus();
  }

  /** @param {Partial<import("../board/notes-grid.js").Sheet>} overlay */
  lay(overlay) {
    this.#overlay = overlay;
    if (this.#view) this.#draw();
  }

  /** @param {number} colour */
  rulesOut(colour) {
    return isRuledOut(this.notes, colour);
  }

  /** @param {Line} line @param {number} colour */
  press(line, colour) {
    if (!this.#view) return;
    this.save(pressed(this.marks, this.hinted, this.blank, line, colour));
    announce(`${cellWords({ pieces: this.#view.pieces, notes: this.notes }, line, colour)}.`);
  }

  #draw() {
    const { notes, blank, hinted } = this;
    const press = this.press.bind(this);
    aria(byId("notes-button"), { expanded: this.#open });
    const pieces = this.#open ? this.#view?.pieces : undefined;
    this.grid.show(pieces ? { pieces, notes, blank, hinted, press, ...this.#overlay } : null);
  }
}
