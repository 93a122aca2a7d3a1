// How a round ends for one player: its card, the link to its review, and sharing the result.

import { copyButton } from "../common/clipboard.js";
import { openDialog } from "../common/dialogs.js";
import { button, byId, fill, link } from "../common/dom.js";
import { reviewAddress } from "../common/router.js";
import { counted } from "../common/words.js";

/** @type {(view: View, round?: RoundView) => HTMLElement[]} */
export const reviewLink = (view, round = view.round) =>
  round.rows.length ? [link("Review", reviewAddress(view.id, round.index))] : [];

/** @type {(view: View) => string} */
export function rowsLeft({ round, pieces }) {
  if (!round.rows.length) return `Tap, drag or type ${pieces.pegs} pegs to make your first guess.`;
  return round.rows_left === 1 ? "This is your last row." : `${counted(round.rows_left, "row")} left.`;
}

/** @type {(view: View, actions: HTMLElement[]) => import("./table.js").Card} */
export function ending({ round: { ending, outcome, secret } }, actions) {
  const { title = "", note = "" } = ending ?? {};
  if (outcome === "broken") return { title, text: note, actions };
  return { title, text: secret ? `${note} The code was {${secret}}` : note, actions };
}

/** @type {(view: View, firstPrompt: string) => import("./table.js").Scene} */
export function stageSeeded(view, firstPrompt) {
  byId("subtitle").textContent = [view.setup.seed, view.title, view.assisted && "assisted"].filter(Boolean).join(" · ");
  if (view.phase !== "over") return { prompt: view.round.rows.length ? rowsLeft(view) : firstPrompt };
  return { card: ending(view, [...reviewLink(view), button("Share", () => share(view), "primary")]) };
}

/** The result once the game is over, and a challenge's link at any time. @param {View} view */
export function share(view) {
  const field = /** @type {HTMLTextAreaElement} */ (byId("share-text"));
  field.value = [view.share, view.link && new URL(view.link, location.href)].filter(Boolean).join("\n");
  fill(
    byId("share-actions"),
    copyButton("Copy", () => field.value, "primary"),
  );
  openDialog("share");
}
