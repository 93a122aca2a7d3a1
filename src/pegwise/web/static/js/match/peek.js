// On a shared screen, the maker sees the code, and why a mark was wrong, only while pressing.
import { request } from "../api.js";
import { el } from "../dom.js";
import { codeWords } from "../pegs.js";
import { announce, complain } from "../voice.js";

/** @param {import("../table.js").Table} table */
export function peekButton(table) {
  let pressed = false;
  const look = async () => {
    if (pressed) return;
    pressed = true;
    const code = await request(`${table.game.path}/secret`).catch(complain);
    if (!pressed || !code) return;
    const { rules } = table.game.view.setup;
    table.board.showSecret(rules, code);
    if (table.wrongMark) table.say(table.wrongMark, "warning");
    else announce(`The code: ${codeWords(rules, code)}`);
  };
  const cover = () => {
    if (!pressed) return;
    pressed = false;
    announce("The code is covered.");
    table.game.redraw();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => (key === " " || key === "Enter") && look();
  const oncontextmenu = (/** @type {Event} */ event) => event.preventDefault();
  const releases = { onpointerup: cover, onpointerleave: cover, onpointercancel: cover, onkeyup: cover, onblur: cover };
  return el("button", { type: "button", onpointerdown: look, onkeydown, oncontextmenu, ...releases }, "Hold to peek");
}
