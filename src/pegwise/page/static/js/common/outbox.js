// Settings, drafts and lessons done, on their way to the server. Each waits in this browser until it has arrived.
import { ask, Refusal } from "./api.js";
import { forget, keysFrom, recall, remember } from "./storage.js";

/** @typedef {{path: string, body: unknown, query?: import("./api.js").Query}} Letter */

/** @type {Map<string, Letter>} */
const waiting = new Map(keysFrom("unsent.").map((key) => [key, recall(key)]));
/** @type {Promise<void> | null} */
let sending = null;
let sent = 0;

/** A letter takes the place of any unsent one of the same name. @type {(name: string, letter: Letter) => void} */
export function keep(name, letter) {
  const key = `unsent.${name}`;
  waiting.delete(key);
  waiting.set(key, letter);
  remember(key, letter);
  sent++;
  flush();
}

function flush() {
  sending ??= sendAll().finally(() => {
    sending = null;
  });
  return sending;
}

async function sendAll() {
  for (const [key, letter] of waiting) {
    const refusal = await ask(letter.path, letter.query, letter.body).catch((error) => error);
    if (refusal instanceof Refusal && refusal.passing) return;
    if (waiting.get(key) !== letter) continue;
    waiting.delete(key);
    forget(key);
  }
}

/** What the server holds, or null if this browser may know better. @type {(path: string) => Promise<any>} */
export async function fetchKept(path) {
  const before = sent;
  await flush();
  const kept = waiting.size ? null : await ask(path).catch(() => null);
  return sent === before ? kept : null;
}

export function inheritOldStorage() {
  const { theme, counter, warn, redKeys } = recall("preferences") ?? {};
  const body = { theme, counter, warn, red_keys: redKeys, names: recall("names") ?? undefined };
  if (recall("preferences") || recall("names")) {
    keep("old-settings", { path: "/settings", body, query: { inherited: true } });
  }
  for (const lesson of Object.keys(recall("lessons") ?? {})) {
    keep(`lesson.${lesson}`, { path: `/lessons/${lesson}`, body: {} });
  }
  for (const { id, row, draft } of recall("drafts") ?? []) {
    const [game, round, purpose] = id.split("/");
    const { pegs, held, crossed } = draft;
    const saved = { round: Number(round), in_hand: { row, pegs, held }, crossed };
    if (purpose === "guess") keep(`old-draft.${id}`, { path: `/games/${game}/draft`, body: saved });
  }
  for (const key of ["preferences", "names", "lessons", "drafts"]) forget(key);
}
