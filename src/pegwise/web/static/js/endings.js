// How a round ends for a player who was breaking the program's code.
import { link } from "./dom.js";
import { counted, guesses } from "./words.js";

/** @type {(view: View, round?: RoundView) => HTMLElement[]} */
export const reviewLink = (view, round = view.round) =>
  round.rows.length ? [link("Review", `/review?game=${view.id}&round=${round.index}`)] : [];

/** @type {(view: View) => string} */
export function rowsLeft({ round, setup: { rules } }) {
  const left = rules.rows - round.rows.length;
  if (!round.rows.length) return `Tap, drag or type ${rules.pegs} pegs to make your first guess.`;
  return left === 1 ? "This is your last row." : `${counted(left, "row")} left.`;
}

/** @type {(view: View, actions: HTMLElement[]) => import("./table.js").Card} */
export function ending({ round, new_best, best, assisted, setup }, actions) {
  if (round.outcome !== "broken") {
    const title = round.outcome === "resigned" ? "You gave up" : "Out of rows";
    return { title, text: `The code was {${round.secret}}`, actions };
  }
  const standing = new_best ? "A new best score!" : `Your best is ${guesses(best ?? 0)}.`;
  const uncounted = setup.replay ? "You had met this code before, so it" : "An assisted game";
  return {
    title: `Broken in ${guesses(round.rows.length)}`,
    text: assisted ? `${uncounted} sets no best score.` : standing,
    actions,
  };
}
