// A code that a friend has set, or one from a seed. A seed's address holds it and the rules, so a friend gets the same.

import { get, post } from "../common/api.js";
import { form, onSubmit } from "../common/dialogs.js";
import { button, byId, el, fill, link } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { gameAddress, go, rename } from "../common/router.js";
import { RulesForm } from "../common/rules-form.js";
import { subtitleOf } from "../common/words.js";
import { sendingParts } from "../table/by-link.js";
import { ending, reviewLink, share } from "../table/endings.js";
import { guessPrompt } from "../table/message.js";
import { Table } from "../table/table.js";
import { LINK, openPasted } from "./links.js";

/** @typedef {import("../table/table.js").Scene} Scene */

/** @type {(view: View) => Scene} */
function fromASeed(view) {
  fill(byId("subtitle"), el("span", { class: "figure" }, `${view.setup.seed} · `), subtitleOf(view));
  if (view.phase === "over")
    return { card: ending(view, [...reviewLink(view), button("Share", () => share(view), "primary")]) };
  const first = "Send a friend the link, and you both get this code. Who finds it in fewer guesses?";
  return { prompt: view.round.rows.length ? guessPrompt(view) : first };
}

/** @type {(view: View, game: import("../table/game.js").Game) => Scene} */
function fromAFriend(view, game) {
  const who = view.setup.seats[0].name;
  byId("heading").textContent = `${who} has set you a code`;
  byId("subtitle").textContent = subtitleOf(view);
  if (view.phase === "over") {
    const { nameField, buttons } = sendingParts(game, "Send a reply");
    return { card: ending(view, [...reviewLink(view), ...buttons], nameField) };
  }
  return view.round.rows.length
    ? { prompt: guessPrompt(view) }
    : { who, prompt: " has set you a code. Tap colours to make your first guess." };
}

/** @param {URLSearchParams} query */
export function open(query) {
  /** @type {Table} */
  const table = new Table((view) => {
    const byLink = !!view.setup.by_link;
    byId("table").classList.toggle("by-link", byLink);
    fill(byId("in-return"), byLink && view.phase === "over" && link("Set one back", "friend", "gauge"));
    return byLink ? fromAFriend(view, table.game) : fromASeed(view);
  });
  const { game } = table;
  const seeded = form("seeded");
  const rulesForm = new RulesForm(seeded, () => game.shown?.setup.rules);

  /** A friend's result may be of a daily code. @param {View} view */
  function begin(view) {
    if (!view.link || view.setup.kind === "daily") return go(gameAddress(view.setup.kind, view.id));
    rename(view.link);
    game.load(view);
  }

  async function find() {
    if (query.has("seed")) return post("/challenges", { text: location.href });
    const [latest] = await get("/games", { kind: "challenge" });
    return latest?.setup.seed ? latest : post("/games", { kind: "challenge" });
  }

  byId("send").onclick = () => game.shown && share(game.shown);
  onSubmit(seeded, async () => {
    const [text, rules] = [seeded.seed.value.trim(), await rulesForm.read()];
    if (LINK.test(text) || /\?day=|^Pegwise daily/.test(text)) return openPasted(text);
    const view = await (text
      ? post("/challenges", { text, rules, again: true })
      : post("/games", { kind: "challenge", rules }));
    seeded.seed.value = "";
    begin(view);
  });
  const id = query.get("game");
  table.waitFor(id ? game.openById("challenge", id) : attempt(async () => begin(await find())));
}
