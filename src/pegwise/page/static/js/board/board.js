// The board: a screen and its rows. It shows what it is given, and knows no rules.
import { aria, el, fill, range, refill } from "../common/dom.js";
import { announce } from "../common/notices.js";
import { keyColour } from "../common/settings.js";
import { onLeaving } from "../common/visit.js";
import { clueWords, countFigure, countWords } from "../common/words.js";
import { clueNote, codeWords, keyPegs, peg, staggered } from "./pegs.js";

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
  /** @type {{item: HTMLElement, holes: HTMLButtonElement, keys: HTMLButtonElement, count: HTMLElement}[]} */
  #rows = [];
  /** If set, pressing a row edits it instead of copying it. @type {((index: number) => void) | null} */
  onEdit = null;
  /** @type {Pieces | null} */
  #pieces = null;
  /** @type {RowView[]} */
  #playedRows = [];
  /** The clue that is being explained. @type {{index: number, note: HTMLElement} | null} */
  #explained = null;
  #played = 0;
  #inHand = 0;
  /** All that the rows' sizes depend on, besides the frame. */
  #state = "";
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
    this.#scroller.addEventListener("scroll", () => this.#showScrolling());
    onLeaving(() => watcher.disconnect());
    onLeaving(() => document.body.classList.remove("no-whites", "no-blacks"));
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
    const clues = (/** @type {RowView[]} */ rows) => `${rows.map(({ black, white }) => [black, white])}`;
    if (rebuilt || at < played || clues(round.rows) !== clues(this.#playedRows)) this.explain(null);
    this.#playedRows = round.rows;
    this.#rows.forEach(({ item, holes, keys, count }, index) => {
      const row = index === at ? undefined : round.rows.at(index);
      const guess = index === at ? round.waiting : (row?.guess ?? null);
      refill(holes, guess, () => this.#holes(pieces, guess));
      staggered(holes);
      holes.disabled = !row || (filling !== "guess" && !this.onEdit);
      const action = this.onEdit ? "Edit row" : "Copy row";
      aria(holes, {
        label: guess ? `${holes.disabled ? "Row" : action} ${index + 1}: ${codeWords(pieces, guess)}` : "Empty",
      });
      refill(keys, [row?.black, row?.white, keyColour()], () => [keyPegs(pieces, row ? [row.black, row.white] : null)]);
      keys.disabled = !row;
      const clue = row && clueWords(pieces, [row.black, row.white]);
      aria(keys, { label: clue ? `Explain row ${index + 1}'s clue: ${clue}` : "No clue yet" });
      const winning = row?.black === pieces.pegs;
      refill(count, [row?.remaining, row?.about, row?.bits, winning], () => (row && !winning ? this.#count(row) : []));
      count.classList.toggle("many", (row?.remaining ?? row?.about ?? 0) > 999);
      aria(item, { hidden: !guess });
      item.classList.toggle("current", index === at && inUse);
      item.classList.toggle("spare", index >= played && !(index === at && inUse));
      item.classList.toggle("winning", winning);
      if (played !== this.#played) item.classList.toggle("fresh", !rebuilt && index === played - 1);
    });
    this.showSecret(pieces, round.secret, filling === "hide");
    const holder = filling === "hide" ? this.#top : this.#scroller;
    if (this.draft.parentElement !== holder) holder.append(this.draft);
    const inHand = inUse ? at : Math.max(0, played - 1);
    const state = `${played}/${inHand}/${inUse}/${filling}`;
    const moved = rebuilt || state !== this.#state;
    [this.#played, this.#inHand, this.#state] = [played, inHand, state];
    this.#pickOut();
    if (moved) this.#fit();
  }

  /** Say what one row's clue means, under that row, or put the note away. @param {number | null} index @returns {string} its words */
  explain(index) {
    if (index === null && !this.#explained) return "";
    this.#explained?.note.remove();
    this.#explained = null;
    if (index !== null && this.#pieces) {
      const { black, white } = this.#playedRows[index];
      this.#explained = { index, note: clueNote(this.#pieces, [black, white]) };
      this.#rows[index].item.append(this.#explained.note);
    }
    this.frame.style.setProperty("--note", `${this.#noteHeight}px`);
    this.#fit();
    return this.#explained?.note.textContent ?? "";
  }

  get #noteHeight() {
    return this.#explained ? this.#explained.note.offsetHeight + NOTE_MARGINS : 0;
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
    this.#top.classList.toggle("offering", !!action);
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
    if (lit) this.explain(null);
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
  }

  /** Size the rows to the frame. If they still do not fit, show the row in hand, unless a cited row needs the room. */
  #fit() {
    if (!this.#pieces) return;
    const { clientWidth: width, clientHeight: height } = this.frame;
    const [inUse, spare] = ["current", "spare"].map((kind) => this.#list.querySelectorAll(`.${kind}`).length);
    const { dense, keyLines, stacked, ...widths } = widthsFor(this.#pieces.pegs, width, height / this.#pieces.rows);
    const apply = (/** @type {Record<string, number>} */ sizes) => {
      for (const [name, pixels] of Object.entries(sizes)) this.#board.style.setProperty(`--${name}`, `${pixels}px`);
    };
    apply(widths);
    this.#board.style.setProperty("--key-lines", String(keyLines));
    this.#board.classList.toggle("dense", dense);
    this.#board.classList.toggle("stacked", !!stacked);
    const [tall, played] = [inUse + Number(this.#top.offsetHeight > 0), this.#rows.length - inUse - spare];
    const under = stacked ? played * KEYS_UNDER : 0;
    apply(heightsFor(height - this.#noteHeight - under, { tall, played, spare }));
    this.#fold();
    const scroller = this.#scroller;
    const top = this.draft.parentElement === scroller ? this.#rows[this.#inHand]?.item.offsetTop : 0;
    this.draft.style.setProperty("--top", `${top ?? 0}px`);
    const [inHand, cited] = [this.#inHand, this.#explained?.index ?? Math.min(...this.#spokenOf) - 1].map(
      (index) => this.#rows[index]?.item,
    );
    const hidden = inHand ? inHand.offsetTop + inHand.offsetHeight - scroller.clientHeight : 0;
    // Once it has to scroll, the next row is what fades out, and not this one.
    const lowest = hidden > 0 && scroller.clientHeight > 3 * TARGET ? hidden + LOWEST_SPARE_ROW : hidden;
    scroller.scrollTop = Math.min(lowest, cited?.offsetTop ?? lowest);
    const pageScrolls = document.documentElement.scrollHeight > innerHeight;
    this.#board.classList.toggle("still", scroller.scrollHeight <= scroller.clientHeight && !pageScrolls);
    this.#showScrolling();
  }

  #showScrolling() {
    const { scrollTop, scrollHeight, clientHeight, classList } = this.#scroller;
    classList.toggle("more-above", scrollTop > 1);
    classList.toggle("more-below", scrollTop + clientHeight < scrollHeight - 1);
  }

  /** @param {Pieces} pieces */
  #build(pieces) {
    if (JSON.stringify(pieces) === JSON.stringify(this.#pieces)) return false;
    this.#pieces = pieces;
    // The help describes the clues of the board on show.
    document.body.classList.toggle("no-whites", !pieces.whites);
    document.body.classList.toggle("no-blacks", !pieces.blacks);
    this.#board.hidden = false;
    this.#board.style.setProperty("--pegs", String(pieces.pegs));
    fill(this.#screen, ...range(pieces.pegs).map(() => el("span", {}, "?")));
    this.#rows = range(pieces.rows).map((index) => {
      const holes = el("button", { class: "holes", "data-row": index, onclick: () => this.onEdit?.(index) });
      const onclick = () => announce(this.explain(this.#explained?.index === index ? null : index));
      const keys = el("button", { class: "row-keys", "data-repeats": true, onclick });
      const count = el("span", { class: "row-count" });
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
  #count(row) {
    const { remaining, bits } = row;
    return [
      el("b", { title: countWords(row) }, countFigure(row)),
      el("small", { class: "no-figure" }, " left"),
      remaining !== 0 &&
        bits !== null &&
        el("small", { class: "figure" }, el("span", { class: "unseen" }, " left, "), `${bits.toFixed(1)} bits`),
    ];
  }
}

/** The row in hand and the screen hold controls, so they are never lower than a finger needs. */
const TARGET = 44;
const [TALLEST_ROW, SCROLLING_ROW, LOWEST_ROW, LOWEST_SPARE_ROW] = [60, 36, 26, 13];
/** With narrower slots than this, the pegs get the room of the counts beside the rows. */
const LEGIBLE_SLOT = 36;
const [PADDING, SCREEN_GAP, NOTE_MARGINS, KEYS_UNDER] = [16, 6, 8, 22];

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.floor(Math.max(least, Math.min(value, most)));

/**
 * Where room is short, the rows that are still empty give way first, so that the clues stay large.
 * @param {number} height
 * @param {{tall: number, played: number, spare: number}} rows the screen and the row in hand are `tall`
 */
function heightsFor(height, { tall, played, spare }) {
  const room = height - PADDING - SCREEN_GAP;
  const hand = clamp(TARGET, room / (tall + played + spare), TALLEST_ROW);
  const rest = room - tall * hand;
  const leaving = (/** @type {number} */ rows) => (rest - Math.min(rows, spare) * LOWEST_SPARE_ROW) / (played || 1);
  // If the board must scroll anyway, one empty row is enough to show.
  const row =
    leaving(spare) >= LOWEST_ROW ? clamp(0, leaving(spare), hand) : clamp(LOWEST_ROW, leaving(1), SCROLLING_ROW);
  return { hand, row, spare: clamp(LOWEST_SPARE_ROW, (rest - played * row) / (spare || 1), row) };
}

/** The key pegs stand in one line, as large as the pegs leave room for. @type {(pegs: number, width: number, perRow: number) => Widths} */
function widthsFor(pegs, width, perRow) {
  const roomy = width >= 440 && perRow >= 56;
  /** @type {(dense: boolean, key: number, keyLines: number) => Widths} */
  const across = (dense, key, keyLines) => {
    const [number, beside] = dense ? [16, 0] : [18, clamp(46, width / 8, 72)];
    const tally = Math.max(TARGET, Math.ceil(pegs / keyLines) * (key + 3) + 8);
    const slot = clamp(0, (width - PADDING - 14 - number - beside - tally) / pegs, roomy ? 68 : 54);
    return { dense, keyLines, "largest-key": key, number, beside, tally, slot };
  };
  const choices = [across(false, roomy ? 24 : 20, 1), across(false, 16, 1), across(true, 20, 1), across(true, 16, 1)];
  const cramped = [across(true, 14, 1), across(true, 14, 2)].find(({ slot }) => slot >= LEGIBLE_SLOT - 6);
  // On a wide board the pegs take the whole line, and the key pegs go under them.
  const slot = clamp(0, (width - PADDING - 14 - 16) / pegs, 54);
  const stacked = { ...across(true, 14, 1), stacked: true, tally: 0, slot };
  return choices.find(({ slot }) => slot >= LEGIBLE_SLOT) ?? cramped ?? (pegs > 8 ? stacked : across(true, 9, 2));
}

/** @typedef {{dense: boolean, keyLines: number, stacked?: boolean} & Record<"largest-key" | "number" | "beside" | "tally" | "slot", number>} Widths */
