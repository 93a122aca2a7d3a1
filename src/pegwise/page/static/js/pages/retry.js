// A second try at one row, graded as the first was.

import { get } from "../common/api.js";
import { button, byId } from "../common/dom.js";
import { reviewAddress } from "../common/router.js";
import { withFigures } from "../common/words.js";
import { ending, reviewLink } from "../table/endings.js";
import { Lookup } from "../table/lookup.js";
import { guessPrompt } from "../table/message.js";
import { Table } from "../table/table.js";
import { shortOfRows, verdictOf } from "./review/rows.js";

/** Two guesses whose harm is closer than this, in guesses, are as good as each other. */
const ALIKE = 0.02;

/** @param {number} harm @param {number} first */
function compared(harm, first) {
  if (Math.abs(harm - first) < ALIKE) return "The same as your first try";
  return `${harm < first ? "Better" : "Worse"} than your first try`;
}

/** @param {URLSearchParams} query */
export function open(query) {
  const table = new Table(stage);
  /** @type {Lookup<Reviewed>} */
  const grades = new Lookup(() => table.game.redraw());
  /** The latest row whose grade the player has moved on from. */
  let seen = 0;

  /** @type {(view: View) => import("../table/table.js").Scene} */
  function stage(view) {
    const [played, { given }] = [view.round.rows.length, view.setup];
    byId("subtitle").textContent = view.title;
    const grade = played > given ? gradeOf(view) : null;
    if (view.phase === "over") {
      const card = ending(view, reviewLink(view));
      const code = view.round.outcome === "broken" ? "" : card.text;
      return {
        card: { ...card, text: grade?.text ? `${code} ${grade.title}. ${grade.text}` : code, body: grade?.body },
      };
    }
    if (!grade) return { prompt: `Find a better guess for row ${given + 1}. Luck does not count.` };
    if (seen === played) return { prompt: guessPrompt(view) };
    const playOn = () => {
      seen = played;
      table.game.redraw();
    };
    return { card: { ...grade, actions: [button("Play on", playOn, "primary")] } };
  }

  /** @type {(view: View) => import("../table/table.js").Card} */
  function gradeOf({ round, setup, keys }) {
    const rows = round.rows.length;
    const { value, failed } = grades.get(`${rows}/${keys}`, () => get(`${table.game.path}/review`, { rows }));
    if (!value) return { title: failed ? "No grade yet" : "Grading…", body: [failed] };
    const row = value.review.rows[rows - 1];
    const first = rows === setup.given + 1 ? Number.parseFloat(query.get("first") ?? "") : Number.NaN;
    const reason = row.remarks.find(({ kind }) => kind === "in-time") ?? row.remarks[0];
    // With rows short, the cost is not what was judged.
    const text = withFigures(reason.text, shortOfRows(row) ? "" : `It cost ${row.shown_loss.toFixed(2)} of a guess.`);
    if (Number.isNaN(first)) return { title: verdictOf(row), text };
    return { title: compared(row.harm, first), text: `${verdictOf(row)}. ${text}` };
  }

  const from = query.get("from");
  byId("back").hidden = !from;
  byId("back").setAttribute("href", reviewAddress(from ?? "", query.get("round") ?? 0));
  table.waitFor(table.game.openById("retry", query.get("game") ?? "-"));
}
