// A whole game as text, pasted or from a file. Nothing is replaced until the player has seen how it is read.

import { codePegs, keyPegs } from "../../board/pegs.js";
import { get, post, Refusal } from "../../common/api.js";
import { dialog, form, onSubmit, openDialog } from "../../common/dialogs.js";
import { aria, button, byId, el, fill, icon } from "../../common/dom.js";
import { announce } from "../../common/notices.js";
import { later, listen } from "../../common/visit.js";

/** One more than the server takes, so that it refuses a huge file without being sent all of it. */
const BYTES_SENT = 1_000_001;
const WORDS_WANTED = "Paste or type the words, or the whole screen.";
const TYPING_PAUSE = 300;
const WAIT_UNSAID = 600;

export class PasteBox {
  /** Rules chosen for the text. They become the game's only together with its rows. @type {Rules | null} */
  rules = null;
  #form = form("pasted");
  /** Counts the changes to what is asked, so that only the latest answer is shown. */
  #changes = 0;
  #usable = false;
  #example = this.#form.text.placeholder;
  /** The rules that the preview on show was read under. @type {Rules | null} */
  shownRules = null;
  /** What the player has said that each wording means. @type {Record<string, Clue | null>} */
  #answers = {};

  /** @param {import("../../table/game.js").Game} game @param {() => Promise<unknown>} loaded @param {(pasted: Partial<Pasted>) => unknown} done */
  constructor(game, loaded, done) {
    this.game = game;
    const { text, file, order } = this.#form;
    byId("paste").onclick = () => loaded().then(() => this.#open(text.value));
    byId("paste-current").onclick = () => this.#fetchText(() => get(`${game.path}/transcript`));
    listen(document, "paste", (event) => this.#onPaste(event, loaded()));
    text.oninput = (/** @type {InputEvent} */ { inputType }) =>
      this.#preview(inputType === "insertFromPaste" ? 0 : TYPING_PAUSE);
    order.onchange = () => this.#preview();
    file.onchange = () => {
      const [chosen] = file.files;
      if (chosen) this.#readFile(chosen).then(() => Object.assign(file, { value: "" }));
    };
    onSubmit(this.#form, async () => {
      if (!this.#usable) return false;
      const pasted = await game.send("transcript", { ...this.#asked, rules: this.shownRules });
      this.#form.reset();
      dialog("transcript").close();
      return void done(pasted);
    });
  }

  get isOpen() {
    return dialog("transcript").open;
  }

  /** The text will say how the words are scored, if it can. */
  askForWords() {
    this.#form.text.value = "";
    const opened = this.#open("");
    this.#form.text.placeholder = WORDS_WANTED;
    return opened;
  }

  /** @param {Rules} rules */
  readUnder(rules) {
    this.rules = rules;
    return this.#preview();
  }

  get #asked() {
    return {
      text: this.#form.text.value,
      rules: this.rules,
      order: this.#form.order.value || null,
      answers: this.#answers,
    };
  }

  /** Text that was left unused comes back selected, so that a new game is not joined to it. @param {string} text */
  #open(text) {
    if (!this.game.shown) return;
    if (!this.isOpen) {
      [this.rules, this.shownRules, this.#answers] = [null, null, {}];
      this.#form.order.value = "";
      this.#form.text.placeholder = this.#example;
      this.#showNothing();
      byId("paste-rules-title").textContent = this.game.view.title;
    }
    openDialog("transcript");
    this.#form.text.value = text;
    this.#form.text.focus();
    this.#form.text.select();
    this.#form.text.scrollTo(0, 0);
    return this.#preview();
  }

  /** The same, with the keyboard put away and the next step ready for Enter. @param {string} text */
  async #take(text) {
    const previewed = this.#open(text);
    this.#form.focus({ preventScroll: true });
    await previewed;
    if (document.activeElement === this.#form) this.#focusNextStep();
  }

  /** Only the player knows the answer to a question, so none is ready for Enter. */
  #focusNextStep() {
    const next = ["paste-question", "paste-fault", "paste-use"].map(byId).find((each) => !each.hidden);
    next?.focus();
  }

  /** @param {ClipboardEvent} event @param {Promise<unknown>} loading */
  async #onPaste(event, loading) {
    const otherDialog = document.querySelector("dialog[open]:not(#transcript)");
    if (otherDialog || (this.isOpen && event.target === this.#form.text)) return;
    const [file] = event.clipboardData?.files ?? [];
    const text = event.clipboardData?.getData("text");
    if (event.target === form("another-word").word && /^\s*\S+\s*$/.test(text ?? "")) return;
    event.preventDefault();
    await loading;
    if (text) this.#take(text);
    else if (file) Promise.resolve(this.#open("")).then(() => this.#readFile(file));
  }

  /** @param {Blob} file */
  #readFile(file) {
    return this.#fetchText(() => post("/transcripts/file", file.slice(0, BYTES_SENT)), { toRead: true });
  }

  /** @param {() => Promise<string>} fetchIt */
  async #fetchText(fetchIt, { toRead = false } = {}) {
    const change = this.#changed();
    const text = await this.#answer(change, fetchIt);
    if (text !== null && this.isOpen) await (toRead ? this.#take(text) : this.#open(text));
  }

  async #preview(pause = 0) {
    const change = this.#changed();
    if (pause) await new Promise((resolve) => later(() => resolve(null), pause));
    if (change !== this.#changes) return;
    const preview = await this.#answer(change, () => post(`${this.game.path}/transcript/preview`, this.#asked));
    if (preview) this.#show(preview);
  }

  #changed() {
    this.#setUsable(false);
    aria(byId("paste-lines"), { busy: true });
    for (const choice of byId("paste-choices").children) choice.toggleAttribute("disabled", true);
    byId("paste-current").hidden = !!this.#form.text.value || !this.game.view.round.rows.length;
    return ++this.#changes;
  }

  /** Null if it is refused, or has come too late. @type {<T>(change: number, ask: () => Promise<T>) => Promise<T | null>} */
  async #answer(change, ask) {
    const timer = later(() => change === this.#changes && this.#showOutcome({ summary: "Reading…" }), WAIT_UNSAID);
    try {
      const answer = await ask();
      return change === this.#changes ? answer : null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (change === this.#changes) this.#showFailure(error);
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Preview} preview */
  #show(preview) {
    const { rules, title, summary, refusal, question, offers = [], usable = false } = preview;
    this.shownRules = rules;
    showLines(preview, (key) => {
      delete this.#answers[key];
      this.#readAgain();
    });
    aria(byId("paste-lines"), { busy: false });
    byId("paste-rules-title").textContent = title;
    byId("paste-use").textContent = rules.words?.length === 0 ? "Use these words" : "Use these rows";
    this.#form.order.closest("label").hidden = !!rules.words && !(preview.pieces.blacks && preview.pieces.whites);
    const choices = offers.map((offer) => button(offer.title, () => this.#readAgain(offer.rules)));
    this.#showOutcome({ summary, refusal, choices });
    byId("paste-invitation").hidden = !offers.length;
    if (question) showQuestion(preview, question, (choice) => this.#choose(question, choice));
    this.#setUsable(usable);
    if (refusal || summary) announce(`${refusal ?? summary}`);
  }

  /** @param {Asked} question @param {Choice} choice */
  #choose({ key }, { clue = null, order }) {
    if (order) this.#form.order.value = order;
    else this.#answers[key] = clue;
    return this.#readAgain();
  }

  /** @param {Rules | null} rules */
  async #readAgain(rules = this.rules) {
    this.rules = rules;
    await this.#preview();
    this.#focusNextStep();
  }

  #showNothing() {
    byId("paste-lines").hidden = true;
    this.#showOutcome({});
  }

  /** @param {Refusal} error */
  #showFailure({ message, passing }) {
    this.#showNothing();
    this.#showOutcome({ refusal: message, choices: passing ? [button("Try again", () => this.#preview())] : [] });
    announce(message);
  }

  /** @param {{summary?: string, refusal?: string | null, choices?: HTMLElement[]}} outcome */
  #showOutcome({ summary = "", refusal = null, choices = [] }) {
    byId("paste-summary").textContent = summary;
    byId("paste-fault").textContent = refusal;
    byId("paste-fault").hidden = !refusal;
    byId("paste-invitation").hidden = true;
    byId("paste-question").hidden = true;
    fill(byId("paste-offers"), ...choices);
  }

  /** @param {boolean} usable */
  #setUsable(usable) {
    this.#usable = usable;
    aria(byId("paste-use"), { disabled: !usable });
  }
}

/** @type {Partial<Record<PreviewLine["role"], string>>} */
const ROLES = {
  clue: "its clue",
  header: "header",
  comment: "comment",
  passed: "passed over",
  asked: "?",
  words: "words",
};

/** @param {Preview} preview @param {(key: string) => unknown} askAgain */
function showLines({ lines = [], pieces }, askAgain) {
  const item = (/** @type {PreviewLine} */ { number, text, role, guess, clue, key }) =>
    el(
      "li",
      { "data-role": role },
      el("span", { class: "read-number" }, number !== null && `${number}`),
      el("bdi", { class: "read-text" }, text),
      el("span", { class: "read-as" }, guess && codePegs(pieces, guess), clue ? keyPegs(pieces, clue) : ROLES[role]),
      !!key &&
        role !== "asked" &&
        el(
          "button",
          {
            type: "button",
            class: "plain",
            "aria-label": `Change line ${number}'s answer`,
            onclick: () => askAgain(key),
          },
          icon("pencil"),
        ),
    );
  const list = byId("paste-lines");
  list.style.setProperty("--pegs", String(pieces.pegs));
  fill(list, ...lines.map(item));
  list.hidden = !lines.length;
}

/** @param {Preview} preview @param {Asked} question @param {(choice: Choice) => unknown} choose */
function showQuestion({ pieces }, { title, guess, words, choices }, choose) {
  const offer = (/** @type {Choice} */ choice) =>
    el(
      "button",
      { type: "button", class: !choice.clue && "wide", "aria-label": choice.title, onclick: () => choose(choice) },
      choice.clue && keyPegs(pieces, choice.clue),
      choice.title,
    );
  byId("paste-asks").textContent = title;
  fill(byId("paste-row"), guess && codePegs(pieces, guess), !title.includes(words) && el("bdi", {}, words));
  fill(byId("paste-choices"), ...choices.map(offer));
  byId("paste-question").hidden = false;
}
