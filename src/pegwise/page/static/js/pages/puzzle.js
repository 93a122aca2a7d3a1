// Rows that leave exactly one code, to solve here or to print.

import { post } from "../common/api.js";
import { dialog, form, onSubmit } from "../common/dialogs.js";
import { button, byId, el, fill } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { onLeaving } from "../common/visit.js";
import { counted } from "../common/words.js";
import { ending } from "../table/endings.js";
import { Table } from "../table/table.js";
import { workedSolutionButton } from "../table/walkthrough.js";

const FIRST_GRADE = 1;

/** @param {URLSearchParams} query */
export function open(query) {
  const table = new Table(stage);
  const grade = /** @type {HTMLSelectElement} */ (byId("grade"));
  const chosenGrade = () => Number(grade.value) || FIRST_GRADE;

  /** @type {(view: View) => import("../table/table.js").Scene} */
  function stage(view) {
    const { round, setup } = view;
    byId("subtitle").textContent = view.title;
    grade.value = String(setup.grade ?? "");
    const lastTry = round.rows.slice(setup.given).at(-1);
    const cited = lastTry?.breaks ? [lastTry.breaks] : [];
    if (view.phase === "over") {
      const card = ending(view, [workedSolutionButton(table), button("Next puzzle", () => start(), "primary")]);
      if (round.outcome !== "unbroken") return { card };
      return { card: { ...card, text: `${lastTry?.reason} ${card.text}` }, cited };
    }
    if (!lastTry) return { prompt: "Exactly one code fits these rows. Which?" };
    return { prompt: `${lastTry.reason} ${counted(round.rows_left, "try", "tries")} left.`, cited };
  }

  function start(chosen = false) {
    const wanted = { kind: "puzzle", grade: chosenGrade() };
    table.waitFor(attempt(() => table.game.next(wanted, { chosen })).then(() => table.game.redraw()));
  }

  offerSheet(chosenGrade);
  grade.onchange = () => start(true);
  byId("another").onclick = () => start();
  table.waitFor(table.game.open("puzzle", query, { grade: FIRST_GRADE }));
}

/** @param {() => number} gradeOnShow */
function offerSheet(gradeOnShow) {
  const fields = form("sheet");
  const made = byId("sheet-made");
  let address = "";

  function forget() {
    URL.revokeObjectURL(address);
    fill(made);
  }

  async function make() {
    forget();
    fill(made, el("p", { class: "muted" }, "Making the puzzles…"));
    const wanted = { grade: Number(fields.grade.value), count: Number(fields.count.value) };
    /** @type {Sheet} */
    const { html } = await post("/puzzles/sheet", wanted).finally(() => fill(made));
    address = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    // A link, because a browser blocks a window that opens this long after the press.
    const open = el("a", { class: "button primary", href: address, target: "_blank" }, "Open to print");
    fill(made, el("a", { class: "button", href: address, download: "pegwise-puzzles.html" }, "Save"), open);
    open.focus();
    return false;
  }

  dialog("print").addEventListener("opening", () => {
    if (!made.children.length) fields.grade.value = gradeOnShow();
  });
  fields.addEventListener("input", forget);
  onLeaving(forget);
  onSubmit(fields, make);
}
