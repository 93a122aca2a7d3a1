// The card that takes the place of the controls: between turns, and at the end.
import { sentence, spoken } from "../board/pegs.js";
import { byId, el, focusIsLost, refill } from "../common/dom.js";

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} [text] the coach's words, which may hold codes
 * @property {string} [plain] words shown exactly as they are, such as players' names
 * @property {(HTMLElement | false | undefined)[]} [body]
 * @property {HTMLElement[]} [actions]
 */

export class CardPanel {
  #panel = byId("card");
  #title = "";

  /** @param {() => void} passFocus called when a card that had the focus goes */
  constructor(passFocus) {
    this.passFocus = passFocus;
  }

  /** @param {View} view @param {Card | undefined} card @returns {string[]} what there is to announce */
  show({ id, version, pieces }, card) {
    const panel = this.#panel;
    const changed = (card?.title ?? "") !== this.#title;
    const hadFocus = panel.contains(document.activeElement);
    this.#title = card?.title ?? "";
    panel.hidden = !card;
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
    return [`${card.title}.`, spoken(pieces, card.text ?? ""), card.plain ?? ""];
  }
}
