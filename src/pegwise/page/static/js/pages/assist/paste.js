// A whole game as text, pasted or from a file. Nothing is replaced until the player has seen how it is read.

import { codePegs, keyPegs } from "../../board/pegs.js";
import { get, post, Refusal } from "../../common/api.js";
import { dialog, form, onSubmit, openDialog } from "../../common/dialogs.js";
import { aria, button, byId, el, fill } from "../../common/dom.js";
import { announce } from "../../common/notices.js";
import { later, listen } from "../../common/visit.js";

/** One more than the server takes, so that it refuses a huge file without being sent all of it. */
const BYTES_SENT = 1_000_001;
const TYPING_PAUSE = 300;
const WAIT_UNSAID = 600;

export class PasteBox {
  /** Rules chosen for the text. They become the game's only together with its rows. @type {Rules | null} */
  rules = null;
  #form = form("pasted");
  /** Counts the changes to what is asked, so that only the latest answer is shown. */
  #changes = 0;
  #usable = false;

  /** @param {import("../../table/game.js").Game} game @param {(pasted: Partial<Pasted>) => unknown} done */
  constructor(game, done) {
    this.game = game;
    const { text, file, order } = this.#form;
    byId("paste").onclick = () => this.#open(text.value);
    byId("paste-current").onclick = () => this.#fetchText(() => get(`${game.path}/transcript`));
    listen(document, "paste", (event) => this.#onPaste(event));
    text.oninput = (/** @type {InputEvent} */ { inputType }) =>
      this.#preview(inputType === "insertFromPaste" ? 0 : TYPING_PAUSE);
    order.onchange = () => this.#preview();
    file.onchange = () => {
      const [chosen] = file.files;
      if (chosen) this.#readFile(chosen).then(() => Object.assign(file, { value: "" }));
    };
    onSubmit(this.#form, async () => {
      if (!this.#usable) return false;
      const pasted = await game.send("transcript", this.#asked);
      this.#form.reset();
      dialog("transcript").close();
      return void done(pasted);
    });
  }

  get isOpen() {
    return dialog("transcript").open;
  }

  /** @param {Rules} rules */
  readUnder(rules) {
    this.rules = rules;
    return this.#preview();
  }

  get #asked() {
    return { text: this.#form.text.value, rules: this.rules, order: this.#form.order.value || null };
  }

  /** Text that was left unused comes back selected, so that a new game is not joined to it. @param {string} text */
  #open(text) {
    if (!this.game.shown) return;
    if (!this.isOpen) {
      this.rules = null;
      this.#form.order.value = "";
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

  #focusNextStep() {
    const offers = byId("paste-offers");
    const unanswered = byId(offers.childElementCount ? "paste-fault" : "paste-use");
    /** @type {HTMLElement} */ (offers.querySelector(".primary") ?? unanswered).focus();
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    const otherDialog = document.querySelector("dialog[open]:not(#transcript)");
    if (otherDialog || (this.isOpen && event.target === this.#form.text)) return;
    event.preventDefault();
    const [file] = event.clipboardData?.files ?? [];
    const text = event.clipboardData?.getData("text");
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
    const { title, summary, refusal, offers = [], usable = false } = preview;
    showLines(preview);
    aria(byId("paste-lines"), { busy: false });
    byId("paste-rules-title").textContent = title;
    // Only the player knows the order of the numbers, so no answer to that is ready for Enter.
    const asksTheOrder = new Set(offers.map(({ order }) => order)).size > 1;
    const choices = offers.map((offer, index) =>
      button(offer.title, () => this.#accept(offer), index || asksTheOrder ? "" : "primary"),
    );
    this.#showOutcome({ summary, refusal, choices });
    byId("paste-invitation").hidden = !offers.length;
    this.#setUsable(usable);
    if (refusal || summary) announce(`${refusal ?? summary}`);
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
    byId("paste-use").hidden = choices.length > 0;
    fill(byId("paste-offers"), ...choices);
  }

  /** @param {OtherReading} offer */
  async #accept({ rules, order }) {
    this.#form.order.value = order ?? "";
    await this.readUnder(rules);
    this.#focusNextStep();
  }

  /** @param {boolean} usable */
  #setUsable(usable) {
    this.#usable = usable;
    aria(byId("paste-use"), { disabled: !usable });
  }
}

/** @type {Partial<Record<PreviewLine["role"], string>>} */
const ROLES = { clue: "its clue", header: "header", comment: "comment", passed: "passed over", refused: "not read" };

/** @param {Preview} preview */
function showLines({ lines, pieces }) {
  const item = (/** @type {PreviewLine} */ { number, text, role, guess, clue }) =>
    el(
      "li",
      { "data-role": role },
      el("span", { class: "read-number" }, number !== null && `${number}`),
      el("bdi", { class: "read-text" }, text),
      el(
        "span",
        { class: "read-as" },
        ...(guess ? [codePegs(pieces, guess), keyPegs(pieces, clue ?? null)] : [ROLES[role]]),
      ),
    );
  const list = byId("paste-lines");
  list.style.setProperty("--pegs", String(pieces.pegs));
  fill(list, ...lines.map(item));
  list.hidden = !lines.length;
}
