// The line of words beside the board: the prompt, and whatever advice or warning stands in for it.
import { sentence, spoken } from "../board/pegs.js";
import { byId, el, fill } from "../common/dom.js";
import { announce } from "../common/notices.js";
import { pageData } from "../common/page-data.js";
import { later } from "../common/visit.js";
import { counted } from "../common/words.js";

/**
 * @typedef {object} Prompt
 * @property {string} [prompt]
 * @property {string} [who] the player whom it addresses
 * @property {number[]} [cited] the rows that it speaks of
 */

/** @type {(view: View) => string} */
export function guessPrompt({ round, pieces }) {
  if (!round.rows.length) return `A code of ${pieces.pegs} pegs is hidden. Tap colours to make your first guess.`;
  return round.rows_left === 1 ? "This is your last row." : `${counted(round.rows_left, "row")} left.`;
}

/** Say "Thinking…" if the answer is slow to come. @type {<T>(answer: Promise<T>, say: (words: string) => void) => Promise<T>} */
export function whileSlow(answer, say) {
  const timers = [later(() => say("Thinking…"), 400), later(() => say("Still thinking."), 3000)];
  return answer.finally(() => timers.forEach(clearTimeout));
}

export class Message {
  #pieces = pageData.classic;
  /** @type {Prompt} */
  #prompt = {};
  /** The reason for a guess that was shown. It replaces the prompt until it is dropped. */
  advice = "";

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Pieces} pieces @param {Prompt} prompt */
  setPrompt(pieces, prompt) {
    this.#pieces = pieces;
    this.#prompt = prompt;
    this.restore();
  }

  /** Go back to the advice, or else to the prompt. */
  restore() {
    const { prompt = "", who, cited } = this.#prompt;
    if (this.advice) this.#write(this.advice, "advice");
    else this.#write(prompt, "", cited, who);
  }

  /** Show and announce something until the next change. @type {(text: string, tone: "advice" | "warning", rows?: number[]) => void} */
  say(text, tone, rows) {
    this.#write(text, tone, rows);
    announce(spoken(this.#pieces, text));
  }

  /** @param {string} text */
  advise(text) {
    this.advice = text;
    this.say(text, "advice");
  }

  /** @type {<T>(answer: Promise<T>) => Promise<T>} */
  whileThinking(answer) {
    return whileSlow(answer, (words) => this.#write(words)).finally(() => this.restore());
  }

  /** @type {(text: string, tone?: string, rows?: number[], who?: string) => void} */
  #write(text, tone = "", rows = [], who = "") {
    fill(byId("message"), text && el("span", {}, who && el("b", {}, who), sentence(this.#pieces, text)));
    byId("message").className = `message ${tone}`;
    this.board.cite(rows);
  }
}
