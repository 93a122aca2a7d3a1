// What the assistant says: the guesses to try or the repairs, and what is certain.
import { byId, el, fill, range } from "../dom.js";
import { codePegs, codeWords, sentence, spoken } from "../pegs.js";
import { repairList } from "../repairs.js";
import { stillPossible, worded } from "../words.js";

/**
 * @param {Rules} rules
 * @param {Assistance} answer
 * @param {{play: (guess: Code) => unknown, mend: (board: BoardState) => unknown}} actions
 * @returns {string} the same, to be spoken
 */
export function showAnswer(rules, answer, { play, mend }) {
  const { diagnosis, suggestions, remaining } = answer;
  showCertain(rules, answer);
  if (diagnosis) {
    const text = worded(diagnosis.text);
    fill(byId("answer"), el("h2", {}, "No code fits"), el("p", {}, text), ...repairList(diagnosis, mend));
    return `No code fits. ${text} ${worded(diagnosis.repairs[0]?.text ?? "")}`;
  }
  const offers = suggestions.map(({ title, guess, reason }) =>
    el(
      "div",
      { class: "suggestion" },
      el("h2", {}, title),
      el(
        "button",
        { "aria-label": `Play ${codeWords(rules, guess)}`, onclick: () => play(guess) },
        codePegs(rules, guess),
      ),
      el("p", {}, sentence(rules, reason)),
    ),
  );
  byId("answer").style.setProperty("--pegs", String(rules.pegs));
  fill(byId("answer"), ...offers);
  const [{ title, guess }] = suggestions;
  return `${stillPossible(remaining)}. ${title}: ${spoken(rules, `{${guess}}`)}.`;
}

/** @param {Rules} rules @param {Assistance} answer */
function showCertain(rules, { certain, remaining }) {
  const cell = (/** @type {number} */ count, /** @type {number} */ colour) => {
    if (count === remaining) return el("td", { class: "sure" }, codePegs(rules, [colour]));
    if (!count) return el("td", { class: "never" }, el("span", { role: "img", "aria-label": "no" }, "✕"));
    return el("td", { class: "maybe" }, `${Math.min(99, Math.max(1, Math.round((100 * count) / remaining)))}%`);
  };
  const rows = certain.map(({ colour, slots, least, most }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, codePegs(rules, [colour])),
      ...slots.map((count) => cell(count, colour)),
      el("td", {}, least === most ? el("b", {}, most ? `${most}` : "none") : `${least}–${most}`),
    ),
  );
  const names = [
    "Colour",
    ...range(rules.pegs).map((slot) => (rules.pegs > 5 ? `${slot + 1}` : `Slot ${slot + 1}`)),
    "Pegs",
  ];
  const head = el("tr", {}, ...names.map((name) => el("th", { scope: "col" }, name)));
  fill(byId("certain-table"), el("thead", {}, head), el("tbody", {}, ...rows));
  byId("certain").hidden = !certain.length;
}
