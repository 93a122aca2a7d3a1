// What screen readers are told, and the notice that shows a refusal.
import { Refusal } from "./api.js";
import { button, byId, el } from "./dom.js";

/** @param {string} text */
export function announce(text) {
  // An open dialog makes the rest of the page inert, so it has a live region of its own.
  for (const region of document.querySelectorAll("#announcer, dialog[open] > .announcer")) {
    // Screen readers pass over text that has not changed.
    region.textContent = region.textContent === text ? `${text}\u00a0` : text;
  }
}

/** @type {(text: string, retry?: () => unknown) => void} */
export function notify(text, retry) {
  byId("notice-text").textContent = text;
  byId("notice-retry").hidden = !retry;
  byId("notice-retry").onclick = () => {
    dismiss();
    retry?.();
  };
  byId("notice").hidden = false;
  announce(text);
}

/** @type {(error: unknown, retry?: () => unknown) => void} a retry is offered only if it could help */
export function complain(error, retry) {
  if (!(error instanceof Refusal)) throw error;
  notify(error.message, error.passing ? retry : undefined);
}

/** Do something, and if it fails, say why and offer it again. @type {(action: () => Promise<unknown>) => Promise<void>} */
export const attempt = (action) =>
  action().then(
    () => {},
    (error) => complain(error, () => attempt(action)),
  );

/** The same offer, to stand in the place of what did not come. @type {(error: unknown, retry?: () => unknown) => HTMLElement} */
export function failure(error, retry) {
  if (!(error instanceof Refusal)) throw error;
  announce(error.message);
  return el(
    "div",
    { class: "failure" },
    el("p", {}, error.message),
    error.passing && retry && button("Try again", retry),
  );
}

export function dismiss() {
  byId("notice").hidden = true;
}
