// One lesson: a page of words beside a board, often with something to play or to mark.
import { get } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { complain, failure } from "../common/notices.js";
import { fetchKept, keep } from "../common/outbox.js";
import { go } from "../common/router.js";
import { onKeyColourChange } from "../common/settings.js";
import { duringVisit } from "../common/visit.js";
import { Exercise } from "../table/exercise.js";

/** @param {string} slug @param {string} title @param {string | undefined} following */
export function openLesson(slug, title, following) {
  const exercise = new Exercise();
  const path = `/lessons/${slug}`;
  /** @type {PageView[]} */
  let pages = [];
  let at = 0;

  /** @param {number} index */
  function turnTo(index) {
    at = index;
    const page = pages[at];
    byId("subtitle").textContent = `Page ${at + 1} of ${pages.length}`;
    byId("previous").hidden = !at;
    byId("solve").hidden = !page.solution;
    byId("next").hidden = !!page.solution;
    byId("next").textContent = page.drill ? "Practise" : "Next";
    exercise.set(page.text, page, page.solution && { asksFor: page.waiting ? "clue" : "code", submit: answer });
    keep(`place.${slug}`, { path: `${path}/place`, body: { page: at } });
    if (!page.solution) pageDone();
  }

  function pageDone() {
    if (at + 1 === pages.length) keep(`lesson.${slug}`, { path, body: {} });
  }

  /** @param {number[]} given */
  async function answer(given, shown = false) {
    const { turn } = exercise;
    /** @type {Feedback | void} */
    const feedback = await get(`${path}/pages/${at}`, { answer: given }).catch((error) =>
      complain(error, () => turn === exercise.turn && answer(given, shown)),
    );
    if (!feedback || turn !== exercise.turn) return false;
    const { right, text, split } = feedback;
    const { secret, waiting, rows } = pages[at];
    if (!waiting) exercise.keepInHand(given);
    else if (right) exercise.showMarked(secret, waiting, given, rows);
    if (!right) {
      exercise.respond("wrong", text, split);
      return true;
    }
    const praised = !shown && !split.length;
    exercise.respond(shown ? "shown" : "right", praised ? `Right. ${text}` : text, split);
    byId("solve").hidden = true;
    byId("next").hidden = false;
    byId("next").focus();
    pageDone();
    return true;
  }

  /** @returns {Promise<void>} */
  async function load() {
    fill(byId("text"), "Working out the figures.");
    try {
      const opening = !pages.length;
      pages = await get(path);
      /** @type {LessonPlace | null} */
      const place = opening ? await duringVisit(fetchKept(`${path}/place`)) : null;
      turnTo(place?.page ?? at);
    } catch (error) {
      fill(byId("text"), failure(error, load));
    }
  }

  function next() {
    const { drill } = pages[at];
    if (!drill) return turnTo(at + 1);
    go(`drill?${new URLSearchParams({ name: drill, ...(following && { next: following }) })}`);
  }

  byId("heading").textContent = title;
  byId("lesson").classList.toggle("with-figures", slug === "information");
  byId("previous").onclick = () => turnTo(at - 1);
  byId("solve").onclick = () => answer(pages[at].solution ?? [], true);
  byId("next").onclick = next;
  onKeyColourChange(load);
  load();
}
