// On a shared screen, the maker sees the code, and why a mark was wrong, only while pressing.
//
// The button comes up while the breaker still has the screen. So it stands beside the code, away from all that fills
// a row, and only a press that began on it and has lasted shows anything.
import { codeWords } from "../../board/pegs.js";
import { get } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { announce, complain } from "../../common/notices.js";
import { later } from "../../common/visit.js";

/** Longer than a slow tap. */
const HOLD = 600;

/** @param {import("../../table/table.js").Table} table */
export function peekButton(table) {
  /** The press that is going on. @type {{timer: number, shown?: boolean} | null} */
  let press = null;

  function begin() {
    end();
    press = { timer: later(look, HOLD) };
    button.classList.add("held");
  }

  async function look() {
    const own = press;
    // A button that has left the page hears of no release.
    const lasts = () => press === own && button.isConnected;
    const code = lasts() && (await get(`${table.game.path}/secret`).catch(complain));
    if (!own || !code || !lasts()) return;
    own.shown = true;
    const { pieces } = table.game.view;
    table.board.showSecret(pieces, code);
    if (table.wrongMark) table.say(table.wrongMark, "warning");
    else announce(`The code: ${codeWords(pieces, code)}`);
  }

  function end() {
    if (!press) return;
    const { timer, shown } = press;
    press = null;
    clearTimeout(timer);
    button.classList.remove("held");
    // Focus leaves a button that is being taken away, which is in the middle of a redraw.
    queueMicrotask(() => {
      if (!button.isConnected) return;
      if (!shown) return table.say("To see the code, keep pressing.", "advice");
      announce("The code is covered.");
      table.game.redraw();
    });
  }

  const onkeydown = (/** @type {KeyboardEvent} */ { key, repeat }) =>
    (key === " " || key === "Enter") && !repeat && begin();
  const oncontextmenu = (/** @type {Event} */ event) => event.preventDefault();
  const releases = { onpointerup: end, onpointerleave: end, onpointercancel: end, onkeyup: end, onblur: end };
  const button = el(
    "button",
    { class: "screen-action peek", "data-repeats": true, onpointerdown: begin, onkeydown, oncontextmenu, ...releases },
    "Hold to peek",
  );
  return button;
}
