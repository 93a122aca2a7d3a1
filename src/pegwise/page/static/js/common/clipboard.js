// Copying text, and saying whether it worked.
import { button, el } from "./dom.js";
import { announce } from "./notices.js";

/** @type {(label: string, text: () => string, style?: string) => HTMLButtonElement} */
export function copyButton(label, text, style) {
  const control = button(label, copy, style);
  async function copy() {
    const copied = await (navigator.clipboard?.writeText(text()).then(
      () => true,
      () => copyBySelecting(text(), control),
    ) ?? copyBySelecting(text(), control));
    control.textContent = copied ? "Copied" : "Select it to copy";
    announce(control.textContent);
    setTimeout(() => {
      control.textContent = label;
    }, 4000);
  }
  return control;
}

/** A page that is served over plain HTTP has no clipboard, but may still copy a selection. @type {(text: string, beside: HTMLElement) => boolean} */
function copyBySelecting(text, beside) {
  const field = el("textarea", { class: "unseen", readonly: true }, text);
  beside.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  beside.focus();
  return copied;
}
