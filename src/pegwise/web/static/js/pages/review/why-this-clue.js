// Which peg of the code paid for which key peg.

import { codeWords, peg, sentence } from "../../board/pegs.js";
import { scoringOf } from "../../common/rules-form.js";
import { el, svg } from "../../common/dom.js";

const [STEP, LEFT, TOP, BOTTOM] = [52, 44, 4, 104];

/** @type {(reviewed: Reviewed, index: number) => import("../../common/dom.js").Child[]} */
export function explainClue({ rules, pieces, review, markings, ...reviewed }, index) {
  const [secret, { guess }, { payments, text }] = [reviewed.secret ?? [], review.rows[index], markings[index]];
  const centre = (/** @type {number} */ slot) => LEFT + slot * STEP + 20;
  const pegs = (/** @type {Code} */ code, /** @type {number} */ y) =>
    code.map((colour, slot) =>
      svg("svg", { x: centre(slot) - 20, y, width: 40, height: 40 }, ...peg(pieces, colour).children),
    );
  const lines = payments.flatMap(([from, to]) => {
    const [x, y] = [centre(from), BOTTOM + 54];
    const line = { x1: x, y1: BOTTOM - 3, x2: centre(to), y2: TOP + 44, class: from === to ? "black" : "white" };
    const key =
      from === to
        ? svg("rect", { x: x - 7, y: y - 7, width: 14, height: 14, rx: 3 })
        : svg("circle", { cx: x, cy: y, r: 7 });
    return [svg("line", line), key];
  });
  const label = `The code, ${codeWords(pieces, secret)}, above the guess, ${codeWords(pieces, guess)}, with a line for each key peg.`;
  const picture = svg(
    "svg",
    { class: "payments", viewBox: `0 0 ${LEFT + pieces.pegs * STEP} 170`, role: "img", "aria-label": label },
    svg("text", { class: "caption", y: TOP + 24 }, "code"),
    svg("text", { class: "caption", y: BOTTOM + 24 }, "guess"),
    ...lines,
    svg("g", { class: "peg" }, ...pegs(secret, TOP), ...pegs(guess, BOTTOM)),
  );
  return [picture, el("p", {}, sentence(pieces, text)), el("p", { class: "muted" }, wayOfCounting(rules))];
}

/** @param {Rules} rules */
function wayOfCounting(rules) {
  if (scoringOf(rules) === "exact") return "Under these rules only the pegs in place are counted.";
  return scoringOf(rules) === "per-slot" ? "Under these rules a peg of the code can pay again." : "A peg of the code pays only once.";
}
