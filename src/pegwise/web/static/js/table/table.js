// A board with its controls, following one game. A page adds its own gauges and says what happens at the end.
import { Board } from "../board/board.js";
import { Controls } from "../board/controls.js";
import { codeWords, sentence, spoken } from "../board/pegs.js";
import { get, Refusal } from "../common/api.js";
import { confirm } from "../common/dialogs.js";
import { button, byId, el, fill, focusIsLost, refill } from "../common/dom.js";
import { announce, complain } from "../common/notices.js";
import { settings } from "../common/settings.js";
import { later } from "../common/visit.js";
import { clueWords, stillPossible } from "../common/words.js";
import { showCount } from "./counter.js";
import { Game } from "./game.js";
import { Hints, position } from "./hints.js";
import { KeptDraft } from "./kept-draft.js";
import { Lookup } from "./lookup.js";
import { Notebook } from "./notebook.js";
import { Opponent } from "./opponent.js";
import { Walkthrough } from "./walkthrough.js";

/**
 * @typedef {object} Card takes the place of the controls
 * @property {string} title
 * @property {string} [text] the coach's words, which may hold codes
 * @property {string} [plain] words shown exactly as they are, such as players' names
 * @property {(HTMLElement | false | undefined)[]} [body]
 * @property {HTMLElement[]} [actions]
 *
 * @typedef {object} Scene what a page makes of a view
 * @property {string} [prompt]
 * @property {number[]} [cited] the rows that the prompt or the card speaks of
 * @property {string} [who] the player whom the prompt addresses
 * @property {Card} [card]
 * @property {RoundView} [round] the round to show, if not the current one
 * @property {Code | null} [secret] the maker's own code, to show while the round is live
 * @property {HTMLElement[]} [marking] more buttons for a maker who marks by hand
 * @property {HTMLElement | false} [besideScreen] a button in the place of Give up
 */

export class Table {
  board = new Board(byId("board"));
  controls = new Controls(this.board);
  composer = this.controls.composer;
  marker = this.controls.marker;
  notebook = new Notebook(this.composer);
  walkthrough = new Walkthrough(this.board);
  game = new Game((view, before) => this.#show(view, before));
  #giveUp = button("Give up", () => this.giveUp(), "screen-action");
  #opponent = new Opponent(this);
  /** @type {Lookup<Code>} */
  #ownCode = new Lookup(() => this.game.redraw());
  /** Why the last mark was wrong. On a shared screen it is shown only while the maker peeks. */
  wrongMark = "";
  #prompt = "";
  #who = "";
  /** @type {number[]} */
  #cited = [];
  /** The reason for a guess that was shown. It stays until the row is played. @type {string | null} */
  #advice = null;
  #cardTitle = "";
  /** @type {HTMLElement | undefined} */
  #codeFailure;
  /** Counts the changes to the row in hand, so that a warning about an earlier one is dropped. */
  #edits = 0;

  /** @param {(view: View) => Scene} stage */
  constructor(stage) {
    this.stage = stage;
    new Hints(this);
  }

  /** @type {(text: string, tone?: string, rows?: number[]) => void} */
  say(text, tone = "", rows = []) {
    const { pieces } = this.game.view;
    const who = text === this.#prompt && this.#who && el("b", {}, this.#who);
    fill(byId("message"), text && el("span", {}, who, sentence(pieces, text)));
    byId("message").className = `message ${tone}`;
    this.board.cite(text === this.#prompt ? this.#cited : rows);
    if (tone) announce(spoken(pieces, text));
  }

  /** @param {string} text */
  advise(text) {
    this.#advice = text;
    this.say(text, "advice");
  }

  /** Keys that are typed while the game loads wait for it. @param {Promise<unknown>} loading */
  waitFor(loading) {
    this.controls.inTurn(() => loading);
  }

  /** Say why there is a wait, for as long as there is one. @type {<T>(answer: Promise<T>) => Promise<T>} */
  patiently(answer) {
    const timers = [later(() => this.say("Thinking…"), 400), later(() => this.say("Still thinking."), 3000)];
    return answer.finally(() => {
      timers.forEach(clearTimeout);
      this.game.redraw();
    });
  }

  /** The maker's own code, if they are alone at this screen. It is never part of a view. */
  get ownCode() {
    const { id, round, phase, seats, allows, sealed } = this.game.view;
    const alone = seats.length === 1 && seats[0] === round.maker;
    if (!alone || sealed || allows.editing || (phase !== "guess" && phase !== "mark")) return null;
    const known = this.#ownCode.get(`${id}/${round.index}`, () => get(`${this.game.path}/secret`));
    this.#codeFailure = known.failed;
    return known.value ?? null;
  }

  async giveUp() {
    const { scoreboard, id, version } = this.game.view;
    const outcome = `This ends the ${scoreboard ? "round" : "game"} and shows the code. ${scoreboard?.forfeit ?? ""}`;
    const sure = await confirm("Give up?", outcome, "Give up");
    const unchanged = this.game.view.id === id && this.game.view.version === version;
    if (sure && unchanged) await this.game.move({ type: "resign" });
  }

  /** @param {View} view @param {View | null} before */
  #show(view, before) {
    this.#codeFailure = undefined;
    const {
      prompt = "",
      who = "",
      cited = [],
      card,
      round = view.round,
      secret,
      marking,
      besideScreen,
    } = this.stage(view);
    const { pieces } = view;
    const mine = !card && view.turn !== null && view.seats.includes(view.turn);
    const purpose = mine && (view.phase === "guess" || view.phase === "hide") ? view.phase : null;
    this.#prompt = prompt;
    this.#who = who;
    this.#cited = cited;
    if (view.version !== before?.version) this.wrongMark = "";
    if (round.rows.length !== before?.round.rows.length || !purpose) this.#advice = null;
    if (!before || position(view) !== position(before)) this.walkthrough.close();
    this.notebook.follow(purpose === "guess" ? view : null);
    this.board.show(pieces, { ...round, secret: round.secret ?? secret ?? null }, purpose);
    byId("hint").hidden = purpose !== "guess" || !view.allows.hints;
    this.board.offer(purpose === "guess" ? this.#giveUp : besideScreen);
    showCount(view, round);
    this.say(prompt);
    if (purpose) this.#compose(view, purpose);
    else this.composer.close();
    if (mine && view.phase === "mark") this.#mark(view, marking);
    else this.marker.close();
    if (card) this.controls.dropWaiting();
    this.#opponent.follow(card ? null : view);
    fill(byId("stalled"), this.#opponent.failed ?? this.#codeFailure);
    const news = [...newRows(view, before), ...newGuess(view, before), ...this.#showCard(pieces, card)];
    const newTurn = view.scoreboard && !card && before && view.turn !== before.turn;
    if (newTurn) news.push(`${who}${spoken(pieces, prompt)}`);
    if (news.length) announce(news.join(" ").trim());
  }

  /** @param {View} view @param {"guess" | "hide"} purpose */
  #compose(view, purpose) {
    this.composer.open({
      id: `${view.id}/${view.round.index}/${purpose}`,
      pieces: view.pieces,
      purpose,
      mayRepeat: view.may_repeat,
      earlier: view.round.rows.map((row) => row.guess),
      copying: purpose === "guess",
      kept: purpose === "guess" ? new KeptDraft(view) : undefined,
      notebook: purpose === "guess" ? this.notebook : undefined,
      walkthrough: this.walkthrough,
      submit: (code) => this.game.move({ type: purpose, code }, () => this.composer.submit()),
      changed: (code) => this.#warnIfHopeless(purpose === "guess" ? code : null),
      refuse: (text) => this.say(text, "warning"),
    });
  }

  /** @param {View} view @param {HTMLElement[] | undefined} extra */
  #mark(view, extra) {
    this.marker.open({
      id: `${view.id}/${view.version}`,
      pieces: view.pieces,
      extra,
      refuse: (text) => this.say(text, "warning"),
      changed: () => this.say(this.#prompt),
      submit: ([black, white]) =>
        this.game.send("moves", { move: { type: "answer", black, white } }).catch((error) => {
          if (error instanceof Refusal && error.secret) {
            this.wrongMark = error.message;
            this.say(view.seats.length === 1 ? error.message : "That mark is wrong. Peek to see why.", "warning");
          } else complain(error, () => this.marker.submit());
          return false;
        }),
    });
  }

  /** Submitting never waits for this. @param {Code | null} code */
  async #warnIfHopeless(code) {
    const edit = ++this.#edits;
    this.say(this.#advice ?? this.#prompt);
    byId("message").classList.toggle("advice", !!this.#advice);
    if (!code || !(settings.warn && this.game.view.allows.warnings) || this.#advice?.includes(`{${code}}`)) return;
    const objection = await get(`${this.game.path}/warning`, { guess: code }).catch(() => null);
    if (objection && edit === this.#edits && this.composer.task) {
      this.say(`This cannot win: ${objection.text}`, "warning", [objection.row]);
    }
  }

  /** @param {Pieces} pieces @param {Card | undefined} card @returns {string[]} what there is to announce */
  #showCard(pieces, card) {
    const shown = byId("card");
    const changed = (card?.title ?? "") !== this.#cardTitle;
    const hadFocus = shown.contains(document.activeElement);
    this.#cardTitle = card?.title ?? "";
    shown.hidden = !card;
    const { id, version } = this.game.view;
    const parts = [...(card?.body ?? []), ...(card?.actions ?? [])].map((part) => (part ? part.outerHTML : ""));
    refill(shown, [id, version, card?.title, card?.text, card?.plain, parts], () => [
      card && el("h2", {}, card.title),
      card?.text && el("p", {}, sentence(pieces, card.text)),
      card?.plain && el("p", {}, card.plain),
      ...(card?.body ?? []),
      card?.actions && el("div", { class: "actions" }, ...card.actions),
    ]);
    if (!card && hadFocus) this.composer.takeFocus();
    if (card && (changed || (hadFocus && focusIsLost()))) shown.focus({ preventScroll: true });
    if (!card || !changed) return [];
    return [`${card.title}.`, spoken(pieces, card.text ?? ""), card.plain ?? ""];
  }
}

/** The rows marked since the last view, in words. @param {View} view @param {View | null} before */
function newRows(view, before) {
  const round = [view.round, view.previous].find((played) => played?.index === before?.round.index);
  if (!before || !round) return [];
  return round.rows.slice(before.round.rows.length).map((row, offset) => {
    const count = settings.counter && view.allows.counter ? ` ${stillPossible(row.remaining)}.` : "";
    const why = row.reason && !before.round.waiting ? ` ${spoken(view.pieces, row.reason)}` : "";
    const number = before.round.rows.length + offset + 1;
    return `Row ${number}: ${codeWords(view.pieces, row.guess)}. ${clueWords(view.pieces, [row.black, row.white])}.${count}${why}`;
  });
}

/** A guess that has just come up for marking, in words. @param {View} view @param {View | null} before */
function newGuess({ round, pieces, version }, before) {
  if (!round.waiting || version === before?.version) return [];
  const guess = `Row ${round.rows.length + 1}: ${codeWords(pieces, round.waiting)}, waiting for its clue.`;
  return [guess, spoken(pieces, round.waiting_reason)];
}
