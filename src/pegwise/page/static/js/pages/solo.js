// The first screen: you against a hidden code.
import { confirm, dialog, form, onSubmit } from "../common/dialogs.js";
import { button, byId } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { RulesForm } from "../common/rules-form.js";
import { listen } from "../common/visit.js";
import { subtitleOf } from "../common/words.js";
import { ending, reviewLink } from "../table/endings.js";
import { guessPrompt } from "../table/message.js";
import { Table } from "../table/table.js";

/** @param {URLSearchParams} query */
export function open(query) {
  const table = new Table(stage);
  const { game } = table;
  const rulesForm = new RulesForm(form("rules"), () => game.shown?.setup.rules);
  const repeats = /** @type {HTMLInputElement} */ (byId("repeats"));
  const devious = () => game.shown?.setup.marking === "devious";

  /** @type {(view: View) => import("../table/table.js").Scene} */
  function stage(view) {
    byId("subtitle").textContent = subtitleOf(view);
    byId("best").hidden = !view.best;
    byId("best-figure").textContent = String(view.best);
    repeats.checked = view.setup.rules.repeats;
    if (view.phase !== "over") return { prompt: guessPrompt(view) };
    return { card: ending(view, [...reviewLink(view), button("New game", () => attempt(start), "primary")]) };
  }

  /** Start a game like this one but for the changes, asking first if this one is under way. @param {Partial<NewSolo>} changes */
  async function start(changes = {}) {
    const { id, phase, round, setup } = game.view;
    const underWay = phase !== "over" && round.rows.length > 0;
    const warning = "That gives up this game and starts a new one.";
    if (underWay && !(await confirm("Change the rules?", warning, "Start a new game"))) return false;
    const wanted = { kind: "solo", rules: setup.rules, devious: devious(), give_up: id, ...changes };
    await game.next(wanted, { chosen: Object.keys(changes).length > 0 });
    return true;
  }

  repeats.addEventListener("change", async () => {
    const wanted = repeats.checked;
    await attempt(() => start({ repeats: wanted }));
    game.redraw();
  });
  listen(dialog("rules-dialog"), "opening", () => {
    form("rules").devious.checked = devious();
  });
  onSubmit(form("rules"), async () => start({ rules: await rulesForm.read(), devious: form("rules").devious.checked }));
  table.waitFor(game.open("solo", query));
}
