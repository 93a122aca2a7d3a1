// A board with its controls, following one game. A page adds its own gauges and says what happens at the end.
import { request } from "./api.js";
import { Board } from "./board/board.js";
import { Composer } from "./board/composer.js";
import { showCount } from "./counter.js";
import { confirm } from "./dialogs.js";
import { byId, el, fill, refill } from "./dom.js";
import { Game } from "./game.js";
import { codeWords, sentence, spoken } from "./pegs.js";
import { preferences } from "./preferences.js";
import { announce } from "./voice.js";
import { clueWords, stillPossible } from "./words.js";

/**
 * @typedef {object} Card takes the place of the controls
 * @property {string} title
 * @property {string} [text]
 * @property {HTMLElement[]} [actions]
 *
 * @typedef {object} Scene what a page makes of a view
 * @property {string} [prompt]
 * @property {Card} [card]
 * @property {RoundView} [round] the round to show, if not the current one
 */

export class Table {
  board = new Board(byId("board"));
  composer = new Composer(this.board.draft, byId("board"));
  game = new Game((view, before) => this.#show(view, before));
  #prompt = "";
  #cardTitle = "";
  #checks = 0;

  /** @param {(view: View) => Scene} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** @type {(text: string, tone?: string, rows?: number[]) => void} */
  say(text, tone = "", rows = []) {
    const { rules } = this.game.view.setup;
    fill(byId("message"), text && sentence(rules, text));
    byId("message").className = `message ${tone}`;
    this.board.cite(rows);
    if (tone) announce(spoken(rules, text));
  }

  async giveUp() {
    const sure = await confirm("Give up?", "This ends the round and shows the code.", "Give up");
    if (sure) await this.game.move({ type: "resign" });
  }

  /** @param {View} view @param {View | null} before */
  #show(view, before) {
    const { prompt = "", card, round = view.round } = this.stage(view);
    const { rules } = view.setup;
    const mine = !card && view.turn !== null && view.seats.includes(view.turn);
    const purpose = mine && (view.phase === "guess" || view.phase === "hide") ? view.phase : null;
    this.#prompt = prompt;
    this.board.show(rules, round, purpose);
    this.board.offer(purpose === "guess" ? "Give up" : null, () => this.giveUp());
    showCount(view, round);
    this.say(prompt);
    if (purpose) this.#compose(view, purpose);
    else this.composer.close();
    const news = [...newRows(view, before), ...this.#showCard(rules, card)];
    if (news.length) announce(news.join(" "));
  }

  /** @param {View} view @param {"guess" | "hide"} purpose */
  #compose(view, purpose) {
    this.composer.open({
      id: `${view.id}/${view.round.index}/${purpose}`,
      rules: view.setup.rules,
      purpose,
      earlier: view.round.rows.map((row) => row.guess),
      submit: (code) => this.game.move({ type: purpose, code }),
      changed: (code) => this.#check(purpose === "guess" ? code : null),
      refuse: (text) => this.say(text, "warning"),
    });
  }

  /** Warn of a guess that cannot win. Submitting never waits for this. @param {Code | null} code */
  async #check(code) {
    const check = ++this.#checks;
    this.say(this.#prompt);
    if (!code || !preferences.warn) return;
    const query = code.map((colour) => `guess=${colour}`).join("&");
    const objection = await request(`${this.game.path}/warning?${query}`).catch(() => null);
    if (objection && check === this.#checks && this.composer.task) {
      this.say(`This cannot win: ${objection.text}`, "warning", [objection.row]);
    }
  }

  /** @param {Rules} rules @param {Card | undefined} card @returns {string[]} what there is to announce */
  #showCard(rules, card) {
    const shown = byId("card");
    const changed = (card?.title ?? "") !== this.#cardTitle;
    const hadFocus = shown.contains(document.activeElement);
    this.#cardTitle = card?.title ?? "";
    shown.hidden = !card;
    const labels = card?.actions?.map((action) => action.outerHTML);
    refill(shown, [this.game.view.id, card?.title, card?.text, labels, preferences.redKeys], () => [
      card && el("h2", {}, card.title),
      card?.text && el("p", {}, sentence(rules, card.text)),
      card?.actions && el("div", { class: "actions" }, ...card.actions),
    ]);
    if (!card && hadFocus) this.composer.takeFocus();
    if (!card || !changed) return [];
    shown.focus({ preventScroll: true });
    return [`${card.title}.`, spoken(rules, card.text ?? "")];
  }
}

/** The rows marked since the last view, in words. @param {View} view @param {View | null} before */
function newRows(view, before) {
  const round = [view.round, view.previous].find((played) => played?.index === before?.round.index);
  if (!before || !round) return [];
  return round.rows.slice(before.round.rows.length).map((row, offset) => {
    const count = preferences.counter ? ` ${stillPossible(row.remaining)}.` : "";
    const number = before.round.rows.length + offset + 1;
    return `Row ${number}: ${codeWords(view.setup.rules, row.guess)}. ${clueWords(row.black, row.white)}.${count}`;
  });
}
