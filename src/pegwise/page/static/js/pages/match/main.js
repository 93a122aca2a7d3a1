// Two players take turns to make and break codes.

import { codePegs } from "../../board/pegs.js";
import { get, post } from "../../common/api.js";
import { confirm, dialog, openDialog } from "../../common/dialogs.js";
import { aria, byId, el, fill } from "../../common/dom.js";
import { attempt, notify } from "../../common/notices.js";
import { gameAddress, go, rename, reviewAddress } from "../../common/router.js";
import { Table } from "../../table/table.js";
import { followLive, invitationPanel } from "./devices.js";
import { openLobby } from "./lobby.js";
import { Scenes } from "./scenes.js";

/** @param {URLSearchParams} query */
export function open(query) {
  const id = query.get("game");
  if (id) return openMatch(id);
  const begin = (/** @type {View} */ view) => go(gameAddress("match", view.id), { replace: true });
  if (query.has("new")) return openLobby(begin, query.get("new"));
  attempt(async () => {
    const [latest] = await get("/games", { kind: "match" });
    if (!latest || latest.phase === "over") return openLobby(begin);
    rename(gameAddress("match", latest.id));
    openMatch(latest.id);
  });
}

/** @param {string} id */
function openMatch(id) {
  /** The news of a seat that has changed hands, as it was last given. @type {string | undefined} */
  let told;
  const table = new Table((view) => {
    const handover = view.scoreboard?.handover;
    if (handover && told !== `${view.round.index} ${handover}`) notify(handover);
    told = `${view.round.index} ${handover}`;
    const scene = scenes.of(view);
    const live = view.phase !== "over";
    const hosting = view.setup.guest_seat !== null && !view.seats.includes(view.setup.guest_seat);
    byId("table").hidden = false;
    byId("table").classList.toggle("inviting", view.phase === "join");
    byId("subtitle").textContent = `${live ? (scene.round ?? view.round).title : "Finished"} · ${view.title}`;
    byId("stop").hidden = !live || view.phase === "join";
    byId("relink").hidden = byId("stop").hidden || !hosting;
    showScores(view, scene.round ?? view.round);
    stayLive();
    return scene;
  });
  const { game } = table;
  const scenes = new Scenes(table);
  const stayLive = followLive(game);

  async function stop() {
    const { seats, setup, turn } = game.view;
    const who = seats.length === 2 && whoEnds(setup, turn ?? 0);
    const fixed = setup.terms.rounds || setup.terms.target;
    const outcome = fixed
      ? "It is not played out, so it has no winner."
      : "The scores stand, and a round in play does not count.";
    if (!(await confirm("End the match?", outcome, "End it", who))) return;
    const seat = who ? Number(who.querySelector("select")?.value) : null;
    await game.move({ type: "stop", seat });
  }

  const invitation = byId("new-link-body");

  async function relink() {
    const { name } = game.view.setup.seats[game.view.setup.guest_seat ?? 0];
    const warning = `This is for when ${name} has changed browser. The old one loses the seat.`;
    if (!(await confirm("Give the seat a new link?", warning, "Make a new link"))) return;
    game.update(await post(`${game.path}/invitation`));
    fill(invitation, invitationPanel(id));
    openDialog("new-link");
  }

  byId("stop").onclick = stop;
  byId("relink").onclick = () => attempt(relink);
  dialog("new-link").onclose = () => fill(invitation);
  table.waitFor(game.openById("match", id));
}

/** Two people at one screen have to say. @param {Setup} setup @param {number} likeliest */
function whoEnds({ seats }, likeliest) {
  const names = seats.map(({ name }, seat) => el("option", { value: seat, selected: seat === likeliest }, name));
  return el("label", { class: "field" }, "Who is ending it?", el("select", {}, ...names));
}

/** @param {View} view @param {RoundView} round the one on show */
function showScores(view, round) {
  const { setup, scores, turn } = view;
  const most = setup.terms.target ?? Math.min(Math.ceil((setup.terms.rounds ?? 4) / 2) * setup.rules.rows, 30);
  const length = Math.max(most, ...scores.map((score) => (score > most ? Math.ceil(score / 10) * 10 : 0)));
  [...byId("track").children].forEach((lane, seat) => {
    const [name, holes, score] = /** @type {HTMLCollectionOf<HTMLElement>} */ (lane.children);
    fill(name, setup.seats[seat].name, el("small", {}, seat === round.maker ? "maker" : "breaker"));
    score.textContent = String(scores[seat]);
    holes.style.setProperty("--holes", String(length + 1));
    holes.style.setProperty("--score", String(scores[seat]));
    lane.classList.toggle("turn", seat === turn && round === view.round);
  });
  aria(byId("track"), { label: `Scores: ${view.scoreboard?.standing}. Round by round` });
  byId("scores-terms").textContent = `${view.scoreboard?.terms} ${view.caution ?? ""}`;
  showRounds(view);
}

/** @param {View} view */
function showRounds(view) {
  const { setup, finished, scores } = view;
  const numbers = (/** @type {number[]} */ points) => points.map((each) => el("td", { class: "number" }, `${each}`));
  const row = (/** @type {View["finished"][number]} */ round, /** @type {number} */ index) =>
    el(
      "tr",
      {},
      el(
        "td",
        {},
        round.secret && codePegs(view.pieces, round.secret),
        el("small", {}, el("a", { href: round.guesses > 0 && reviewAddress(view.id, index) }, round.title)),
      ),
      ...numbers(round.points),
    );
  const names = setup.seats.map(({ name }) => el("th", { class: "number" }, name));
  fill(
    byId("scores-table"),
    el("thead", {}, el("tr", {}, el("th", {}, "Round"), ...names)),
    el("tbody", {}, ...finished.map(row)),
    el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, "Total"), ...numbers(scores))),
  );
}
