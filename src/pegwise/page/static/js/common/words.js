// Small pieces of English that pages share.
import { pageData } from "./page-data.js";
import { keyColour } from "./settings.js";

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** @type {(number: number, noun: string, plural?: string) => string} */
export const counted = (number, noun, plural = `${noun}s`) => `${figure(number)} ${number === 1 ? noun : plural}`;

/** @type {(pieces: Pieces, clue: Clue) => string} */
export function clueWords(pieces, [black, white]) {
  if (!pieces.whites && !white) return pageData.in_place[keyColour()][black] ?? `${black}`;
  return pageData.keys[keyColour()][black]?.[white] ?? `${black}, ${white}`;
}

/** @param {number} remaining */
export const stillPossible = (remaining) => `${counted(remaining, "code")} still possible`;

/** @param {DrillTally} tally */
export const tallyWords = ({ tried, passed }) =>
  tried ? `${figure(passed)} of ${figure(tried)} right` : "No answers yet";
