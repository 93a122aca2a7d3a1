// Small pieces of English that pages share.
import { pageData } from "./page-data.js";
import { keyColour, settings } from "./settings.js";

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** @type {(number: number, noun: string, plural?: string) => string} */
export const counted = (number, noun, plural = `${noun}s`) => `${figure(number)} ${number === 1 ? noun : plural}`;

/** @type {(pieces: Pieces, clue: Clue) => string} */
export function clueWords(pieces, [black, white]) {
  if (!pieces.blacks && !black) return `${white} in common`;
  if (pieces.letters && !pieces.whites && !white) return `likeness ${black}`;
  if (!pieces.whites && !white) return pageData.in_place[keyColour()][black] ?? `${black}`;
  return pageData.keys[keyColour()][black]?.[white] ?? `${black}, ${white}`;
}

/** @type {(words: string, figures?: string) => string} */
export const withFigures = (words, figures) => (figures && settings.figures ? `${words} ${figures}` : words);

/** @typedef {{remaining: number | null, about?: number | null}} CodeCount `remaining` is null unless it is exact */

/** @param {View} view */
export const subtitleOf = ({ title, assisted }) => (assisted ? `${title} · assisted` : title);

/** What a player calls a code. @param {Pieces} pieces */
export const nounOf = ({ letters }) => (letters ? "word" : "code");

/** As in "1,296", "≈43K" or "?". @param {CodeCount} count */
export function countFigure({ remaining, about }) {
  if (remaining !== null) return figure(remaining);
  return about ? `≈${about.toLocaleString("en", { notation: "compact" })}` : "?";
}

/** `CodeCount.in_words`. @param {CodeCount} count */
export function countWords({ remaining, about }, noun = "code") {
  if (remaining !== null) return counted(remaining, noun);
  return about ? `about ${counted(about, noun)}` : `an unknown number of ${noun}s`;
}

/** @param {CodeCount} count */
export const stillPossible = (count, noun = "code") => `${countWords(count, noun)} still possible`;

/** @param {DrillTally} tally */
export const tallyWords = ({ tried, passed }) =>
  tried ? `${figure(passed)} of ${figure(tried)} right` : "No answers yet";

/** As in "3 Mar", with the year only if it is another. @param {Date} date */
export function dayInWords(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}
