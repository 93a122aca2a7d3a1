// The player's own notes on one round: when they are shown, and where they are kept.
import { blankNotes, isRuledOut, Pencil } from "../board/notes.js";
import { cellWords, NotesGrid } from "../board/notes-grid.js";
import { aria, byId } from "../common/dom.js";
import { announce } from "../common/notices.js";
import { KeptDraft } from "./kept-draft.js";

/** @typedef {import("../board/notes-grid.js").Line} Line */

/** @type {Notes} */
const NONE = { slots: [], least: [], most: [] };

export class Notebook {
  grid = new NotesGrid();
  notes = NONE;
  /** What the hints have said so far, whether or not it was put in the notes. */
  hinted = NONE;
  blank = NONE;
  #open = false;
  /** The game, while the player is guessing. @type {View | null} */
  #view = null;
  #round = "";
  /** What a walkthrough lays over the player's notes. @type {Partial<import("../board/notes-grid.js").Sheet>} */
  #overlay = {};
  #pencil = new Pencil();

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
      this.notes = this.blank;
      this.hinted = this.blank;
      this.#pencil.forget();
    }
    this.#round = round;
    this.#draw();
  }

  /** Take over what was saved, here or in another tab. @param {Partial<SavedDraft>} saved */
  adopt({ notes, hinted }) {
    this.notes = notes ?? this.notes;
    this.hinted = hinted ?? this.hinted;
    this.#draw();
  }

  /** @param {{notes?: Notes, hinted?: Notes}} parts */
  save(parts) {
    this.#pencil.forget();
    this.#store(parts);
  }

  /** @param {{notes?: Notes, hinted?: Notes}} parts */
  #store(parts) {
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
    this.#store({ notes: this.#pencil.press(this.notes, this.blank, line, colour) });
    announce(`${cellWords({ pieces: this.#view.pieces, notes: this.notes }, line, colour)}.`);
  }

  #draw() {
    const { notes, blank } = this;
    const press = this.press.bind(this);
    aria(byId("notes-button"), { expanded: this.#open });
    const pieces = this.#open ? this.#view?.pieces : undefined;
    this.grid.show(pieces ? { pieces, notes, blank, press, ...this.#overlay } : null);
  }
}
