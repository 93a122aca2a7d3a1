// What works on every page: the menus, How to play and the settings.
import { showColourKeys } from "../board/draft-view.js";
import { keyPegs, sentence } from "../board/pegs.js";
import { form, openDialog } from "./dialogs.js";
import { byId, fill } from "./dom.js";
import { dismiss } from "./notices.js";
import { pageData } from "./page-data.js";
import { changeSettings, settings } from "./settings.js";

export function startShell() {
  byId("notice-close").addEventListener("click", dismiss);
  document.addEventListener("click", ({ target }) => {
    const opener = /** @type {Element} */ (target).closest("[data-opens]");
    if (opener) openDialogOf(opener);
    toggleMenus(/** @type {Element} */ (target).closest("[data-menu]"));
  });
  addEventListener("keydown", closeMenuOnEscape, true);
  form("preferences").addEventListener("change", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    changeSettings({ [field.name]: field.type === "checkbox" ? field.checked : field.value });
  });
  document.addEventListener("settings", showSettings);
  showSettings();
  showColourKeys(pageData.classic);
}

/** @param {Element} opener */
function openDialogOf(opener) {
  const id = opener.getAttribute("data-opens") ?? "";
  byId(id).classList.toggle("rules-only", opener.hasAttribute("data-rules-only"));
  openDialog(id);
}

/** Open or close the menu of this button, and close any other. @param {Element | null} pressed */
function toggleMenus(pressed) {
  for (const opener of document.querySelectorAll("[data-menu]")) {
    const opening = opener === pressed && opener.getAttribute("aria-expanded") !== "true";
    const menu = byId(opener.getAttribute("aria-controls") ?? "");
    opener.setAttribute("aria-expanded", String(opening));
    menu.classList.toggle("open", opening);
    if (opening) menu.querySelector("a")?.focus();
  }
}

/** @param {KeyboardEvent} event */
function closeMenuOnEscape(event) {
  const opener = document.querySelector("[data-menu][aria-expanded=true]");
  if (event.key !== "Escape" || !(opener instanceof HTMLElement)) return;
  event.stopPropagation();
  toggleMenus(null);
  opener.focus();
}

function showSettings() {
  const choices = form("preferences");
  for (const [name, value] of Object.entries(settings)) {
    if (choices[name]) choices[name][typeof value === "boolean" ? "checked" : "value"] = value;
  }
  fill(
    byId("help-example"),
    sentence(pageData.classic, "Against {1,2,3,4} the guess {1,1,2,2} earns "),
    keyPegs(pageData.classic, [1, 1]),
    ". One 1 is in place, and one 2 belongs elsewhere. The spare 1 and 2 earn nothing.",
  );
}
