// Small things that this browser holds. Play goes on without them if storage is blocked or full.

const PREFIX = "pegwise.";
let storing = true;

/** From now on, leave what is held as it is. It belongs with saved games that this page cannot reach. */
export function stopStoring() {
  storing = false;
}

/** @type {<T>(use: () => T) => T | null} */
function ifPossible(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @type {(key: string) => any} */
export const recall = (key) => ifPossible(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null"));

/** @type {(key: string, value: unknown) => unknown} */
export const remember = (key, value) =>
  storing && ifPossible(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));

/** @type {(key: string) => unknown} */
export const forget = (key) => storing && ifPossible(() => localStorage.removeItem(PREFIX + key));

/** @type {(start: string) => string[]} */
export const keysFrom = (start) =>
  (ifPossible(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
