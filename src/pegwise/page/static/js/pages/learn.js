// Learn: the one thing to do next, where the player stands, and the lessons and drills.
import { get, reviewSome } from "../common/api.js";
import { byId, el, fill, link, refill } from "../common/dom.js";
import { failure } from "../common/notices.js";
import { fetchKept } from "../common/outbox.js";
import { duringVisit } from "../common/visit.js";
import { counted, tallyWords } from "../common/words.js";
import { openLesson } from "./lesson.js";

/** @typedef {{slug: string, title: string, link: Element}} Lesson */

/** @param {URLSearchParams} query */
export async function open(query) {
  const lessons = [...byId("contents").querySelectorAll("[data-lesson]")].map((link) => ({
    slug: link.getAttribute("data-lesson") ?? "",
    title: link.children[0].textContent ?? "",
    link,
  }));
  const at = lessons.findIndex(({ slug }) => slug === query.get("lesson"));
  byId(at < 0 ? "contents" : "lesson").hidden = false;
  if (at >= 0) return openLesson(lessons[at].slug, lessons[at].title, lessons[at + 1]?.slug);
  showTallies();
  /** @type {string[]} */
  const done = (await duringVisit(fetchKept("/lessons"))) ?? [];
  for (const { slug, link } of lessons) fill(link.children[1], done.includes(slug) && "Done");
  showPath(lessons.filter(({ slug }) => !done.includes(slug)));
}

/** @param {Lesson[]} unread */
async function showPath(unread) {
  try {
    while ((await drawPath(unread)).waiting) await reviewSome();
  } catch (error) {
    fill(
      byId("reviewing"),
      failure(error, () => showPath(unread)),
    );
  }
}

/** @param {Lesson[]} unread */
async function drawPath(unread) {
  /** @type {[Path, OwnMistakes]} */
  const [path, mistakes] = await Promise.all([get("/path"), get("/practice")]);
  const { title, why, figures, label, address } = nextStep(path, mistakes.due, unread);
  refill(byId("advice"), [title, figures, address], () => [
    el("h2", {}, el("small", {}, "Work on this next: "), el("span", {}, title)),
    el("p", {}, why, figures && el("span", { class: "figure" }, ` ${figures}`)),
    link(label, address, "primary"),
  ]);
  fill(byId("reviewing"), path.waiting > 0 && `Reviewing ${counted(path.waiting, "game")}…`);
  byId("standing").textContent = `${path.standing} ${path.instead_of_focus ?? ""}`;
  refill(byId("ladder"), [path.ladder, path.focus?.habit], () => rungs(path));
  byId("mistakes-due").textContent = mistakes.text;
  return path;
}

/**
 * For the costliest habit: its lesson, then the player's own mistakes, then its drill. With no habit, the next lesson.
 * @type {(path: Path, due: number, unread: Lesson[]) => {title: string, why: string, figures?: string, label: string, address: string}}
 */
function nextStep({ focus }, due, unread) {
  if (focus) {
    const habit = { title: focus.name, why: focus.instead, figures: focus.evidence };
    if (unread.some(({ slug }) => slug === focus.lesson))
      return { ...habit, label: `Lesson: ${focus.lesson_title}`, address: `learn?lesson=${focus.lesson}` };
    if (due) return { ...habit, label: "Put your mistakes right", address: `practice?habit=${focus.habit}` };
    return { ...habit, label: `Drill: ${focus.drill_title}`, address: `drill?name=${focus.drill}` };
  }
  if (!unread.length)
    return { title: "A puzzle", why: "You have done every lesson.", label: "Solve a puzzle", address: "puzzle" };
  const [{ slug, title }] = unread;
  const why = "A few short pages, with a board to try things on.";
  return { title: title.replace(/^\d+\. /, ""), why, label: "Start the lesson", address: `learn?lesson=${slug}` };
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
      el("span", {}, bar),
      el("b", {}, figure),
    );
  });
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
