// Agreeing the terms of a match.
import { postOnce } from "../../common/api.js";
import { form, onSubmit } from "../../common/dialogs.js";
import { byId } from "../../common/dom.js";
import { RulesForm } from "../../common/rules-form.js";
import { changeSettings, settings } from "../../common/settings.js";
import { listen } from "../../common/visit.js";

/** `form.length` and `form.target` mean something else. @type {(name: string) => HTMLInputElement} */
const field = (name) => /** @type {HTMLInputElement} */ (form("terms").elements.namedItem(name));

function showWhatApplies() {
  const chosen = [field("opponent").value, field("length").value, field("by_hand").checked && "by_hand"];
  for (const part of form("terms").querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !chosen.includes(part.getAttribute("data-for") ?? ""));
  }
  byId("uneven").hidden = !chosen.includes("rounds") || Number(field("rounds").value) % 2 === 0;
}

/** @param {Rules} rules */
function wanted(rules) {
  const limit = (/** @type {string} */ name) => (field("length").value === name ? field(name).value : null);
  const on = (/** @type {string} */ name) => field(name).checked;
  return {
    kind: "match",
    rules,
    terms: {
      rounds: limit("rounds"),
      target: limit("target"),
      bonus: on("bonus"),
      strict: on("strict") && on("by_hand"),
    },
    names: ["first", "second"].map((name) => field(name).value.trim() || field(name).placeholder),
    opponent: field("opponent").value,
    level: field("level").value,
    by_hand: on("by_hand"),
    hints: on("hints"),
  };
}

/** @param {(view: View) => void} begin */
export function openLobby(begin) {
  const terms = form("terms");
  const rulesForm = new RulesForm(terms);
  const showNames = () => {
    field("first").value ||= settings.names[0];
    field("second").value ||= settings.names[1];
  };
  showNames();
  listen(document, "settings", showNames);
  terms.addEventListener("input", showWhatApplies);
  showWhatApplies();
  onSubmit(terms, async () => {
    const view = await postOnce("/games", wanted(await rulesForm.read()));
    changeSettings({ names: [field("first").value, field("second").value] });
    begin(view);
  });
  byId("lobby").hidden = false;
}
