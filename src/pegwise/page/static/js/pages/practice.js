// The player's own mistakes, one position after another, for as long as any is due.
import { sentence, spoken } from "../board/pegs.js";
import { get, post, reviewSome } from "../common/api.js";
import { aria, byId, fill } from "../common/dom.js";
import { announce, complain, failure } from "../common/notices.js";
import { listen } from "../common/visit.js";
import { Exercise } from "../table/exercise.js";

/** Another tab has answered this position, so only a fresh one can be answered here. */
const MOVED_ON = 409;

/** @param {URLSearchParams} query */
export function open(query) {
  const exercise = new Exercise();
  const { controls } = exercise;
  /** The position, until it is passed or its answer is shown. @type {PracticePosition | null} */
  let asked = null;

  async function load() {
    try {
      while (show(await get("/practice", { habit: query.get("habit") }))) await reviewSome();
      return true;
    } catch (error) {
      if (exercise.turn && !byId("position").hidden) complain(error, load);
      else say(failure(error, load));
      return false;
    }
  }

  /** In place of a position. @param {import("../common/dom.js").Child} words */
  function say(words) {
    fill(byId("why-none"), words);
    byId("none").hidden = false;
    byId("position").hidden = true;
  }

  /** @param {OwnMistakes} mistakes @returns {boolean} whether more reviews may yet bring a position */
  function show({ position, text, due, waiting }) {
    asked = position;
    if (!position) {
      controls.composer.close();
      say(text);
      byId("why-none").focus();
      return waiting > 0;
    }
    byId("none").hidden = true;
    byId("position").hidden = false;
    byId("subtitle").textContent = `${position.title} · ${due} to play`;
    byId("position").style.removeProperty("--answering");
    offer({ solve: true, next: false });
    exercise.pieces = position.pieces;
    const task = { asksFor: /** @type {const} */ ("code"), submit: answer, mayRepeat: position.may_repeat };
    exercise.set(position.text, { rows: position.rows, waiting: null, secret: null }, task);
    return false;
  }

  /** @param {{solve: boolean, next: boolean}} buttons */
  function offer({ solve, next }) {
    aria(byId("solve"), { disabled: !solve });
    aria(byId("next"), { disabled: !next });
    byId("next").classList.toggle("primary", !solve);
  }

  /** @param {Code | null} guess nothing, to be shown */
  async function answer(guess) {
    const position = asked;
    if (!position) return false;
    /** @type {PositionJudged | void} */
    const judged = await post(`/practice/${position.key}`, { showing: position.showing, guess }).catch((error) => {
      if (error.status === MOVED_ON) offer({ solve: false, next: true });
      complain(error, () => controls.inTurn(() => position === asked && answer(guess)));
    });
    if (!judged || position !== asked) return false;
    const [feedback, afterwards] = [judged.remarks.join("\n"), `${judged.then} ${judged.fate}`];
    const tryAgain = guess && !judged.passed;
    offer({ solve: Boolean(tryAgain), next: true });
    if (tryAgain) {
      exercise.keepInHand(guess);
    } else {
      asked = null;
      byId("position").style.setProperty("--answering", `${byId("answering").offsetHeight}px`);
      exercise.show({ rows: position.rows, waiting: guess ?? judged.best_guess, secret: null });
      byId("next").focus();
    }
    fill(byId("text"), sentence(position.pieces, afterwards));
    const tone = judged.passed ? "right" : "wrong";
    exercise.respond(guess ? tone : "shown", feedback);
    byId("text").parentElement?.scrollTo(0, 0);
    announce(spoken(position.pieces, `${feedback} ${afterwards}`));
    return true;
  }

  const canGoOn = () => byId("next").getAttribute("aria-disabled") === "false";
  byId("solve").onclick = () => {
    const position = asked;
    controls.inTurn(() => position === asked && answer(null));
  };
  byId("next").onclick = () => controls.inTurn(() => canGoOn() && load());
  listen(document, "keydown", ({ key, target }) => {
    const free = !target.closest("button, a") && !document.querySelector("dialog[open]");
    if (key === "Enter" && free && !asked && !byId("position").hidden) byId("next").click();
  });
  controls.inTurn(load);
}
