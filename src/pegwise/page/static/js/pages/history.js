// Games of every kind, each a link to go on with it or to look back at it; and the statistics.

import { get, getFile, post, reviewSome } from "../common/api.js";
import { lineChart } from "../common/charts.js";
import { byId, el, fill, refill } from "../common/dom.js";
import { announce, attempt, dismiss } from "../common/notices.js";
import { gameAddress, reviewAddress } from "../common/router.js";
import { elsewhere } from "../common/tabs.js";
import { listen, onLeaving } from "../common/visit.js";
import { figure } from "../common/words.js";
import { facts } from "./review/rows.js";

/** These have more to show when they are over than a review of one round. */
const SHOWN_ON_THEIR_OWN_PAGE = ["match", "puzzle", "assist", "maker"];

/** @param {ListedGame} game */
function entry({ id, kind, name, title, state, played, over }) {
  const href = over && !SHOWN_ON_THEIR_OWN_PAGE.includes(kind) ? reviewAddress(id) : gameAddress(kind, id);
  const day = el("time", { datetime: played }, new Date(played).toLocaleDateString(undefined, { dateStyle: "medium" }));
  const words = el("span", {}, el("b", {}, state), el("small", {}, `${name} · ${title}`));
  return el("li", {}, el("a", { href, "data-game": id }, words, el("small", {}, day)));
}

async function exportGames() {
  const file = await getFile("/history");
  const href = URL.createObjectURL(file);
  el("a", { href, download: "pegwise-history.json" }).click();
  onLeaving(() => URL.revokeObjectURL(href));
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

  /** @param {string | null} after the page before, or null to begin again */
  async function listGames(after = null) {
    const asked = ++lists;
    /** @type {GameList} */
    const { games, next, hidden } = await get("/history/games", { after });
    if (asked !== lists) return;
    for (const [id, over] of /** @type {const} */ ([
      ["unfinished", false],
      ["finished", true],
    ])) {
      const list = byId(`${id}-list`);
      if (!after) fill(list);
      list.append(...games.filter((game) => game.over === over).map(entry));
      byId(id).hidden = !list.children.length;
      if (list.children.length) list.after(byId("older"));
    }
    byId("older").hidden = !next;
    byId("older").onclick = () => attempt(() => listGames(next));
    byId("empty").hidden = Boolean(after) || games.length > 0;
    byId("hidden-games").textContent = hidden;
  }

  async function showRecords() {
    /** @type {Statistics} */
    const { records, puzzles } = await get("/statistics");
    refill(byId("records"), [records, puzzles], () => [...records.map(recordPanel), ...puzzles.map(puzzlePanel)]);
    byId("statistics").hidden = !records.length && !puzzles.length;
  }

  async function load() {
    await Promise.all([listGames(), showRecords()]);
    while (await reviewSome());
    await showRecords();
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
  // Someone who has paged down keeps their place.
  const catchUp = () => scrollY < innerHeight && Promise.all([listGames(), showRecords()]).catch(() => {});
  listen(elsewhere, "game", catchUp);
  listen(elsewhere, "return", catchUp);
  attempt(load);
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
      mean !== null && won > 1 && ["mean", mean.toFixed(2)],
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
      { class: "record-charts" },
      record.won > 0 && distribution(record.distribution),
      record.costs.length > 0 && costChart(record.costs),
    ),
    record.costs.length > 0 && el("p", {}, trend.text),
    costliest &&
      el(
        "p",
        {},
        `Your costliest habit is ${costliest.name}. ${costliest.evidence} `,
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
