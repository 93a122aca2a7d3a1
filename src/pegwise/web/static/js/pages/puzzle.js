// Rows that leave exactly one code.
import { post, request } from "../api.js";
import { button, byId } from "../dom.js";
import { Table } from "../table.js";
import { complain } from "../voice.js";
import { counted } from "../words.js";

const table = new Table(stage);
const difficulty = /** @type {HTMLSelectElement} */ (byId("difficulty"));

/** @type {(view: View) => import("../table.js").Scene} */
function stage(view) {
  const { round, setup } = view;
  const tries = round.rows.length - setup.given;
  byId("subtitle").textContent = view.title;
  difficulty.value = setup.difficulty ?? "";
  if (view.phase !== "over") {
    const left = counted(setup.rules.rows - round.rows.length, "try", "tries");
    return { prompt: tries ? `Not that one. ${left} left.` : "Exactly one code fits these rows. Which?" };
  }
  const actions = [button("Next puzzle", start, "primary")];
  if (round.outcome !== "broken")
    return { card: { title: "Not this time", text: `The code was {${round.secret}}`, actions } };
  const how = tries === 1 ? "At the first try" : `In ${tries} tries`;
  return { card: { title: "Solved", text: `${how}, ${view.assisted ? "with" : "without"} hints.`, actions } };
}

const start = () =>
  post("/games", { kind: "puzzle", difficulty: difficulty.value }).then((view) => table.game.load(view), complain);

// Its list would be the answer.
byId("counter").toggleAttribute("disabled", true);
difficulty.onchange = start;
byId("another").onclick = start;

try {
  const [latest] = await request("/games?kind=puzzle");
  if (latest) table.game.load(latest);
  else await start();
} catch (error) {
  complain(error);
}
