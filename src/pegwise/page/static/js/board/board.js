// The board: a screen and its rows. It shows what it is given, and knows no rules.
import { aria, el, fill, range, refill } from "../common/dom.js";
import { keyColour } from "../common/settings.js";
import { onLeaving } from "../common/visit.js";
import { counted, figure } from "../common/words.js";
import { codeWords, keyPegs, keysAcross, peg } from "./pegs.js";

/** @typedef {Pick<Step, "pegs" | "counts"> & {rows: number[]}} Lit what a step speaks of, with rows and slots from 1 */

export class Board {
  /** The slots of the row being filled. The composer owns what is in them. */
  draft = el("div", { class: "draft", role: "group", hidden: true, "data-repeats": true });
  #secret = el("span", { class: "holes", role: "img" });
  #screen = el("span", { class: "screen", "aria-hidden": "true" });
  /** @type {HTMLElement | false | undefined} */
  #action;
  #top = el("div", { class: "screen-row" }, el("div", { class: "secret" }, this.#secret, this.#screen));
  #list = el("ol", { class: "rows", "aria-label": "Guesses" });
  #scroller = el(
    "div",
    { class: "board-rows", tabindex: 0, role: "group", "aria-label": "Rows" },
    this.#list,
    this.draft,
  );
  #board = el("div", { class: "board", hidden: true }, this.#top, this.#scroller);
  /** @type {{item: HTMLElement, holes: HTMLButtonElement, keys: HTMLElement, count: HTMLElement}[]} */
  #rows = [];
  /** If set, pressing a row edits it instead of copying it. @type {((index: number) => void) | null} */
  onEdit = null;
  /** @type {Pieces | null} */
  #pieces = null;
  #played = 0;
  #inHand = 0;
  /** @type {number[]} */
  #cited = [];
  /** @type {Lit | null} */
  #lit = null;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
    frame.append(this.#board);
    const watcher = new ResizeObserver(() => this.#fit());
    watcher.observe(frame);
    onLeaving(() => watcher.disconnect());
    onLeaving(() => document.body.classList.remove("no-whites"));
  }

  /** Whether there is a screen above the rows. @param {boolean} shown */
  set screened(shown) {
    this.#top.hidden = !shown;
  }

  /**
   * @param {Pieces} pieces
   * @param {Pick<RoundView, "rows" | "waiting" | "secret">} round
   * @param {"guess" | "hide" | null} filling where the player is placing pegs
   * @param {number} at the row in hand
   */
  show(pieces, round, filling = null, at = round.rows.length) {
    const rebuilt = this.#build(pieces);
    const played = round.rows.length;
    const inUse = filling === "guess" || round.waiting !== null;
    this.#rows.forEach(({ item, holes, keys, count }, index) => {
      const row = index === at ? undefined : round.rows.at(index);
      const guess = index === at ? round.waiting : (row?.guess ?? null);
      refill(holes, guess, () => this.#holes(pieces, guess));
      holes.disabled = !row || (filling !== "guess" && !this.onEdit);
      const action = this.onEdit ? "Edit row" : "Copy row";
      aria(holes, {
        label: guess ? `${holes.disabled ? "Row" : action} ${index + 1}: ${codeWords(pieces, guess)}` : "Empty",
      });
      refill(keys, [row?.black, row?.white, keyColour()], () => [keyPegs(pieces, row ? [row.black, row.white] : null)]);
      const winning = row?.black === pieces.pegs;
      refill(count, [row?.remaining, row?.bits, winning], () => (row && !winning ? this.#count(row) : []));
      count.classList.toggle("many", (row?.remaining ?? 0) > 99_999);
      aria(item, { hidden: !guess });
      item.classList.toggle("current", index === at && inUse);
      item.classList.toggle("winning", winning);
      if (played !== this.#played) item.classList.toggle("fresh", !rebuilt && index === played - 1);
    });
    this.showSecret(pieces, round.secret, filling === "hide");
    const holder = filling === "hide" ? this.#top : this.#scroller;
    if (this.draft.parentElement !== holder) holder.append(this.draft);
    this.draft.style.setProperty("--at", String(filling === "hide" ? 0 : at));
    const inHand = inUse ? at : Math.max(0, played - 1);
    const moved = rebuilt || played !== this.#played || inHand !== this.#inHand;
    [this.#played, this.#inHand] = [played, inHand];
    this.#pickOut();
    if (moved) this.#fit();
  }

  /** @type {(pieces: Pieces, secret: Code | null, open?: boolean) => void} */
  showSecret(pieces, secret, open = false) {
    refill(this.#secret, [secret, pieces], () => this.#holes(pieces, secret));
    aria(this.#secret, { label: secret ? `The code: ${codeWords(pieces, secret)}` : "The code is behind the screen" });
    this.#top.classList.toggle("lifted", open || !!secret);
  }

  /** The button beside the screen, or none. @param {HTMLElement | false | undefined} action */
  offer(action) {
    if (action === this.#action) return;
    if (this.#action) this.#action.remove();
    if (action) this.#top.append(action);
    this.#action = action;
  }

  /** Pick out rows, numbered from 1, and bring them into view. @param {number[]} numbers */
  cite(numbers) {
    if (`${numbers}` === `${this.#cited}`) return;
    this.#cited = numbers;
    this.#pickOut();
    this.#fit();
  }

  /** Light a step's pegs and key pegs, and bring them into view. This goes before any cited rows. @param {Lit | null} lit */
  light(lit) {
    this.#lit = lit;
    this.#pickOut();
    this.#fit();
  }

  get #spokenOf() {
    return this.#lit?.rows ?? this.#cited;
  }

  #pickOut() {
    const { pegs = [], counts = [], rows = [] } = this.#lit ?? {};
    this.#board.classList.toggle("lighting", rows.length > 0);
    this.#rows.forEach(({ item, holes, keys }, index) => {
      item.classList.toggle("cited", this.#spokenOf.includes(index + 1));
      const slots = pegs.filter(([row]) => row === index + 1).map(([, slot]) => slot);
      for (const [at, hole] of [...holes.children].entries()) hole.classList.toggle("lit", slots.includes(at + 1));
      const read = counts.filter(({ row }) => row === index + 1).map(({ count }) => count);
      keys.firstElementChild?.classList.toggle("lit", read.length > 0);
      for (const key of keys.querySelectorAll(".black")) key.classList.toggle("lit", read.length > 0);
      for (const key of keys.querySelectorAll(".white")) key.classList.toggle("lit", read.includes("total"));
    });
  }

  /** Where a step's rows are too far apart to be seen together, the rows between them are left out. */
  #fold() {
    for (const { item } of this.#rows) item.classList.remove("folded");
    const rows = this.#lit?.rows ?? [];
    const [first, last] = [Math.min(...rows), Math.max(...rows)];
    const [top, bottom] = [this.#rows[first - 1]?.item, this.#rows[last - 1]?.item];
    const tooFar =
      top && bottom && bottom.offsetTop + bottom.offsetHeight - top.offsetTop > this.#scroller.clientHeight;
    const between = (/** @type {number} */ row) => row > first && row < last && !rows.includes(row);
    const folded = tooFar ? this.#rows.filter((_, index) => between(index + 1)) : [];
    for (const { item } of folded) item.classList.add("folded");
    this.draft.style.setProperty("--folded", String(folded.length));
  }

  /** Size the rows to the frame. If they still do not fit, show the row in hand, unless a cited row needs the room. */
  #fit() {
    if (!this.#pieces) return;
    const { clientWidth: width, clientHeight: height } = this.frame;
    const { dense, ...sizes } = sizesFor(this.#pieces, {
      width,
      height,
      played: this.#played,
      screened: this.#top.offsetHeight > 0,
    });
    for (const [name, pixels] of Object.entries(sizes)) this.#board.style.setProperty(`--${name}`, `${pixels}px`);
    this.#board.classList.toggle("dense", dense);
    this.#fold();
    const scroller = this.#scroller;
    const [inHand, cited] = [this.#inHand, Math.min(...this.#spokenOf) - 1].map((index) => this.#rows[index]?.item);
    const lowest = inHand ? inHand.offsetTop + inHand.offsetHeight - scroller.clientHeight : 0;
    scroller.scrollTop = Math.min(lowest, cited?.offsetTop ?? lowest);
    const pageScrolls = document.documentElement.scrollHeight > innerHeight;
    this.#board.classList.toggle("still", scroller.scrollHeight <= scroller.clientHeight && !pageScrolls);
  }

  /** @param {Pieces} pieces */
  #build(pieces) {
    if (JSON.stringify(pieces) === JSON.stringify(this.#pieces)) return false;
    this.#pieces = pieces;
    // The help describes the clues of the board on show.
    document.body.classList.toggle("no-whites", !pieces.whites);
    this.#board.hidden = false;
    this.#board.style.setProperty("--pegs", String(pieces.pegs));
    this.#board.style.setProperty("--across", String(keysAcross(pieces)));
    fill(this.#screen, ...range(pieces.pegs).map(() => el("span", {}, "?")));
    this.#rows = range(pieces.rows).map((index) => {
      const holes = el("button", { class: "holes", "data-row": index, onclick: () => this.onEdit?.(index) });
      const [keys, count] = [el("span", { class: "row-keys" }), el("span", { class: "row-count" })];
      const number = el("span", { class: "row-number", "aria-hidden": "true" }, String(index + 1));
      return { item: el("li", { class: "row" }, number, holes, keys, count), holes, keys, count };
    });
    fill(this.#list, ...this.#rows.map((row) => row.item));
    return true;
  }

  /** @param {Pieces} pieces @param {Code | null} code */
  #holes(pieces, code) {
    return range(pieces.pegs).map((slot) => el("span", { class: "hole" }, code && peg(pieces, code[slot])));
  }

  /** @param {RowView} row */
  #count({ remaining, bits }) {
    return [
      el("b", { title: counted(remaining, "code") }, figure(remaining), el("span", { class: "unseen" }, " left, ")),
      remaining > 0 && el("small", {}, `${bits.toFixed(1)} bits`),
    ];
  }
}

/** The row in hand and the screen hold controls, so they are never lower than a finger needs. */
const TARGET = 44;
const [TALLEST_ROW, LOW_ROW, LOWEST_ROW] = [62, 32, 26];
/** With narrower slots than this, the pegs get the room of the counts beside the rows. */
const LEGIBLE_SLOT = 36;
const [PADDING, SCREEN_GAP] = [16, 6];

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** @param {Pieces} pieces @param {{width: number, height: number, played: number, screened: boolean}} frame */
function sizesFor(pieces, { width, height, played, screened }) {
  const room = height - PADDING - (screened ? SCREEN_GAP : 0);
  const fixed = screened ? 2 : 1;
  const evenly = room / (pieces.rows - 1 + fixed);
  const shareOf = (/** @type {number} */ rows) => (room - fixed * TARGET) / Math.max(1, rows);
  // Rows shrink until all of them fit, and further only to keep the played ones in view.
  const lowest = clamp(LOWEST_ROW, shareOf(played), LOW_ROW);
  const row = Math.floor(evenly >= TARGET ? Math.min(evenly, TALLEST_ROW) : Math.max(lowest, shareOf(pieces.rows - 1)));
  const hand = Math.max(row, TARGET);

  /** @param {boolean} dense */
  const across = (dense) => {
    const key = Math.min(dense ? 9 : 15, Math.floor((row - 8) * 0.34));
    const [number, beside] = dense ? [16, 0] : [22, clamp(54, width / 5, 84)];
    const tally = Math.max(dense ? TARGET : 0, keysAcross(pieces) * (key + 2) + 6);
    const slot = Math.floor(Math.min(hand * 1.16, (width - PADDING - 14 - number - beside - tally) / pieces.pegs));
    return { dense, row, hand, key, number, beside, tally, slot };
  };
  return across(across(false).slot < LEGIBLE_SLOT);
}
