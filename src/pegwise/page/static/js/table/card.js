// The card that takes the place of the controls: between turns, and at the end.
import { peg, sentence, spoken } from "../board/pegs.js";
import { byId, el, focusIsLost, range, refill } from "../common/dom.js";

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {boolean} [won] it tells of the reader's win
 * @property {string} [text] the coach's words, which may hold codes
 * @property {string} [plain] words shown exactly as they are, such as players' names
 * @property {(HTMLElement | false | undefined)[]} [body]
 * @property {HTMLElement[]} [actions]
 */

/** Shower the page with a code's pegs. @param {Pieces} pieces @param {Code} code */
function celebrate(pieces, code) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pegs = range(32).map((nth) => peg(pieces, code[nth % code.length]));
  const shower = el("div", { class: "confetti" }, ...pegs);
  byId("page").append(shower);
  const around = (/** @type {number} */ spread) => (Math.random() - 0.5) * spread;
  const falls = pegs.map((each) => {
    each.style.left = `${50 + around(100)}%`;
    const to = { translate: `${around(160)}px 110vh`, rotate: `${around(900)}deg` };
    return each.animate([to], { duration: 1500 + around(700), delay: 500 + around(600), easing: "ease-in" }).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}

export class CardPanel {
  #panel = byId("card");
  #title = "";

  /** @param {() => void} passFocus called when a card that had the focus goes */
  constructor(passFocus) {
    this.passFocus = passFocus;
  }

  /** @param {View} view @param {View | null} before @param {Card | undefined} card @returns {string[]} what there is to announce */
  show({ id, version, pieces, round }, before, card) {
    const panel = this.#panel;
    const changed = (card?.title ?? "") !== this.#title;
    const hadFocus = panel.contains(document.activeElement);
    this.#title = card?.title ?? "";
    panel.hidden = !card;
    panel.classList.toggle("won", !!card?.won);
    const parts = [...(card?.body ?? []), ...(card?.actions ?? [])].map((part) => (part ? part.outerHTML : ""));
    refill(panel, [id, version, card?.title, card?.text, card?.plain, parts], () => [
      card && el("h2", {}, card.title),
      card?.text && el("p", {}, sentence(pieces, card.text)),
      card?.plain && el("p", {}, card.plain),
      ...(card?.body ?? []),
      card?.actions && el("div", { class: "actions" }, ...card.actions),
    ]);
    if (!card && hadFocus) this.passFocus();
    if (card && (changed || (hadFocus && focusIsLost()))) panel.focus({ preventScroll: true });
    if (!card || !changed) return [];
    if (card.won && before && round.secret) celebrate(pieces, round.secret);
    return [`${card.title}.`, spoken(pieces, card.text ?? ""), card.plain ?? ""];
  }
}
