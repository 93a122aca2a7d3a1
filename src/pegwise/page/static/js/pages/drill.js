// A drill: one question after another, for as long as the player likes.

import { combined, notesOf, pressed } from "../board/notes.js";
import { cellWords, NotesGrid } from "../board/notes-grid.js";
import { get, post } from "../common/api.js";
import { aria, button, byId, fill } from "../common/dom.js";
import { announce, complain, failure } from "../common/notices.js";
import { pageData } from "../common/page-data.js";
import { onKeyColourChange } from "../common/settings.js";
import { listen } from "../common/visit.js";
import { tallyWords } from "../common/words.js";
import { Exercise } from "../table/exercise.js";

/** @param {URLSearchParams} query */
export function open(query) {
  const exercise = new Exercise();
  const grid = new AnswerGrid();
  const path = `/drills/${encodeURIComponent(query.get("name") || "mark")}`;
  /** The question, until its answer is out. @type {QuestionView | null} */
  let asked = null;

  /** @param {string | null} seed @returns {Promise<boolean>} */
  async function load(seed = null) {
    try {
      ask(await get(path, { seed }));
      return true;
    } catch (error) {
      const retry = () => load(seed);
      if (exercise.turn) complain(error, retry);
      else fill(byId("text"), failure(error, retry));
      return false;
    }
  }

  /** @param {QuestionView} question */
  function ask(question) {
    const { asks_for: asksFor, rows } = question;
    byId("heading").textContent = question.title;
    byId("subtitle").textContent = tallyWords(question.tally);
    byId("drill").style.removeProperty("--answering");
    exercise.board.cite([]);
    byId("check").hidden = asksFor !== "notes";
    grid.open(question.notes);
    const choices = ["It fits", ...rows.map((_, index) => `Row ${index + 1}`)];
    fill(byId("choices"), ...choices.map((label, row) => button(label, () => answerInTurn([row]))));
    follow(question);
    const composed = asksFor === "code" || asksFor === "clue";
    exercise.set(question.text, question, composed ? { asksFor, submit: answer } : null);
  }

  /** @param {QuestionView | null} question */
  function follow(question) {
    asked = question;
    byId("drill").classList.toggle("settled", !asked);
    byId("choices").hidden = asked?.asks_for !== "row";
    byId("next").classList.toggle("primary", !asked);
    byId("check").classList.toggle("primary", !!asked);
    for (const id of ["solve", "check"]) aria(byId(id), { disabled: !asked });
  }

  /** @param {DrillAnswer["answer"]} given */
  function answerInTurn(given) {
    const question = asked;
    exercise.controls.inTurn(() => question === asked && answer(given));
  }

  /** @param {DrillAnswer["answer"]} given nothing, to be shown @returns {Promise<boolean>} */
  async function answer(given) {
    const question = asked;
    if (!question) return false;
    /** @type {Judged | void} */
    const judged = await post(path, { seed: question.seed, answer: given, tried: question.tally.tried }).catch(
      (error) => complain(error, () => question === asked && answerInTurn(given)),
    );
    if (!judged || question !== asked) return false;
    const { judgement, tally } = judged;
    const { outcome, text, split, settled, code } = judgement;
    byId("subtitle").textContent = tallyWords(tally);
    exercise.board.cite(judgement.rows);
    if (settled) settle(question, judgement);
    else if (code) exercise.keepInHand(code);
    exercise.respond(outcome, outcome === "right" ? `Right. ${text}` : text, split);
    return true;
  }

  /** @param {QuestionView} question @param {Judgement} judgement */
  function settle({ rows, secret, waiting }, judgement) {
    const { code, clue, notes } = judgement;
    byId("drill").style.setProperty("--answering", `${byId("answering").offsetHeight}px`);
    follow(null);
    if (notes) grid.reveal(notes);
    if (waiting && clue) exercise.showMarked(secret, waiting, clue);
    else exercise.show({ rows, secret, waiting: code });
    exercise.board.light(judgement);
    byId("next").focus();
  }

  /** The composer and the marker have taken their own keys before this. @param {KeyboardEvent} event */
  function onKey({ key, target, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
    // A digit only chooses, since the Enter that follows it by habit would skip the feedback.
    if (asked?.asks_for === "row" && /^\d$/.test(key)) byId("choices").querySelectorAll("button")[Number(key)]?.focus();
    if (key !== "Enter" || /** @type {Element} */ (target).closest("button, a")) return;
    if (!asked) byId("next").click();
    else if (asked.notes) byId("check").click();
  }

  const following = query.get("next");
  if (following) {
    byId("onward").textContent = "Next lesson";
    byId("onward").setAttribute("href", `learn?${new URLSearchParams({ lesson: following })}`);
  }
  byId("solve").onclick = () => answerInTurn(null);
  byId("check").onclick = () => answerInTurn(grid.notes);
  byId("next").onclick = () => exercise.controls.inTurn(() => load());
  listen(document, "keydown", onKey);
  onKeyColourChange(() => asked && load(asked.seed));
  exercise.controls.inTurn(() => load(query.get("seed")));
}

const { classic: pieces, blank_notes: blank } = pageData;

class AnswerGrid {
  notes = blank;
  #given = blank;
  #grid = new NotesGrid();
  /** @type {import("../board/notes.js").Marks} */
  #marks = { notes: blank, fixed: [] };

  /** @param {Notes | null} given */
  open(given) {
    if (!given) return this.#grid.show(null);
    this.#given = given;
    this.#marks = { notes: blank, fixed: [] };
    this.#draw(given, (line, colour) => this.#press(line, colour));
  }

  /** The step, to be read and not changed. @param {Notes} notes */
  reveal(notes) {
    this.#draw(notes);
  }

  /** @param {import("../board/notes-grid.js").Line} line @param {number} colour */
  #press(line, colour) {
    this.#marks = pressed(this.#marks, this.#given, blank, line, colour);
    const notes = combined(this.#given, notesOf(this.#marks));
    this.#draw(notes, (...cell) => this.#press(...cell));
    announce(`${cellWords({ pieces, notes }, line, colour)}.`);
  }

  /** @param {Notes} notes @param {import("../board/notes-grid.js").Sheet["press"]} [press] */
  #draw(notes, press) {
    this.notes = notes;
    this.#grid.show({
      pieces,
      notes,
      blank,
      hinted: this.#given,
      press,
      change: { before: this.#given, after: notes },
    });
  }
}
