// You make the code, and the computer breaks it.
import { post, request } from "../api.js";
import { confirm, dialog, form, onSubmit } from "../dialogs.js";
import { button, byId, el, fill } from "../dom.js";
import { reviewLink } from "../endings.js";
import { ownCode } from "../own-code.js";
import { codePegs, keyPegs, sentence } from "../pegs.js";
import { repairList } from "../repairs.js";
import { RulesForm } from "../rules-form.js";
import { Table } from "../table.js";
import { complain } from "../voice.js";
import { guesses } from "../words.js";

const table = new Table(stage);
const rulesForm = new RulesForm(form("rules"));
const level = /** @type {HTMLSelectElement} */ (byId("level"));
const inMind = /** @type {HTMLInputElement} */ (byId("in-mind"));
const undo = () => button("Undo", () => table.game.move({ type: "undo" }));

/** @type {(view: View) => import("../table.js").Scene} */
function stage(view) {
  const { round, setup, phase } = view;
  byId("subtitle").textContent = view.title;
  level.value = setup.seats[1].level ?? "";
  inMind.checked = setup.marking === "memory";
  if (!round.remaining) return { card: deadEnd(view) };
  if (phase === "over") return { card: ending(view) };
  if (phase === "hide") return { prompt: "Place your code behind the screen. The computer will not look." };
  if (phase === "mark") {
    const first = round.rows.length ? "" : "Think of a code, and mark this guess. ";
    return { prompt: first + round.waiting_reason, marking: round.rows.length ? [undo()] : [] };
  }
  const last = inMind.checked ? undefined : round.rows.at(-1);
  return { prompt: last ? `{${last.guess}} ${last.reason}` : "The computer is choosing.", secret: ownCode(table.game) };
}

/** @type {{asked: string, diagnosis?: Diagnosis}} */
let examined = { asked: "" };

/** @type {(view: View) => import("../table.js").Card} */
function deadEnd({ id, version }) {
  if (examined.asked !== `${id}/${version}`) {
    const current = { asked: `${id}/${version}` };
    examined = current;
    request(`${table.game.path}/assistance`).then(({ diagnosis }) => {
      Object.assign(current, { diagnosis });
      table.game.redraw();
    }, complain);
  }
  const { diagnosis } = examined;
  return {
    title: diagnosis ? "No code fits" : "Checking the clues",
    text: diagnosis?.text ?? "No code fits them all.",
    body: diagnosis && repairList(diagnosis, (board) => table.game.move({ type: "amend", board })),
    actions: [undo()],
  };
}

/** @type {(view: View) => import("../table.js").Card} */
function ending(view) {
  const { round, setup } = view;
  const broken = round.outcome === "broken";
  return {
    title: broken ? `Broken in ${guesses(round.rows.length)}` : "Your code held",
    text: broken ? `The computer found {${round.secret}}` : "The computer ran out of rows.",
    actions: [
      ...(setup.marking === "memory" ? [undo()] : []),
      button("Why these guesses?", showReasons),
      ...reviewLink(view),
      button("New game", () => start().catch(complain), "primary"),
    ],
  };
}

function showReasons() {
  const { round, setup } = table.game.view;
  const item = (/** @type {RowView} */ { guess, black, white, reason }) =>
    el(
      "li",
      {},
      codePegs(setup.rules, guess),
      keyPegs(setup.rules, [black, white]),
      el("p", {}, sentence(setup.rules, reason)),
    );
  fill(byId("reasons-list"), ...round.rows.map(item));
  dialog("reasons").showModal();
}

async function start(rules = table.game.view.setup.rules) {
  const wanted = { kind: "maker", rules, level: level.value, in_mind: inMind.checked };
  const { phase, round } = table.game.view;
  const underWay = phase !== "over" && round.rows.length > 0;
  if (underWay && !(await confirm("Start again?", "That leaves this game for a new one.", "Start a new game"))) {
    table.game.redraw();
    return false;
  }
  table.game.load(await post("/games", wanted));
  return true;
}

for (const choice of [level, inMind]) {
  choice.addEventListener("change", () => start().catch(complain));
}
onSubmit(form("rules"), () => start(rulesForm.read()));

try {
  const [latest] = await request("/games?kind=maker");
  table.game.load(latest ?? (await post("/games", { kind: "maker" })));
  rulesForm.show(table.game.view.setup.rules);
} catch (error) {
  complain(error);
}
