// Asks the server for the computer's guesses, slowly enough for a person to follow.
import { Refusal } from "../common/api.js";
import { failure } from "../common/notices.js";
import { later } from "../common/visit.js";
import { STALE } from "./game.js";

const TO_READ = 1800;
const TO_START = 350;

export class Opponent {
  /** Why the last guess did not come, with a button to ask again. @type {HTMLElement | undefined} */
  failed;
  #timer = 0;
  #turn = "";

  /** @param {import("./game.js").Game} game @param {import("./message.js").Message} message */
  constructor(game, message) {
    this.game = game;
    this.message = message;
  }

  /** @param {View | null} view null while play is paused */
  follow(view) {
    const turn = view?.computer_to_guess ? `${view.id}/${view.version}` : "";
    if (turn === this.#turn) return;
    this.#turn = turn;
    clearTimeout(this.#timer);
    this.failed = undefined;
    const reasonOnShow = view?.round.rows.length && !view.allows.editing;
    if (turn) this.#timer = later(() => this.#ask(turn), reasonOnShow ? TO_READ : TO_START);
  }

  /** @param {string} turn */
  async #ask(turn) {
    this.failed = undefined;
    this.game.redraw();
    try {
      await this.message.whileThinking(this.game.send("computer"));
    } catch (error) {
      // Another tab has asked already, or the first answer was lost.
      const answered = error instanceof Refusal && error.status === STALE;
      if (answered || turn !== this.#turn) return;
      this.failed = failure(error, () => this.#ask(turn));
      this.game.redraw();
    }
  }
}
