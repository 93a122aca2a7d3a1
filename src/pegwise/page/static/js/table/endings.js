// How a round ends for one player: its card, the link to its review, and sharing the result.

import { ask } from "../common/api.js";
import { copyButton } from "../common/clipboard.js";
import { openDialog } from "../common/dialogs.js";
import { button, byId, el, fill, link } from "../common/dom.js";
import { reviewAddress } from "../common/router.js";
import { counted, dayInWords } from "../common/words.js";

/** @type {(view: View, round?: RoundView) => HTMLElement[]} */
export const reviewLink = (view, round = view.round) =>
  round.rows.length ? [link("Review", reviewAddress(view.id, round.index))] : [];

/** @type {(view: View) => string} */
export function rowsLeft({ round, pieces }) {
  if (!round.rows.length) return `A code of ${pieces.pegs} pegs is hidden. Tap colours to make your first guess.`;
  return round.rows_left === 1 ? "This is your last row." : `${counted(round.rows_left, "row")} left.`;
}

/** @type {(view: View, actions: HTMLElement[]) => import("./table.js").Card} */
export function ending(view, actions) {
  const { title = "", note = "", won } = view.round.ending ?? {};
  const { outcome, secret, rows } = view.round;
  const text = outcome !== "broken" && secret ? `The code was {${secret}}. ${note}` : note;
  return { title, text, won, body: [view.allows.best_score && rows.length > 0 && takeaway(view)], actions };
}

/** @type {{path: string, line: HTMLElement} | undefined} */
let lastTakeaway;

/** The coach's one sentence. The card does not wait for it, and is complete without it. @param {View} view */
function takeaway({ id }) {
  const path = `/games/${id}/review`;
  if (lastTakeaway?.path === path) return lastTakeaway.line;
  const line = el("p", { class: "takeaway", "aria-live": "polite" });
  lastTakeaway = { path, line };
  ask(path).then(
    (/** @type {Reviewed} */ { review }) => fill(line, review.takeaway),
    () => {},
  );
  return line;
}

/** @type {(view: View, firstPrompt: string) => import("./table.js").Scene} */
export function stageSeeded(view, firstPrompt) {
  const { kind, seed } = view.setup;
  const which =
    kind === "daily"
      ? el("time", { datetime: seed }, `${dayInWords(new Date(`${seed}T12:00`))} · `)
      : el("span", { class: "figure" }, `${seed} · `);
  fill(byId("subtitle"), which, view.title, view.assisted && " · assisted");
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
