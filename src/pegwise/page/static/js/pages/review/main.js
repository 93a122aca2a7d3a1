// A finished round, row by row as the grades come in.
import { codePegs, keyPegs, sentence } from "../../board/pegs.js";
import { get, post } from "../../common/api.js";
import { gameChart } from "../../common/charts.js";
import { openDialog } from "../../common/dialogs.js";
import { button, byId, el, fill, link } from "../../common/dom.js";
import { announce, attempt, failure } from "../../common/notices.js";
import { gameAddress, go } from "../../common/router.js";
import { onKeyColourChange } from "../../common/settings.js";
import { withFigures } from "../../common/words.js";
import { leaveIfMissing } from "../../table/game.js";
import { explainClue, reviewedRow } from "./rows.js";

/** @param {Reviewed} reviewed */
function sumUp({ review: { takeaway, headline, summary, expert }, habit, pieces, secret }) {
  byId("takeaway").textContent = takeaway || summary;
  byId("headline").textContent = habit ? headline : "";
  byId("summary").textContent = summary;
  fill(
    byId("mend"),
    habit && link("Practise this", `drill?name=${habit.drill}`, "primary"),
    habit && link("The lesson", `learn?lesson=${habit.lesson}`),
  );
  fill(byId("secret"), secret && sentence(pieces, `The code was {${secret}}`));
  byId("expert").hidden = !expert.length;
  const rows = expert.map(([guess, clue]) => el("li", {}, codePegs(pieces, guess), keyPegs(pieces, clue)));
  fill(byId("expert-rows"), ...rows);
  announce(withFigures(`${takeaway} ${headline}`, summary));
}

/** @param {URLSearchParams} query */
export function open(query) {
  const [game, round] = [query.get("game") ?? "-", query.get("round") ?? "0"];
  const path = `/games/${encodeURIComponent(game)}`;
  /** A friend's reply is not a saved game. */
  const reply = location.hash;
  let loads = 0;

  /** @param {number} row @param {RowReview} first */
  async function tryAgain(row, first) {
    const retry = await post("/games", { kind: "retry", game, round: Number(round), row });
    const address = new URLSearchParams({ game: retry.id, from: game, round });
    address.set("first", first.harm.toFixed(3));
    go(`retry?${address}`);
  }

  /** @param {Reviewed} reviewed @param {number} index */
  function addRow(reviewed, index) {
    const { pieces, review, secret } = reviewed;
    const row = review.rows[index];
    const why = () => {
      fill(byId("why-body"), ...explainClue(reviewed, index));
      openDialog("why");
    };
    const again =
      !reply &&
      row.habit &&
      !pieces.letters &&
      index < pieces.rows &&
      button("Try again", () => attempt(() => tryAgain(index + 1, row)), "primary");
    byId("rows").parentElement?.style.setProperty("--pegs", String(pieces.pegs));
    byId("rows").append(reviewedRow(pieces, row, index + 1, [again, secret && button("Why this clue?", why)]));
    fill(byId("field"), gameChart(review));
  }

  /** Goes on from the rows that are on show, until it is called again. */
  async function addRows() {
    const asked = ++loads;
    /** @type {View | undefined} */
    const view = reply ? undefined : await get(path).catch(leaveIfMissing);
    byId("back").setAttribute("href", view ? gameAddress(view.setup.kind, view.id) : `reply${reply}`);
    for (let rows = byId("rows").children.length + 1; ; rows++) {
      /** @type {Reviewed} */
      const reviewed = await (reply
        ? post("/replies/review", { text: reply, rows })
        : get(`${path}/review`, { round, rows }));
      if (asked !== loads) return;
      const { length } = reviewed.review;
      if (length) addRow(reviewed, rows - 1);
      if (rows >= length) return sumUp(reviewed);
      byId("takeaway").textContent = `Row ${rows} of ${length}…`;
    }
  }

  function load() {
    fill(byId("takeaway"), "Looking at the game.");
    addRows().catch((error) => fill(byId("takeaway"), failure(error, load)));
  }

  if (history.state?.from === "history") byId("back").after(button("Back to History", () => history.back()));
  byId("back").hidden = history.state?.from === "history";
  onKeyColourChange(() => {
    fill(byId("rows"));
    load();
  });
  load();
}
