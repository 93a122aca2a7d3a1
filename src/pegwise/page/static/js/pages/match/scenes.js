// What a match shows at each point: a prompt, or a card between turns.

import { post } from "../../common/api.js";
import { openDialog } from "../../common/dialogs.js";
import { button, link } from "../../common/dom.js";
import { attempt } from "../../common/notices.js";
import { pageData } from "../../common/page-data.js";
import { gameAddress, go } from "../../common/router.js";
import { counted } from "../../common/words.js";
import { sendingParts } from "../../table/by-link.js";
import { reviewLink } from "../../table/endings.js";
import { invitationPanel } from "./devices.js";
import { makePeek } from "./peek.js";

/** @typedef {import("../../table/table.js").Scene} Scene */

/** The maker's name, then the breaker's. @type {(view: View) => string[]} */
const roles = ({ setup, round }) => [setup.seats[round.maker].name, setup.seats[1 - round.maker].name];

export class Scenes {
  /** The cards that this page has been taken past. */
  #passed = new Set();
  /** @type {import("../../table/table.js").Card | undefined} */
  #invitation;

  /** @param {Pick<import("../../table/table.js").Table, "game" | "board" | "message">} parts */
  constructor(parts) {
    this.game = parts.game;
    this.peek = makePeek(parts);
  }

  /** @type {(view: View) => Scene} */
  of(view) {
    const { round, phase, seats } = view;
    if (phase === "join") return { card: this.#inviting(view) };
    if (phase === "over") return this.#ending(view);
    if (view.link) return { card: this.#theirTurn(view) };
    const pause = !round.rows.length && !round.waiting && this.#betweenTurns(view);
    if (pause) return pause;
    const [maker, breaker] = roles(view);
    const who = phase === "guess" ? breaker : maker;
    if (!seats.includes(view.turn ?? -1)) {
      const doing = { hide: " is making a code.", mark: " is marking.", guess: " is guessing." };
      const last = round.waiting ? undefined : round.rows.at(-1);
      return last?.reason ? { prompt: `{${last.guess}} ${last.reason}` } : { who, prompt: doing[phase] };
    }
    // A friend who opens the first link has not seen the form, which says how a match is scored.
    const isInvited = view.setup.by_link && !round.index && !round.rows.length;
    const rows = isInvited ? "Each row is a point for your friend." : `${counted(round.rows_left, "row")} left.`;
    const task = {
      hide: ", place your code behind the screen.",
      mark: ", mark this guess.",
      guess: `, your guess. ${rows}`,
    };
    return { who, prompt: task[phase], ...(phase === "mark" && seats.length === 2 && this.peek) };
  }

  /** The end of the last round, and on one screen the hand-over. @type {(view: View) => Scene | undefined} */
  #betweenTurns(view) {
    const { round, previous, phase } = view;
    const [maker, breaker] = roles(view);
    const oneScreen = view.seats.length === 2;
    const handingOver = oneScreen && phase === "guess";
    const step = `${round.index}/${handingOver}`;
    if (this.#passed.has(step)) return;
    const pass = () => {
      this.#passed.add(step);
      this.game.redraw();
    };
    if (handingOver) {
      const actions = [button("Start guessing", pass, "primary")];
      return { card: { title: "The code is hidden", plain: `Hand over to ${breaker}.`, actions } };
    }
    const lookAway = oneScreen ? `${maker} makes the code now. ${breaker}, look away.` : "";
    const onward = button(oneScreen ? "Make the code" : "Next round", pass, "primary");
    if (previous?.ending) {
      const { title, note } = previous.ending;
      const text = previous.outcome === "spoiled" ? previous.waiting_reason : "";
      const actions = [...reviewLink(view, previous), onward];
      return { round: previous, card: { title, text, plain: `${note} ${lookAway}`, actions } };
    }
    if (oneScreen) return { card: { title: "Round 1", plain: `${lookAway} ${view.caution ?? ""}`, actions: [onward] } };
  }

  /** @type {(view: View) => Scene} */
  #ending(view) {
    const round = view.round.outcome === "live" ? (view.previous ?? view.round) : view.round;
    const { result, stopped, standing, leader } = /** @type {Scoreboard} */ (view.scoreboard);
    const rematch = async () => {
      const { id } = await post(`${this.game.path}/rematch`);
      go(gameAddress("match", id));
    };
    const sending = view.link ? sendingParts(this.game, "Send the result") : undefined;
    return {
      round,
      card: {
        title: result ?? "",
        won: leader !== null && view.seats.includes(leader),
        plain: `${stopped ?? round.ending?.sentence} Final score: ${standing}.`,
        body: [sending?.nameField],
        actions: [
          ...(round.ending ? reviewLink(view, round) : []),
          button("Round by round", () => openDialog("scores")),
          button(view.rematch ? "Join the rematch" : "Rematch", () => attempt(rematch), sending ? "" : "primary"),
          ...(sending?.buttons ?? []),
        ],
      },
    };
  }

  /** In a match by link. @param {View} view */
  #theirTurn({ setup, turn }) {
    const { name } = setup.seats[turn ?? 0];
    const { nameField, buttons } = sendingParts(this.game, "Send the link");
    const title = pageData.unnamed.includes(name) ? "Your friend's turn" : `${name}'s turn`;
    const plain = "Send the link, and open the one that comes back.";
    return { title, plain, body: [nameField], actions: [link("Paste theirs", "links"), ...buttons] };
  }

  /** @param {View} view */
  #inviting({ id }) {
    this.#invitation ??= {
      title: "Invite the other player",
      plain: "They scan this code or open the link, on the same network. It seats one person.",
      body: [invitationPanel(id)],
      actions: [button("Cancel the invitation", () => this.game.move({ type: "stop" }))],
    };
    return this.#invitation;
  }
}
