// Learn: where the player stands, the one thing to work on next, and the lessons and drills.

import { get, reviewSome } from "../common/api.js";
import { byId, el, fill, link, refill } from "../common/dom.js";
import { failure } from "../common/notices.js";
import { fetchKept } from "../common/outbox.js";
import { duringVisit } from "../common/visit.js";
import { counted, tallyWords } from "../common/words.js";
import { openLesson } from "./lesson.js";

/** @param {URLSearchParams} query */
export async function open(query) {
  const links = [...byId("contents").querySelectorAll("[data-lesson]")];
  const slugs = links.map((link) => link.getAttribute("data-lesson") ?? "");
  const at = slugs.indexOf(query.get("lesson") ?? "");
  byId(at < 0 ? "contents" : "lesson").hidden = false;
  if (at >= 0) return openLesson(slugs[at], links[at].children[0].textContent ?? "", slugs[at + 1]);
  showPath();
  showTallies();
  /** @type {string[]} */
  const done = (await duringVisit(fetchKept("/lessons"))) ?? [];
  for (const slug of done) {
    const link = links[slugs.indexOf(slug)];
    if (link) fill(link.children[1], "Done");
  }
}

/** Each bar is the guesses that are lost against best play. @type {(path: Path) => HTMLElement[]} */
function rungs({ ladder, focus }) {
  const [most, least] = [ladder[0].guesses, ladder[ladder.length - 1].guesses];
  return ladder.map(({ name, guesses, figure, habit, you }) => {
    const yours = Boolean(habit) && habit === focus?.habit;
    const bar = el("i");
    bar.style.width = `${(100 * (guesses - least)) / (most - least)}%`;
    return el(
      "li",
      { class: you ? "you" : yours ? "yours" : !habit && "goal" },
      el("span", {}, name, yours && el("span", { class: "unseen" }, " (your habit)")),
      el("span", { class: "track" }, bar),
      el("b", {}, figure),
    );
  });
}

/** @type {(path: Path, due: number) => import("../common/dom.js").Child[]} */
function advice({ focus, instead_of_focus, games, waiting }, due) {
  if (!games && !waiting)
    return [
      actions(
        link("Break a code", "./", "primary"),
        link("First lesson", "learn?lesson=reading"),
        link("Try a drill", "drill?name=find"),
      ),
    ];
  if (!focus) return [instead_of_focus && el("p", {}, instead_of_focus)];
  return [
    el("h3", {}, el("small", {}, "Work on this next: "), el("span", {}, focus.name)),
    el("p", { class: "muted" }, focus.evidence),
    el("p", {}, focus.instead),
    actions(
      link(`Lesson: ${focus.lesson_title}`, `learn?lesson=${focus.lesson}`),
      link(`Drill: ${focus.drill_title}`, `drill?name=${focus.drill}`, due ? "" : "primary"),
      due > 0 && link("Your own mistakes", `practice?habit=${focus.habit}`, "primary"),
    ),
  ];
}

/** @param {import("../common/dom.js").Child[]} links */
const actions = (...links) => el("div", { class: "actions" }, ...links);

async function drawPath() {
  /** @type {[Path, OwnMistakes]} */
  const [path, mistakes] = await Promise.all([get("/path"), get("/practice")]);
  const reviewing = path.waiting > 0 && `Reviewing ${counted(path.waiting, "game")}…`;
  byId("standing").textContent = path.standing;
  fill(byId("reviewing"), reviewing);
  byId("path").classList.remove("loading");
  byId("worth").hidden = false;
  refill(byId("ladder"), [path.ladder, path.focus?.habit], () => rungs(path));
  refill(byId("advice"), [path.focus, path.instead_of_focus, mistakes.due > 0], () => advice(path, mistakes.due));
  byId("mistakes-due").textContent = mistakes.text;
  return path;
}

async function showPath() {
  try {
    while ((await drawPath()).waiting) await reviewSome();
  } catch (error) {
    byId("path").classList.remove("loading");
    fill(byId("reviewing"), failure(error, showPath));
  }
}

/** The list is of use without them, so a failure is not reported. */
async function showTallies() {
  /** @type {Record<string, DrillTally>} */
  const tallies = await get("/drills").catch(() => ({}));
  for (const link of document.querySelectorAll("[data-drill]")) {
    const tally = tallies[link.getAttribute("data-drill") ?? ""];
    if (tally) fill(link.children[1], tallyWords(tally));
  }
}
