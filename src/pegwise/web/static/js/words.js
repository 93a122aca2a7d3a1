// Small pieces of English that pages share.
import { preferences } from "./preferences.js";

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** @type {(number: number, noun: string, plural?: string) => string} */
export const counted = (number, noun, plural = `${noun}s`) => `${figure(number)} ${number === 1 ? noun : plural}`;

/** @param {number} number */
export const guesses = (number) => counted(number, "guess", "guesses");

/** A sentence about key pegs, following the setting for their colour. @param {string} text */
export const worded = (text) => (preferences.redKeys ? text.replace(/\bblack(?=s?\b)/g, "red") : text);

/** @type {(black: number, white: number) => string} */
export const clueWords = (black, white) => worded(`${black} black, ${white} white`);

/** @param {number} remaining */
export const stillPossible = (remaining) => `${counted(remaining, "code")} still possible`;
