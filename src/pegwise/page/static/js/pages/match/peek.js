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

/** @param {Pick<import("../../table/table.js").Table, "game" | "board" | "message">} parts */
export function makePeek({ game, board, message }) {
  /** Why a mark was wrong, and the version of the game that it was given at. */
  let wrongMark = { why: "", version: -1 };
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
    const code = lasts() && (await get(`${game.path}/secret`).catch(complain));
    if (!own || !code || !lasts()) return;
    own.shown = true;
    const { pieces, version } = game.view;
    board.showSecret(pieces, code);
    if (wrongMark.version === version) message.say(wrongMark.why, "warning");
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
      if (!shown) return message.say("To see the code, keep pressing.", "advice");
      announce("The code is covered.");
      game.redraw();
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

  /** @param {string} why */
  function onWrongMark(why) {
    wrongMark = { why, version: game.view.version };
    message.say("That mark is wrong. Peek to see why.", "warning");
  }

  return { besideScreen: button, onWrongMark };
}
