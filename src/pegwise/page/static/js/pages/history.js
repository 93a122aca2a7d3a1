// Games of every kind, each a link to go on with it or to look back at it; and the statistics.

import { get, getFile, post, reviewSome } from "../common/api.js";
import { lineChart } from "../common/charts.js";
import { button, byId, el, fill, icon, range, refill, saveFile, svg } from "../common/dom.js";
import { announce, attempt, dismiss } from "../common/notices.js";
import { gameAddress, keepForBack, reviewAddress } from "../common/router.js";
import { send } from "../common/sending.js";
import { elsewhere } from "../common/tabs.js";
import { listen } from "../common/visit.js";
import { dayInWords, figure } from "../common/words.js";
import { coveringWords } from "../table/by-link.js";
import { facts } from "./review/rows.js";

/** These have more to show when they are over than a review of one round. */
const SHOWN_ON_THEIR_OWN_PAGE = ["match", "puzzle", "assist", "maker", "friend"];

/** The board's last few rows, as dots. @param {ListedGame} game */
function thumbnail({ pieces, rows }) {
  const step = Math.min(11, 46 / pieces.pegs);
  const dots = range(5).flatMap((row) =>
    range(pieces.pegs).map((slot) => {
      const look = pieces.palette.find(({ colour }) => colour && colour === rows[row]?.[slot])?.look;
      const fill = look?.is_a_picture ? look.edge : (look?.fill ?? "#0006");
      const cx = 27 + (slot - (pieces.pegs - 1) / 2) * step;
      return svg("circle", { cx, cy: 9 + row * 11, r: step * (look ? 0.42 : 0.18), fill });
    }),
  );
  return svg("svg", { class: "thumbnail", viewBox: "0 0 54 62", "aria-hidden": "true" }, ...dots);
}

/** @param {ListedGame} game @param {() => unknown} changed told when it has been deleted, or restored */
function entry(game, changed) {
  const { id, kind, name, title, state, played, over } = game;
  const href =
    over && !game.link && !SHOWN_ON_THEIR_OWN_PAGE.includes(kind) ? reviewAddress(id) : gameAddress(kind, id);
  const date = new Date(played);
  const when = `${dayInWords(date)}, ${date.toLocaleTimeString(undefined, { timeStyle: "short" })}`;
  const details = [el("small", {}, `${name} · ${title}`), el("small", {}, el("time", { datetime: played }, when))];
  const item = el("li");

  /** @param {"deletion" | "restoration"} action */
  const change = (action) => () =>
    attempt(async () => {
      await post(`/games/${id}/${action}`);
      show(action === "deletion");
      item.querySelector("button")?.focus();
      announce(action === "deletion" ? "Deleted." : "Restored.");
      changed();
    });

  /** A deleted game keeps its place, so that the next one does not come under the finger. @param {boolean} deleted */
  function show(deleted) {
    item.classList.toggle("deleted", deleted);
    if (deleted)
      return fill(item, el("p", { class: "muted" }, `Deleted: ${state}`), button("Undo", change("restoration")));
    fill(
      item,
      el("a", { href, "data-game": id }, thumbnail(game), el("span", {}, el("b", {}, state), ...details)),
      game.link &&
        el(
          "button",
          {
            "aria-label": `Send the link again: ${state}, ${when}`,
            title: "Send the link again",
            onclick: () => send(coveringWords(kind, over), game),
          },
          icon("send"),
        ),
      el(
        "button",
        { "aria-label": `Delete: ${state}, ${when}`, title: "Delete", onclick: change("deletion") },
        icon("clear"),
      ),
    );
  }

  show(false);
  return item;
}

async function exportGames() {
  const file = await getFile("/history");
  saveFile(file, "pegwise-history.json");
  // The first line says what the file holds. The rest may be too large to read here.
  const [heading] = (await file.slice(0, 2000).text()).split(",\n");
  report(JSON.parse(`${heading}}`).summary);
}

/** @param {string} summary */
function report(summary) {
  fill(byId("imported"), summary);
  announce(summary);
}

export function open() {
  /** Counts the requests for games, so that only the latest answer is shown. */
  let lists = 0;

  let pages = 0;

  /** @param {string | null} after the page before, or null to begin again @returns {Promise<string | null>} the next page */
  async function listGames(after = null) {
    const asked = ++lists;
    /** @type {GameList} */
    const { games, next, hidden } = await get("/history/games", { after });
    if (asked !== lists) return null;
    pages = after ? pages + 1 : 1;
    keepForBack({ pages });
    for (const [id, over] of /** @type {const} */ ([
      ["unfinished", false],
      ["finished", true],
    ])) {
      const list = byId(`${id}-list`);
      if (!after) fill(list);
      list.append(...games.filter((game) => game.over === over).map((game) => entry(game, recount)));
      byId(id).hidden = !list.children.length;
      if (list.children.length) list.after(byId("older"));
    }
    byId("older").hidden = !next;
    byId("older").onclick = () => attempt(() => listGames(next));
    byId("empty").hidden = Boolean(after) || games.length > 0;
    byId("hidden-games").textContent = hidden;
    return next;
  }

  /** As many pages as were on show when the player left. */
  async function listAsBefore() {
    const wanted = history.state?.pages ?? 1;
    let next = await listGames();
    while (next && pages < wanted) next = await listGames(next);
  }

  /** The statistics keep their room, so that the list below them does not move under the finger. */
  function recount() {
    byId("records").style.minHeight = `${byId("records").offsetHeight}px`;
    showRecords().catch(() => {});
  }

  async function showRecords() {
    /** @type {Statistics} */
    const { records, puzzles } = await get("/statistics");
    refill(byId("records"), [records, puzzles], () => [...records.map(recordPanel), ...puzzles.map(puzzlePanel)]);
    byId("statistics").hidden &&= !records.length && !puzzles.length;
  }

  async function load() {
    await Promise.all([listAsBefore(), showRecords()]);
    attempt(async () => {
      while (await reviewSome());
      await showRecords();
    });
  }

  /** @param {File} file */
  async function importGames(file) {
    const outcome = byId("imported");
    fill(outcome, "Importing…");
    dismiss();
    /** @type {Imported} */
    const { summary } = await post("/history", file).finally(() => fill(outcome));
    report(summary);
    // The settings may have come with the games.
    elsewhere.dispatchEvent(new Event("return"));
    attempt(load);
  }

  const picker = /** @type {HTMLInputElement} */ (byId("history-file"));
  byId("export").onclick = () => attempt(exportGames);
  byId("import").onclick = () => picker.click();
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (file) attempt(() => importGames(file)).then(() => picker.form?.reset());
  };
  // Someone who has paged down keeps their place, and someone who has deleted a game keeps their Undo.
  const mustStayPut = () => scrollY >= innerHeight || document.querySelector(".deleted");
  const catchUp = () => mustStayPut() || Promise.all([listGames(), showRecords()]).catch(() => {});
  listen(elsewhere, "game", catchUp);
  listen(elsewhere, "return", catchUp);
  return attempt(load);
}

/** @param {number[]} counts */
function distribution(counts) {
  const rows = counts.map((count, index) => {
    const bar = el("span", { class: !count && "none" }, figure(count));
    bar.style.width = `${(100 * count) / Math.max(...counts)}%`;
    return el("tr", {}, el("th", { scope: "row" }, `${index + 1}`), el("td", {}, bar));
  });
  const table = el("table", { class: "distribution", "aria-label": "Games won in each number of guesses" }, ...rows);
  return el("div", {}, el("h3", {}, "Guesses to win"), table);
}

/** @param {number[]} costs */
function costChart(costs) {
  const figures = costs.map((cost) => cost.toFixed(1));
  const label = `From the oldest game to the latest: ${figures.join(", ")}.`;
  if (costs.length < 2) return el("p", {}, `With luck taken out, your choices cost ${figures[0]} guesses.`);
  const most = Math.max(0.5, ...costs);
  return el(
    "div",
    {},
    el("h3", {}, "Guesses lost to your choices in each game, with luck taken out"),
    lineChart(
      costs.map((cost) => cost / most),
      { label, above: figures },
    ),
  );
}

/** Those that have nothing to count yet are left out. @param {PlayerRecord} record */
function figuresOf({ played, won, best, mean, streak, longest_streak: longest, assisted }) {
  return facts(
    [
      played > 0 && ["won", `${figure(won)} of ${figure(played)}`],
      best !== null && ["best score", `${best}`],
      mean !== null && won > 1 && ["guesses on average", mean.toFixed(2)],
      streak > 1 && ["streak", figure(streak)],
      longest > Math.max(1, streak) && ["longest streak", figure(longest)],
      assisted > 0 && ["assisted", figure(assisted)],
    ],
    "large",
  );
}

/** @param {PlayerRecord} record @param {number} place only the first is open */
function recordPanel(record, place) {
  const { trend, costliest } = record;
  return el(
    "details",
    { class: "panel", open: place === 0 },
    el("summary", {}, record.title),
    figuresOf(record),
    el(
      "div",
      {},
      record.won > 0 && distribution(record.distribution),
      record.costs.length > 0 && el("div", { class: "figure" }, costChart(record.costs)),
    ),
    record.costs.length > 0 && el("p", { class: !trend.direction && "figure" }, trend.text),
    costliest &&
      el(
        "p",
        {},
        `Your costliest habit is ${costliest.name}. `,
        el("span", { class: "figure" }, `${costliest.evidence} `),
        el("a", { href: "learn" }, "Practise"),
      ),
  );
}

/** @param {PuzzleRecord} record */
function puzzlePanel({ title, played, solved, clean }) {
  /** @type {[string, string][]} */
  const figures = [
    ["solved", `${figure(solved)} of ${figure(played)}`],
    ["at the first try, without hints", figure(clean)],
  ];
  return el("details", { class: "panel", open: true }, el("summary", {}, title), facts(figures, "large"));
}
