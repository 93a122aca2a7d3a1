// The first screen: you against a hidden code.
import { post, request } from "../api.js";
import { confirm, form, onSubmit } from "../dialogs.js";
import { button, byId } from "../dom.js";
import { RulesForm } from "../rules-form.js";
import { Table } from "../table.js";
import { complain } from "../voice.js";
import { counted, guesses } from "../words.js";

const table = new Table(stage);
const rulesForm = new RulesForm(form("rules"));
const repeats = /** @type {HTMLInputElement} */ (byId("repeats"));

/** @type {(view: View) => import("../table.js").Scene} */
function stage(view) {
  const { rules } = view.setup;
  byId("subtitle").textContent = view.title + (view.assisted ? " · assisted" : "");
  byId("best-figure").textContent = String(view.best ?? "–");
  repeats.checked = rules.repeats;
  if (view.phase === "over") return { card: ending(view) };
  const left = rules.rows - view.round.rows.length;
  if (!view.round.rows.length) return { prompt: `Tap, drag or type ${rules.pegs} pegs to make your first guess.` };
  return { prompt: left === 1 ? "This is your last row." : `${counted(left, "row")} left.` };
}

/** @type {(view: View) => import("../table.js").Card} */
function ending({ round, new_best, best, assisted, setup }) {
  const actions = [button("New game", () => start(setup.rules).catch(complain), "primary")];
  if (round.outcome !== "broken") {
    return {
      title: round.outcome === "resigned" ? "You gave up" : "Out of rows",
      text: `The code was {${round.secret}}`,
      actions,
    };
  }
  const standing = new_best ? "A new best score!" : `Your best is ${guesses(best ?? 0)}.`;
  return {
    title: `Broken in ${guesses(round.rows.length)}`,
    text: assisted ? "An assisted game sets no best score." : standing,
    actions,
  };
}

/** Start a game, asking first if one is under way. @param {Rules} rules */
async function start(rules, devious = table.game.view.setup.marking === "devious") {
  const { id, phase, round } = table.game.view;
  const underWay = phase !== "over" && round.rows.length > 0;
  if (
    underWay &&
    !(await confirm("Change the rules?", "That gives up this game and starts a new one.", "Start a new game"))
  ) {
    return false;
  }
  table.game.load(await post("/games", { kind: "solo", rules, devious, give_up: id }));
  rulesForm.show(rules);
  return true;
}

repeats.addEventListener("change", async () => {
  const { rules } = table.game.view.setup;
  await start({ ...rules, repeats: repeats.checked, distinct_guesses: false }).catch(complain);
  repeats.checked = table.game.view.setup.rules.repeats;
});
onSubmit(form("rules"), () => start(rulesForm.read(), form("rules").devious.checked));

try {
  const [latest] = await request("/games?kind=solo");
  table.game.load(latest ?? (await post("/games", { kind: "solo" })));
  rulesForm.show(table.game.view.setup.rules);
  form("rules").devious.checked = table.game.view.setup.marking === "devious";
} catch (error) {
  complain(error);
}
