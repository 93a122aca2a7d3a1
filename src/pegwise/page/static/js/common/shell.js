// What works on every page: How to play and the settings.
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
    const id = /** @type {Element} */ (target).closest("[data-opens]")?.getAttribute("data-opens");
    if (id) openDialog(id);
  });
  form("preferences").addEventListener("change", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    changeSettings({ [field.name]: field.type === "checkbox" ? field.checked : field.value });
  });
  document.addEventListener("settings", showSettings);
  showSettings();
  showColourKeys(pageData.classic);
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
