// Small pieces of English that pages share.
import { pageData } from "./page-data.js";
import { keyColour, settings } from "./settings.js";

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** @type {(number: number, noun: string, plural?: string) => string} */
export const counted = (number, noun, plural = `${noun}s`) => `${figure(number)} ${number === 1 ? noun : plural}`;

/** @type {(pieces: Pieces, clue: Clue) => string} */
export function clueWords(pieces, [black, white]) {
  if (!pieces.whites && !white) return pageData.in_place[keyColour()][black] ?? `${black}`;
  return pageData.keys[keyColour()][black]?.[white] ?? `${black}, ${white}`;
}

/** @type {(words: string, figures?: string) => string} */
export const withFigures = (words, figures) => (figures && settings.figures ? `${words} ${figures}` : words);

/** @param {number} remaining */
export const stillPossible = (remaining) => `${counted(remaining, "code")} still possible`;

/** @param {DrillTally} tally */
export const tallyWords = ({ tried, passed }) =>
  tried ? `${figure(passed)} of ${figure(tried)} right` : "No answers yet";

/** As in "3 Mar", with the year only if it is another. @param {Date} date */
export function dayInWords(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}
