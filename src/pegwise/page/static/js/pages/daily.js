// The code that is the same for everyone on one day, with the streak and the archive.

import { ask, get, post } from "../common/api.js";
import { dialog } from "../common/dialogs.js";
import { button, byId, el, fill, link, range } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { gameAddress, rename } from "../common/router.js";
import { duringVisit, later, listen } from "../common/visit.js";
import { counted, dayInWords, subtitleOf } from "../common/words.js";
import { ending, reviewLink, share } from "../table/endings.js";
import { guessPrompt } from "../table/message.js";
import { Table } from "../table/table.js";

/** By the player's own calendar, as in "2026-03-01". */
const dayOf = (date = new Date()) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string | null} day */
const inWords = (day) => dayInWords(new Date(`${day}T12:00`));

/** @returns {Promise<DailyRecord | undefined>} nothing, if the coach cannot be reached */
const fetchRecord = () => duringVisit(ask("/daily", { today: dayOf() }).catch(() => undefined));

/** @param {URLSearchParams} query */
export function open(query) {
  /** @type {HTMLElement | undefined} */
  let record;
  const table = new Table((view) => {
    const day = view.setup.seed;
    if (day !== dayOf()) fill(byId("other-day"), link("Today's code", "daily", "gauge"));
    fill(byId("subtitle"), el("time", { datetime: day }, `${inWords(day)} · `), subtitleOf(view));
    if (view.phase !== "over") {
      const when = day === dayOf() ? "today" : `on ${inWords(day)}`;
      const first = `Everyone ${`${day}` < dayOf() ? "got" : "gets"} this code ${when}. Tap colours to make your first guess.`;
      return { prompt: view.round.rows.length ? guessPrompt(view) : first };
    }
    record ??= recordPanel(view);
    return { card: ending(view, [...reviewLink(view), button("Share", () => share(view), "primary")], record) };
  });

  async function openDay() {
    // A friend's tomorrow may have begun already.
    const [asked, tomorrow] = [query.get("day") ?? "", dayOf(new Date(Date.now() + 86_400_000))];
    const named = asked.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? "";
    const day = named <= tomorrow && new Date(named).toJSON()?.startsWith(named) ? named : dayOf();
    /** @type {View} */
    const view = await post("/games", { kind: "daily", day, utc_offset: -new Date().getTimezoneOffset() });
    // So that a reload after midnight comes back to this one.
    rename(gameAddress("daily", view.id));
    table.game.load(view);
    if (day === dayOf()) offerUnfinished(view).catch(() => {});
  }

  listen(dialog("archive"), "opening", async () => {
    const archive = { monthsAgo: 0, results: {} };
    showMonth(archive);
    archive.results = (await fetchRecord())?.days ?? {};
    showMonth(archive);
  });
  const id = query.get("game");
  table.waitFor(id ? table.game.openById("daily", id) : attempt(openDay));
}

/** Only the latest is offered, since History lists them all. @param {View} shown */
async function offerUnfinished(shown) {
  /** @type {View[]} */
  const recent = await get("/games", { kind: "daily", limit: 2 });
  const left = recent.find(({ id, begun, phase }) => id !== shown.id && begun && phase !== "over");
  if (left) fill(byId("other-day"), link(`Finish ${inWords(left.setup.seed)}`, gameAddress("daily", left.id), "gauge"));
}

/** The streak, the spread of results, and the time to the next code. @param {View} view */
function recordPanel({ round }) {
  const [streak, bars, next] = [el("p"), el("div", { class: "spread" }), el("p")];
  const midnight = new Date().setHours(24, 0, 0, 0);
  (function countDown() {
    const minutes = Math.ceil((midnight - Date.now()) / 60_000);
    if (minutes <= 0) return fill(next, el("a", { href: "daily" }, "A new code is ready"));
    fill(next, el("b", {}, minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`), "to the next code");
    later(countDown, 10_000);
  })();
  fetchRecord().then((record) => {
    if (!record) return;
    const counts = [...record.spread, record.lost];
    const own = round.outcome === "broken" ? round.rows.length - 1 : record.spread.length;
    const names = counts.map((_, index) => (index < record.spread.length ? `${index + 1}` : "✕"));
    const said = counts.flatMap((count, index) =>
      count
        ? [`${count} ${index < record.spread.length ? `in ${counted(index + 1, "guess", "guesses")}` : "not broken"}`]
        : [],
    );
    fill(streak, el("b", {}, `${record.streak}`), "day streak");
    fill(
      bars,
      ...counts.map((count, index) => {
        const bar = el("i");
        bar.style.setProperty("--share", `${count / Math.max(1, ...counts)}`);
        return el("span", { class: index === own && "own" }, bar, names[index]);
      }),
    );
    bars.setAttribute("role", "img");
    bars.setAttribute("aria-label", `Your daily codes: ${said.join(", ") || "none yet"}.`);
  });
  return el("div", { class: "daily-record" }, streak, bars, next);
}

/** @param {{monthsAgo: number, results: DailyRecord["days"]}} archive */
function showMonth(archive) {
  const [{ monthsAgo, results }, now] = [archive, new Date()];
  const turnTo = (/** @type {number} */ monthsAgo) => showMonth(Object.assign(archive, { monthsAgo }));
  const dateOf = (/** @type {number} */ day, later = 0) =>
    new Date(now.getFullYear(), now.getMonth() - monthsAgo + later, day, 12);
  const cells = range(dateOf(0, 1).getDate()).map((index) => {
    const day = dayOf(dateOf(index + 1));
    if (day > dayOf()) return el("span", {}, `${index + 1}`);
    const guesses = results[day];
    const result = guesses ? `broken in ${guesses}` : day in results ? "not broken" : "to play";
    const attributes = {
      href: `daily?day=${day}`,
      class: day in results && "played",
      "aria-label": `${inWords(day)}: ${result}`,
    };
    return el("a", attributes, `${index + 1}`, day in results && el("b", {}, `${guesses ?? "✕"}`));
  });
  // Weeks begin on Monday.
  cells[0].style.gridColumn = `${dateOf(1).getDay() || 7}`;
  const weekdays = range(7).map((day) =>
    el(
      "span",
      { "aria-hidden": "true" },
      new Date(2024, 0, 1 + day).toLocaleDateString(undefined, { weekday: "narrow" }),
    ),
  );
  fill(byId("days"), ...weekdays, ...cells);
  byId("month").textContent = dateOf(1).toLocaleDateString(undefined, { month: "long", year: "numeric" });
  byId("month-before").onclick = () => turnTo(monthsAgo + 1);
  byId("month-after").onclick = () => monthsAgo && turnTo(monthsAgo - 1);
  byId("month-after").setAttribute("aria-disabled", String(!monthsAgo));
}
