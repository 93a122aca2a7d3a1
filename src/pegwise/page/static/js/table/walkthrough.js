// The coach's reasoning, a page at a time, with what each page speaks of lit on the board. For hints and solutions.

import { blankNotes, withFact } from "../board/notes.js";
import { sentence, spoken } from "../board/pegs.js";
import { get } from "../common/api.js";
import { aria, byId, el, fill } from "../common/dom.js";
import { announce, attempt } from "../common/notices.js";

/**
 * @typedef {object} Script what is being walked through
 * @property {"hints" | "solution"} kind
 * @property {Pieces} pieces
 * @property {Page[]} pages
 * @property {(page: Page | null) => void} turned told of each page, and of none on closing
 * @property {() => unknown} [more] what Next does on the last page
 * @property {string} [onward] what Next is called, if not that
 */

export class Walkthrough {
  /** @type {Script | null} */
  script = null;
  at = 0;
  #panel = byId("walkthrough");

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
    byId("walk-back").onclick = () => this.back();
    byId("walk-next").onclick = () => this.next();
    byId("walk-close").onclick = () => this.close();
    /** @type {Record<string, () => unknown>} */
    const keys = { ArrowLeft: () => this.back(), ArrowRight: () => this.next(), Escape: () => this.close() };
    this.#panel.addEventListener("keydown", ({ key }) => keys[key]?.());
    // A click should leave focus where it was.
    this.#panel.addEventListener("mousedown", (event) => {
      if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
    });
  }

  /** @param {Script} script @param {number} at */
  open(script, at = 0) {
    this.script = script;
    this.#frame(script.kind);
    this.#turnTo(at);
  }

  close() {
    const script = this.script;
    if (!script) return;
    this.script = null;
    this.#frame(null);
    this.board.light(null);
    script.turned(null);
  }

  back() {
    if (this.at > 0) this.#turnTo(this.at - 1);
  }

  next() {
    if (!this.script) return;
    if (this.at + 1 < this.script.pages.length) this.#turnTo(this.at + 1);
    else this.script.more?.();
  }

  /** @param {Script["kind"] | null} kind */
  #frame(kind) {
    this.#panel.hidden = !kind;
    const around = this.#panel.closest(".table, .desk");
    around?.classList.toggle("walking", !!kind);
    around?.classList.toggle("solving", kind === "solution");
    for (const control of ["walk-guess", "walk-look", "walk-all"]) byId(control).hidden = kind !== "hints";
  }

  /** @param {number} at */
  #turnTo(at) {
    const { pieces, pages, more, onward = "Next", turned } = /** @type {Script} */ (this.script);
    const page = pages[at];
    this.at = at;
    byId("walk-title").textContent = page.title;
    fill(byId("walk-text"), sentence(pieces, page.text));
    byId("walk-next").textContent = onward;
    byId("walk-words").scrollTop = 0;
    aria(byId("walk-back"), { disabled: at === 0 });
    aria(byId("walk-next"), { disabled: at + 1 === pages.length && !more });
    turned(page);
    this.board.light(page);
    announce(`${page.title}. ${spoken(pieces, page.text)}`);
  }
}

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {string} text
 * @property {number[]} rows
 * @property {Step["pegs"]} pegs
 * @property {Step["counts"]} counts
 * @property {{before: Notes, after: Notes}} [change] what it does to the notes
 * @property {boolean} [supposed] it holds only under a supposition
 */

/** Words, with no pegs to light. @type {(title: string, text: string, rows?: number[]) => Page} */
export const plainPage = (title, text, rows = []) => ({ title, text, rows, pegs: [], counts: [] });

/** A step on one page. A supposition gives its outcome first, and then a line for each link. @type {(title: string, step: Step, before: Notes) => Page} */
export function wholeStep(title, step, before) {
  const counts = [step, ...step.chain].flatMap((link) => link.counts);
  const lines = [step.suppose ? step.text : step.in_full, ...step.chain.map((link) => link.in_full)];
  return { ...pageOf(title, step, before), counts, text: lines.join("\n") };
}

/** A supposition is made, followed link by link, and then settled. @type {(title: string, step: Step, before: Notes) => Page[]} */
function stepPages(title, step, before) {
  const page = pageOf(title, step, before);
  if (!step.suppose) return [page];
  const supposed = withFact(before, step.suppose);
  const links = step.chain.map((link, index) =>
    pageOf(`${title}, link ${index + 1} of ${step.chain.length}`, link, step.chain[index - 1]?.notes ?? supposed),
  );
  const trial = [{ ...page, change: { before, after: supposed } }, ...links];
  return [...trial.map((each) => ({ ...each, supposed: true })), { ...page, text: step.text }];
}

/** @type {(title: string, step: Step, before: Notes) => Page} */
function pageOf(title, { in_full: text, pegs, counts, chain, notes }, before) {
  const read = [...counts, ...chain.flatMap((link) => link.counts)];
  const rows = [...new Set([...read.map(({ row }) => row), ...pegs.map(([row]) => row)])];
  return { title, text, rows, pegs, counts, change: { before, after: notes } };
}

/**
 * @typedef {object} Stage where it is shown
 * @property {import("./game.js").Game} game
 * @property {Walkthrough} walkthrough
 * @property {import("../board/notes-grid.js").NotesGrid} grid
 */

/** @param {import("./table.js").Table} table */
export const workedSolutionButton = ({ game, walkthrough, notebook }) =>
  solutionButton({ game, walkthrough, grid: notebook.grid }, "Worked solution");

/** @type {(stage: Stage, ...label: (Node | string)[]) => HTMLButtonElement} */
export const solutionButton = (stage, ...label) =>
  el("button", { id: "solution", onclick: () => attempt(() => showSolution(stage)) }, ...label);

/** @param {Stage} stage */
export async function showSolution({ game, walkthrough, grid }) {
  const { view } = game;
  /** @type {Explanation} */
  const explanation = await get(`${game.path}/explanation`);
  if (game.view.id !== view.id || game.view.version !== view.version) return;
  const { pieces } = view;
  const blank = blankNotes(view);
  const known = view.setup.rules.known.reduce(withFact, blank);

  /** @param {Page | null} page */
  function turned(page) {
    const notes = page?.change?.after ?? explanation.notes;
    grid.show(page && { pieces, blank, notes, change: page.change, supposed: page.supposed });
    if (!page) document.getElementById("solution")?.focus({ preventScroll: true });
  }

  walkthrough.open({ kind: "solution", pieces, pages: pagesOf(explanation, known), turned });
  byId("walk-next").focus({ preventScroll: true });
}

/** @param {Explanation} explanation @param {Notes} start */
function pagesOf({ steps, conclusion, fits }, start) {
  const working = steps.flatMap((step, index) =>
    stepPages(`Step ${index + 1} of ${steps.length}`, step, steps[index - 1]?.notes ?? start),
  );
  return [...working, plainPage(fits ? "Conclusion" : "The clash", conclusion)];
}
