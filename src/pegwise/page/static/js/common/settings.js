// How the player likes to be shown a game. The server keeps it; this browser's copy is only for the first paint.

import { fetchKept, keep } from "./outbox.js";
import { pageData } from "./page-data.js";
import { recall, remember } from "./storage.js";
import { elsewhere, tellOtherTabs } from "./tabs.js";
import { listen } from "./visit.js";

/** @type {Settings} */
export const settings = { ...pageData.settings, ...recall("settings") };

export const keyColour = () => (settings.red_keys ? "red" : "black");

/** The coach's sentences name the key pegs, so a page that shows some must ask for them again. @param {() => unknown} action */
export function onKeyColourChange(action) {
  let shown = keyColour();
  listen(document, "settings", () => {
    if (shown === keyColour()) return;
    shown = keyColour();
    action();
  });
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  for (const [name, value] of Object.entries(changes)) {
    keep(`setting.${name}`, { path: "/settings", body: { [name]: value } });
  }
  tellOtherTabs("settings", changes);
  adopt(changes);
}

/** @param {Partial<Settings> | null} changes */
function adopt(changes) {
  const before = JSON.stringify(settings);
  if (JSON.stringify(Object.assign(settings, changes)) !== before) apply();
}

function apply() {
  remember("settings", settings);
  const { theme, counter, figures } = settings;
  Object.assign(document.documentElement.dataset, { chosenTheme: theme, counter, figures, keys: keyColour() });
  document.dispatchEvent(new Event("settings"));
}

export function followSettings() {
  const refresh = () => fetchKept("/settings").then(adopt);
  elsewhere.addEventListener("settings", (event) => adopt(/** @type {CustomEvent} */ (event).detail));
  elsewhere.addEventListener("return", refresh);
  apply();
  refresh();
}
