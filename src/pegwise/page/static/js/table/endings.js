// How a round ends for one player: its card, the link to its review, and sharing the result.

import { ask } from "../common/api.js";
import { el, fill, link } from "../common/dom.js";
import { reviewAddress } from "../common/router.js";
import { send, siteFor } from "../common/sending.js";

/** @type {(view: View, round?: RoundView) => HTMLElement[]} */
export const reviewLink = (view, round = view.round) =>
  round.rows.length ? [link("Review", reviewAddress(view.id, round.index))] : [];

/** @type {(view: View, actions: HTMLElement[], more?: HTMLElement) => import("./table.js").Card} */
export function ending(view, actions, more) {
  const { title = "", note = "", won } = view.round.ending ?? {};
  const { outcome, secret, rows } = view.round;
  const text = outcome !== "broken" && secret ? `The code was {${secret}}. ${note}` : note;
  return { title, text, won, body: [view.allows.best_score && rows.length > 0 && takeaway(view), more], actions };
}

/** @type {{id: string, line: HTMLElement, review?: Review} | undefined} */
let reviewed;

/** The coach's one sentence. The card does not wait for it, and is complete without it. @param {View} view */
function takeaway({ id }) {
  if (reviewed?.id === id) return reviewed.line;
  const asked = { id, line: el("p", { class: "takeaway", "aria-live": "polite" }) };
  reviewed = asked;
  ask(`/games/${id}/review`).then(
    (/** @type {Reviewed} */ { review }) => fill(Object.assign(asked, { review }).line, review.takeaway),
    () => {},
  );
  return asked.line;
}

const SQUARES = { best: "🟩", good: "🟦", weak: "🟨", mistake: "🟥" };

/** The result, with a square for each row's verdict if the coach has given them by now. @param {View} view */
export function share(view) {
  const rows = reviewed?.id === view.id ? reviewed.review?.rows : [];
  const words = [
    view.share ?? "We both get this code. Who breaks it sooner?",
    rows?.map(({ verdict }) => SQUARES[verdict]).join(""),
  ];
  // Everyone has the daily code, so it needs no text to paste.
  const link = view.setup.kind === "daily" && !siteFor(view) ? null : view.link;
  send(words.filter(Boolean).join("\n"), { ...view, link });
}
