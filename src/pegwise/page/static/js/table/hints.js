// Hints, from the player's notes: a wrong mark, or where to look and then the step. A guess is a choice of its own.
import { combined, covers, withMarksRubbedOut } from "../board/notes.js";
import { aria, byId } from "../common/dom.js";
import { announce, attempt } from "../common/notices.js";
import { withFigures } from "../common/words.js";
import { plainPage, stepPages } from "./walkthrough.js";

/** @typedef {import("./walkthrough.js").Page & {hint?: NextStep}} HintPage only where to look is shown without its hint */

/** It changes when a row is played or the round ends, but not when a hint is given. @param {View} view */
export const position = ({ id, round, phase }) => `${id}/${round.index}/${round.rows.length}/${phase}`;

export class Hints {
  /** The steps of this round, kept so that they can be read again. @type {HintPage[]} */
  #read = [];
  #steps = 0;
  #round = "";
  #asking = false;

  /**
   * @param {object} parts
   * @param {import("./game.js").Game} parts.game
   * @param {import("./message.js").Message} parts.message
   * @param {import("./notebook.js").Notebook} parts.notebook
   * @param {import("./walkthrough.js").Walkthrough} parts.walkthrough
   * @param {import("../board/composer.js").Composer} parts.composer
   */
  constructor({ game, message, notebook, walkthrough, composer }) {
    this.game = game;
    this.message = message;
    this.notebook = notebook;
    this.walkthrough = walkthrough;
    this.composer = composer;
    byId("hint").onclick = () => (walkthrough.script ? walkthrough.next() : this.#showNextStep());
    byId("walk-note").onclick = () => this.#note();
    byId("walk-guess").onclick = () => attempt(() => this.#showGuess());
  }

  /** @returns {HintPage | undefined} */
  get #page() {
    const { script, at } = this.walkthrough;
    return script?.pages[at];
  }

  #showNextStep() {
    return attempt(async () => {
      const answer = await this.#ask(() => this.#nextStep());
      if (answer) this.#show(answer.hint, answer.sent);
    });
  }

  /** One question at a time. If a row is played meanwhile, it has no answer. @type {<T>(question: () => Promise<T>) => Promise<T | null>} */
  async #ask(question) {
    if (this.#asking) return null;
    const asked = position(this.game.view);
    const current = () => asked === position(this.game.view);
    this.#asking = true;
    try {
      const answer = await question();
      return current() ? answer : null;
    } catch (error) {
      if (current()) throw error;
      return null;
    } finally {
      this.#asking = false;
    }
  }

  /** The player's marks are checked alone. Then the earlier hints are added to them, so that none is given twice. */
  async #nextStep() {
    const { game, notebook, composer } = this;
    await composer.ready;
    /** @type {(sent: Notes) => Promise<{hint: NextStep, sent: Notes}>} */
    const from = async (sent) => {
      // An answer with no hint means that the first one was lost on its way.
      const hint = (await game.send("step", { notes: sent })).hint ?? (await game.send("step", { notes: sent })).hint;
      return { hint, sent };
    };
    const { notes, hinted } = notebook;
    const own = await from(notes);
    return own.hint.kind === "mistake" || covers(notes, hinted) ? own : from(combined(notes, hinted));
  }

  /** @param {NextStep} hint @param {Notes} sent */
  #show(hint, sent) {
    const { id, round, pieces } = this.game.view;
    if (this.#round !== `${id}/${round.index}`) [this.#read, this.#steps] = [[], 0];
    this.#round = `${id}/${round.index}`;
    const pages = [...this.#read, ...this.#pagesFor(hint, sent)];
    const more = hint.kind === "end" ? undefined : () => this.#showNextStep();
    const turned = (/** @type {HintPage | null} */ page) => this.#turned(page, pages);
    if (hint.kind === "mistake") this.notebook.toggle({ open: true });
    this.walkthrough.open({ kind: "hints", pieces, pages, more, turned }, this.#read.length);
  }

  /** @type {(hint: NextStep, sent: Notes) => HintPage[]} */
  #pagesFor(hint, sent) {
    const { kind, step, text, look, rows, notes } = hint;
    if (kind === "mistake")
      return [{ ...plainPage("Check your notes", text, rows), change: { before: sent, after: notes }, hint }];
    const begun = this.game.view.round.rows.length > 0;
    if (!step) return [plainPage(begun ? "No more steps" : "No step yet", text, rows)];
    const title = `Step ${this.#steps + 1}`;
    return [plainPage("Where to look", look, rows), ...stepPages(title, step, sent).map((page) => ({ ...page, hint }))];
  }

  /** @param {HintPage | null} page @param {HintPage[]} pages */
  #turned(page, pages) {
    const { notebook, composer } = this;
    const hint = page?.hint;
    if (hint?.kind === "step" && !page?.supposed && !this.#read.some((each) => each.hint === hint)) {
      this.#read.push(...pages.filter((each) => each.hint === hint));
      this.#steps++;
      notebook.save({ hinted: combined(notebook.hinted, hint.notes) });
    }
    const supposed = page?.supposed && { notes: page.change?.after, supposed: true, press: undefined };
    notebook.lay({ change: page?.change, ...supposed });
    this.#offerNote(page);
    if (!page && byId("walkthrough").contains(document.activeElement)) composer.takeFocus();
  }

  /** The player's notes as the page's hint would leave them, if that is a change. @param {HintPage | null | undefined} page */
  #noted(page) {
    const { notes } = this.notebook;
    if (!page?.hint || !page.change || page.supposed) return null;
    const { before, after } = page.change;
    const noted =
      page.hint.kind === "mistake" ? withMarksRubbedOut(notes, before, after) : combined(notes, page.hint.notes);
    return covers(notes, noted) && covers(noted, notes) ? null : noted;
  }

  /** @param {HintPage | null | undefined} page */
  #offerNote(page) {
    byId("walk-note").textContent = page?.hint?.kind === "mistake" ? "Rub it out" : "Add to notes";
    aria(byId("walk-note"), { disabled: !this.#noted(page) });
  }

  #note() {
    const notes = this.#noted(this.#page);
    if (!notes) return;
    this.notebook.save({ notes });
    this.notebook.toggle({ open: true });
    this.#offerNote(this.#page);
    announce(this.#page?.hint?.kind === "mistake" ? "Rubbed out." : "Added to your notes.");
  }

  async #showGuess() {
    const { game, walkthrough, composer } = this;
    /** @type {Hinted | null} */
    const answer = await this.#ask(() => {
      walkthrough.close();
      return this.message.whileThinking(game.send("hint"));
    });
    if (!answer?.hint) return;
    composer.copy(answer.hint.guess);
    this.message.advise(withFigures(answer.hint.text, answer.hint.figures));
  }
}
