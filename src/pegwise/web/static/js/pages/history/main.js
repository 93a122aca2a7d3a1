// Games of every kind, each a link to go on with it or to look back at it; and the statistics.
import { gameAddress, reviewAddress } from "../../common/addresses.js";
import { get, getFile, post } from "../../common/api.js";
import { reviewSome } from "../../common/backlog.js";
import { byId, el, fill, refill } from "../../common/dom.js";
import { announce, attempt, dismiss } from "../../common/notices.js";
import { elsewhere } from "../../common/tabs.js";
import { listen, onLeaving } from "../../common/visit.js";
import { puzzlePanel, recordPanel } from "./records.js";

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
