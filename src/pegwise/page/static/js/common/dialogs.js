// Dialogs, and the forms in them.
import { Refusal } from "./api.js";
import { byId, fill } from "./dom.js";
import { dismiss } from "./notices.js";
import { duringVisit } from "./visit.js";

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} id */
export const form = (id) => /** @type {HTMLFormElement} */ (byId(id));

/** It is sent "opening" first, so that it can show what is true now. @param {string} id */
export function openDialog(id) {
  if (dialog(id).open) return;
  for (const fault of dialog(id).querySelectorAll(".fault")) fault.toggleAttribute("hidden", true);
  dialog(id).querySelector(".announcer")?.replaceChildren();
  dialog(id).dispatchEvent(new Event("opening"));
  dialog(id).showModal();
}

/** @type {(title: string, text: string, yes: string, more?: HTMLElement | false) => Promise<boolean>} */
export function confirm(title, text, yes, more = false) {
  const question = dialog("confirm");
  byId("confirm-title").textContent = title;
  byId("confirm-text").textContent = text;
  byId("confirm-yes").textContent = yes;
  fill(byId("confirm-more"), more);
  question.returnValue = "";
  openDialog("confirm");
  return duringVisit(
    new Promise((resolve) => {
      question.addEventListener("close", () => resolve(question.returnValue === "yes"), { once: true });
    }),
  );
}

/**
 * Run `action` on submit, then close the form's dialog unless it returned false.
 * A refusal is shown in the form, with everything still filled in, until something is changed.
 * @type {(source: HTMLFormElement, action: () => Promise<unknown>) => void}
 */
export function onSubmit(source, action) {
  const fault = /** @type {HTMLElement} */ (source.querySelector(".fault"));
  let busy = false;
  source.addEventListener("input", () => fault.toggleAttribute("hidden", true));
  source.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    fault.hidden = true;
    dismiss();
    try {
      if ((await action()) !== false) source.closest("dialog")?.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault.textContent = error.message;
      fault.hidden = false;
      fault.focus();
    } finally {
      busy = false;
    }
  });
}
