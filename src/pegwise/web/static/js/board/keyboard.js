// Keys to commands. They work from anywhere on the page, from the moment it loads.
import { byId } from "../dom.js";
import { box, paletteOf, symbolOf } from "../pegs.js";

/** Whether a key press is meant for the game, and not a field, a dialog or the browser. @param {KeyboardEvent} event */
export function forTheGame(event) {
  const typing = /** @type {Element} */ (event.target).matches(
    "input:not([type=checkbox], [type=radio]), textarea, select",
  );
  return !(typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"));
}

/** Enter presses a focused control, as anywhere. Elsewhere it submits. @param {KeyboardEvent} event */
export function submits(event) {
  const control = /** @type {Element} */ (event.target).closest("button:not(.hole), a, summary");
  return event.key === "Enter" && !control && !event.repeat;
}

/** @type {(rules: Rules, key: string) => number | undefined} */
function colourFor(rules, key) {
  const only = (/** @type {(colour: number) => boolean} */ test) => {
    const found = paletteOf(rules).filter(test);
    return found.length === 1 ? found[0] : undefined;
  };
  const symbol = (/** @type {number} */ colour) => symbolOf(rules, colour).toLowerCase();
  const exact = only((colour) => symbol(colour) === key);
  if (!rules.symbols.length)
    return exact ?? only((c) => box.colours[c].letter.toLowerCase() === key || (key === "0" && c === 10));
  const numbered = !rules.symbols.some((own) => /\d/.test(own));
  return (
    exact ?? only((colour) => symbol(colour).startsWith(key)) ?? only((colour) => numbered && key === String(colour))
  );
}

/** @param {import("./composer.js").Composer} composer */
export function listenToKeys(composer) {
  /** @type {Record<string, () => void>} */
  const commands = {
    backspace: () => composer.erase(),
    delete: () => composer.erase(),
    escape: () => composer.clear(),
    arrowleft: () => composer.step(-1),
    arrowright: () => composer.step(1),
    arrowup: () => composer.recallRow(-1),
    arrowdown: () => composer.recallRow(1),
    h: () => composer.hold(),
    "?": () => byId("hint").hidden || byId("hint").click(),
    x: () => composer.togglePencil(true),
  };
  document.addEventListener("keydown", (event) => {
    if (!composer.task || !forTheGame(event)) return;
    const key = event.key.toLowerCase();
    const colour = key.length === 1 ? colourFor(composer.task.rules, key) : undefined;
    if (submits(event)) composer.submit();
    else if (colour !== undefined) composer.pick(colour);
    else if (Object.hasOwn(commands, key)) commands[key]();
    else if (/^[a-z\d]$/.test(key)) composer.refuse(`There is no colour ${event.key.toUpperCase()} on this board.`);
    else return;
    event.preventDefault();
    composer.takeFocus();
  });
}
