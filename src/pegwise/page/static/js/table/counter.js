// The count of codes still possible, and the list behind it.
import { codePegs } from "../board/pegs.js";
import { get } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { byId, el, fill } from "../common/dom.js";
import { attempt, failure } from "../common/notices.js";
import { countFigure, countWords, figure, nounOf } from "../common/words.js";

/** @type {(view: View, round?: RoundView) => void} */
export function showCount(view, round = view.round) {
  byId("counter").hidden = !view.allows.counter;
  byId("counter").classList.toggle("spent", round.outcome === "broken");
  byId("board").classList.toggle("uncounted", !view.allows.counter);
  const text = countFigure(round);
  const shown = byId("counter-figure");
  if (shown.textContent !== text && matchMedia("(prefers-reduced-motion: no-preference)").matches) {
    shown.animate({ translate: ["0 -10px", "0 0"], opacity: [0, 1] }, 250);
  }
  shown.textContent = text;
  byId("counter-label").textContent = `${nounOf(view.pieces)}${round.remaining === 1 ? "" : "s"} still possible`;
  byId("counter").toggleAttribute("disabled", !view.allows.listing || round !== view.round);
  byId("counter").onclick = () => attempt(() => listFrom(view, 0));
}

/** @param {View} view @param {number} offset */
async function listFrom(view, offset) {
  /** @type {CodeList} */
  const { codes, ...count } = await get(`/games/${view.id}/codes`, { offset });
  const { remaining } = count;
  const list = byId("codes-list");
  const listed = offset + codes.length;
  list.replaceChildren(
    ...[...list.children].slice(0, offset),
    ...codes.map((code) => el("li", {}, codePegs(view.pieces, code))),
  );
  byId("codes-count").textContent =
    remaining === null
      ? `${figure(listed)} of ${countWords(count)}.`
      : `The first ${figure(listed)} of ${figure(remaining)}.`;
  byId("codes-count").hidden = listed >= (remaining ?? Infinity);
  byId("codes-more").hidden = listed >= (remaining ?? Infinity) || !codes.length;
  byId("codes-more").onclick = () => listFrom(view, listed).catch((error) => fill(byId("codes-count"), failure(error)));
  openDialog("codes");
}
