// Opening a friend's link, from the address or pasted in. Text with several replies in it becomes a table.
import { post } from "../common/api.js";
import { form, onSubmit } from "../common/dialogs.js";
import { byId, el, fill, saveFile } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { gameAddress, go, keepForBack } from "../common/router.js";
import { settings } from "../common/settings.js";
import { later } from "../common/visit.js";
import { counted } from "../common/words.js";

/** How the fragment of a friend's link begins. A chat app may have encoded it, even twice. */
export const LINK = /(?:#|%(?:25)?23)pw/;

const RESULTS = { broken: "Won", unbroken: "Ran out of rows", resigned: "Gave up", live: "", spoiled: "" };

/** @param {string} text */
export async function openPasted(text, { replace = false } = {}) {
  /** @type {Opened} */
  const { view, own, reply } = await post("/links", {
    text,
    name: settings.name,
    utc_offset: -new Date().getTimezoneOffset(),
  });
  go(reply ? `reply${reply}` : gameAddress(view.setup.kind, view.id), { replace });
  if (own && !reply) keepForBack({ notice: "This is your own link. It is for your friend to open." });
}

/** @param {Replies} replies */
function showTable({ results, remark, csv, latest }) {
  // The codes are only numbered, since the reader may not have played them all.
  const codes = [...new Set(results.map(({ code }) => code))];
  const row = (/** @type {Reply} */ { name, link, outcome, guesses, assisted, cost, code }) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        el("a", { href: `reply${link}` }, el("bdi", {}, name)),
        codes.length > 1 && el("small", {}, `code no. ${codes.indexOf(code) + 1}`),
      ),
      el("td", {}, RESULTS[outcome]),
      el("td", { class: "number" }, `${guesses}`),
      el("td", {}, assisted ? "Hints" : "None"),
      el("td", { class: "number" }, cost?.toFixed(2) ?? "…"),
    );
  fill(byId("replies-rows"), ...results.map(row));
  byId("replies-title").textContent = counted(results.length, "reply", "replies");
  byId("replies-remark").textContent = remark;
  byId("replies").hidden = false;
  byId("open-latest").hidden = !latest;
  byId("open-latest").onclick = () => attempt(() => openPasted(latest ?? ""));
  byId("save-csv").toggleAttribute(
    "disabled",
    results.some(({ cost }) => cost === null),
  );
  byId("save-csv").onclick = () => saveFile(new Blob([csv], { type: "text/csv" }), "pegwise-replies.csv");
}

/** The table comes at once, and its costs follow. @param {string} text @param {Replies} replies */
function tabulate(text, replies) {
  keepForBack({ text, replies });
  showTable(replies);
  if (replies.results.some(({ cost }) => cost === null))
    attempt(async () => tabulate(text, await post("/replies", { text })));
}

export function open() {
  const [pasted, fragment] = [form("pasted"), location.hash];
  const field = /** @type {HTMLTextAreaElement} */ (pasted.elements.namedItem("text"));

  async function read() {
    const text = field.value;
    byId("replies").hidden = true;
    const replies = text.split(LINK).length > 2 && (await post("/replies", { text, with_costs: false }));
    if (!replies?.results?.length) return openPasted(text, { replace: text === fragment });
    tabulate(text, replies);
    byId("replies").focus();
  }

  onSubmit(pasted, () =>
    read().finally(() => {
      // The next screen may be on show by now.
      pasted.closest(".sheet")?.removeAttribute("hidden");
    }),
  );
  field.addEventListener("paste", () => later(() => pasted.requestSubmit(), 0));
  field.value = fragment || (history.state?.text ?? "");
  if (fragment) return pasted.requestSubmit();
  byId("links").hidden = false;
  if (history.state?.replies) tabulate(field.value, history.state.replies);
}
