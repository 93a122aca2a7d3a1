// The parts of a card that send a game by link to the friend: the player's name, and the buttons.
import { button, el } from "../common/dom.js";
import { pageData } from "../common/page-data.js";
import { send, showToCopy, siteFor } from "../common/sending.js";
import { changeSettings, settings } from "../common/settings.js";

/** What goes with the link. @type {(kind: string, over: boolean) => string} */
export function coveringWords(kind, over) {
  if (kind === "match")
    return over ? "Our match of Mastermind is over. See the result:" : "Your turn in our match of Mastermind:";
  return kind === "friend" ? "I have set you a code. Can you break it?" : "I have played your code. See how I did:";
}

/** @param {import("./game.js").Game} game @param {string} label of the main button */
export function sendingParts(game, label) {
  const { setup, seats } = game.view;
  const signed = () => game.view.setup.seats[seats[0]].name;
  const value = pageData.unnamed.includes(signed()) ? settings.name : signed();
  const onkeydown = (/** @type {KeyboardEvent} */ { key, isComposing }) =>
    key === "Enter" && !isComposing && main.click();
  const field = el("input", { id: "own-name", value, autocomplete: "nickname", enterkeyhint: "send", onkeydown });

  /** @param {typeof showToCopy} deliver */
  async function signAnd(deliver) {
    const name = field.value.trim();
    if (name && name !== signed() && !(await game.move({ type: "sign", name }))) return;
    if (name && name !== settings.name) changeSettings({ name });
    deliver(coveringWords(setup.kind, game.view.phase === "over"), game.view);
  }

  const main = button(label, () => signAnd(send), "primary");
  const otherwise = "share" in navigator && siteFor(game.view) ? [button("Copy or QR", () => signAnd(showToCopy))] : [];
  const hidden = setup.kind === "match" && !pageData.unnamed.includes(signed());
  return {
    nameField: el("label", { class: "field signature", hidden }, "Your name", field),
    buttons: [...otherwise, main],
  };
}
