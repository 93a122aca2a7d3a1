// Asks for advice on the rows on show, and shows it: the guesses to try or the repairs, and what is certain.

import { codePegs, codeWords, sentence, spoken } from "../../board/pegs.js";
import { get } from "../../common/api.js";
import { dialog, openDialog } from "../../common/dialogs.js";
import { aria, button, byId, el, fill, range } from "../../common/dom.js";
import { announce, failure } from "../../common/notices.js";
import { nounOf, stillPossible } from "../../common/words.js";
import { whileSlow } from "../../table/message.js";
import { repairList } from "../../table/repairs.js";
import { wordList } from "./word-list.js";

export class Consultation {
  /** The rows that cannot all be true, from 1. @type {number[]} */
  conflict = [];
  /** @type {View | null} */
  #view = null;
  #asking = false;

  /** @param {{play: (guess: Code) => unknown, mend: (board: unknown) => unknown, answered: () => void}} actions */
  constructor(actions) {
    this.actions = actions;
  }

  /** @param {View} view */
  follow(view) {
    if (view === this.#view) return;
    this.#view = view;
    this.conflict = [];
    dialog("all-repairs").close();
    if (!this.#asking) this.#ask(view);
  }

  /** One question at a time. If the rows change meanwhile, it is asked again. @type {(view: View) => Promise<void>} */
  async #ask(view) {
    const panel = byId("answer");
    const replace = (/** @type {HTMLElement} */ content) => {
      fill(panel, content);
      byId("certain").hidden = true;
    };
    this.#asking = true;
    aria(panel, { busy: true });
    for (const control of panel.querySelectorAll("button")) control.disabled = true;
    // A quick answer replaces the last one with no flicker.
    const say = (/** @type {string} */ text) => replace(el("p", { class: "muted thinking" }, text));
    const [outcome] = await Promise.allSettled([whileSlow(get(`/games/${view.id}/assistance`), say)]);
    this.#asking = false;
    if (this.#view && view !== this.#view) return void this.#ask(this.#view);
    aria(panel, { busy: false });
    if (outcome.status === "rejected") return replace(failure(outcome.reason, () => this.#ask(view)));
    this.conflict = outcome.value.diagnosis?.conflict ?? [];
    const words = showAnswer(view, outcome.value, this.actions);
    this.actions.answered();
    if (view.round.rows.length) announce(words);
  }
}

/**
 * @param {View} view
 * @param {Assistance} answer
 * @param {{play: (guess: Code) => unknown, mend: (board: unknown) => unknown}} actions
 * @returns {string} the same, to be spoken
 */
function showAnswer(view, answer, { play, mend }) {
  const { pieces, round } = view;
  const { diagnosis, suggestions, remaining, words, unsettled } = answer;
  const noun = nounOf(pieces);
  showCertain(pieces, answer);
  byId("answer").style.setProperty("--pegs", String(pieces.pegs));
  byId("answer").classList.toggle("found", remaining === 1);
  byId("answer").classList.toggle("clash", !!diagnosis);
  // Before any clue it has nothing to say, and the last code speaks for itself.
  byId("certain").hidden = !answer.certain.length || !round.rows.length || remaining === 1;
  if (diagnosis) {
    showDiagnosis(diagnosis, noun, mend);
    return `No ${noun} fits. ${diagnosis.text} ${diagnosis.repairs[0]?.text ?? ""}`;
  }
  if (words) {
    fill(byId("answer"), ...wordList(view, answer, words, play));
    byId("answer").scrollTo(0, 0);
    return `${stillPossible(answer, noun)}. Best try: ${codeWords(pieces, words.best)}. ${words.odds}`;
  }
  const offers = suggestions.map(({ title, guess, reason, figures }) =>
    el(
      "div",
      { class: "suggestion" },
      el("h2", {}, title),
      el(
        "button",
        { "aria-label": `Play ${codeWords(pieces, guess)}`, onclick: () => play(guess) },
        codePegs(pieces, guess),
      ),
      el("p", {}, sentence(pieces, reason), figures && el("span", { class: "figure" }, ` ${figures}`)),
    ),
  );
  fill(byId("answer"), !!unsettled && el("p", {}, el("b", {}, unsettled)), ...offers);
  const [{ title, guess }] = suggestions;
  return `${unsettled ?? `${stillPossible(answer)}.`} ${title}: ${spoken(pieces, `{${guess}}`)}.`;
}

/** A phone has room for a repair or two, so the heading leads to them all. @type {(diagnosis: Diagnosis, noun: string, mend: (board: unknown) => unknown) => void} */
function showDiagnosis(diagnosis, noun, mend) {
  function showAll() {
    const choose = (/** @type {unknown} */ board) => {
      dialog("all-repairs").close();
      mend(board);
    };
    fill(byId("all-repairs-list"), el("p", {}, diagnosis.text), ...repairList(diagnosis, choose));
    openDialog("all-repairs");
  }
  const { length } = diagnosis.repairs;
  const all = length > 1 && button(length === 2 ? "Both repairs" : `All ${length} repairs`, showAll);
  const clash = el("div", {}, el("h2", {}, `No ${noun} fits`), el("p", {}, diagnosis.text));
  fill(byId("answer"), el("div", { class: "diagnosis" }, clash, all), ...repairList(diagnosis, mend));
}

/** @param {Pieces} pieces @param {Assistance} answer */
function showCertain(pieces, { certain }) {
  const cell = (/** @type {number} */ slot, /** @type {ColourFacts} */ { slots, colour }) => {
    const [count, remaining] = [slots[slot], certain.reduce((sum, facts) => sum + facts.slots[slot], 0)];
    if (count === remaining) return el("td", { class: "sure" }, codePegs(pieces, [colour]));
    if (!count) return el("td", { class: "never" }, el("span", { role: "img", "aria-label": "no" }, "✕"));
    return el("td", { class: "maybe" }, `${Math.min(99, Math.max(1, Math.round((100 * count) / remaining)))}%`);
  };
  const rows = certain.map(({ colour, slots, least, most }, at) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, codePegs(pieces, [colour])),
      ...slots.map((_, slot) => cell(slot, certain[at])),
      el("td", {}, least === most ? el("b", {}, most ? `${most}` : "none") : `${least}–${most}`),
    ),
  );
  const names = [
    "Colour",
    ...range(pieces.pegs).map((slot) => (pieces.pegs > 5 ? `${slot + 1}` : `Slot ${slot + 1}`)),
    "Pegs",
  ];
  const head = el("tr", {}, ...names.map((name) => el("th", { scope: "col" }, name)));
  fill(byId("certain-table"), el("thead", {}, head), el("tbody", {}, ...rows));
}
