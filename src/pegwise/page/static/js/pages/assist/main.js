// Help with a game played elsewhere.
import { Board } from "../../board/board.js";
import { Controls } from "../../board/controls.js";
import { NotesGrid } from "../../board/notes-grid.js";
import { codePegs } from "../../board/pegs.js";
import { confirm, dialog, form, onSubmit } from "../../common/dialogs.js";
import { aria, button, byId, el, icon } from "../../common/dom.js";
import { announce, attempt } from "../../common/notices.js";
import { pageData } from "../../common/page-data.js";
import { reviewAddress } from "../../common/router.js";
import { RulesForm } from "../../common/rules-form.js";
import { listen } from "../../common/visit.js";
import { CardPanel } from "../../table/card.js";
import { showCount } from "../../table/counter.js";
import { ending, reviewLink } from "../../table/endings.js";
import { Game } from "../../table/game.js";
import { showSolution, solutionButton, Walkthrough } from "../../table/walkthrough.js";
import { Consultation } from "./advice.js";
import { Entry } from "./entry.js";
import { KnownFacts } from "./known.js";
import { PasteBox } from "./paste.js";

const ROWS_DO_NOT_FIT = 412;

/** @param {URLSearchParams} query */
export function open(query) {
  // The controls listen after this, or they would take Escape for themselves.
  listen(document, "keydown", onKey, true);
  const board = new Board(byId("board"));
  const controls = new Controls(board);
  const walkthrough = new Walkthrough(board);
  const grid = new NotesGrid();
  const card = new CardPanel(() => controls.composer.takeFocus());
  const game = new Game((view, before) => {
    if (view.version !== before?.version) walkthrough.close();
    entry.follow(view, before);
    known.follow(view);
    consultation.follow(view);
    show(before);
  });
  const desk = { game, controls, walkthrough, grid, redraw: () => show() };
  const [entry, known] = [new Entry(desk), new KnownFacts(desk)];
  const consultation = new Consultation({
    play: (guess) => entry.add(guess),
    mend: (mended) => game.move({ type: "amend", board: mended }),
    answered: citeConflict,
  });
  const why = solutionButton({ game, walkthrough, grid }, icon("hint"), "Why?");
  const pasteBox = new PasteBox(
    game,
    () => loading,
    ({ riddle }) => riddle && !game.view.pieces.letters && attempt(() => showSolution({ game, walkthrough, grid })),
  );
  const rulesForm = new RulesForm(
    form("rules"),
    () =>
      [pasteBox.isOpen && pasteBox.shownRules, game.shown?.setup.rules].find((each) => each && !each.words) ||
      undefined,
  );

  /** @param {View | null} before */
  function show(before = game.view) {
    const { id, pieces, round, title } = game.view;
    const { at, guess } = entry;
    const ended = round.outcome === "broken" && round.remaining !== 0 && !entry.edit;
    const noRowInHand = ended || (pieces.letters && (!guess || !!entry.edit));
    const rows = round.rows.length + (noRowInHand ? 0 : 1);
    byId("subtitle").textContent = title;
    byId("desk").classList.toggle("one-left", round.remaining === 1);
    byId("desk").classList.toggle("ended", ended);
    byId("desk").classList.toggle("of-words", pieces.letters);
    byId("board").hidden = !rows;
    byId("another-word").hidden = !pieces.letters || !!guess || ended;
    byId("reset-tries").hidden = pieces.whites || !round.rows.length;
    byId("board").style.setProperty("--shown", String(rows));
    showCount(game.view);
    byId("review").setAttribute("href", reviewAddress(id));
    byId("review").hidden = !round.rows.length || round.remaining === 0 || ended;
    why.hidden = !round.rows.length;
    showUndoing();
    const filling = guess || noRowInHand ? null : "guess";
    board.show({ ...pieces, rows }, { rows: round.rows, waiting: ended ? null : guess, secret: null }, filling, at);
    citeConflict();
    const news = card.show(game.view, before, ended ? finalCard() : undefined);
    if (news.length) announce(news.join(" "));
    if (!ended) return entry.show();
    controls.composer.close();
    controls.marker.close();
  }

  function finalCard() {
    const { view } = game;
    const code = el("div", { class: "answer-code" }, codePegs(view.pieces, view.round.secret ?? []));
    code.style.setProperty("--pegs", String(view.pieces.pegs));
    const actions = [...reviewLink(view), button("Next game", nextGame, "primary")];
    return { ...ending(view, actions), body: [code] };
  }

  /** Both buttons keep their places, so that each can be pressed again and again. */
  function showUndoing() {
    const { undo, redo } = game.view;
    const names = { Undo: entry.waiting?.code ? "the guess" : undo, Redo: entry.takenBack ? "the guess" : redo };
    byId("cancel").hidden = !entry.edit;
    for (const [action, name] of Object.entries(names)) {
      const control = byId(action.toLowerCase());
      control.hidden = !(names.Undo || names.Redo) || !!entry.edit;
      control.title = `${action} ${name ?? ""}`.trim();
      aria(control, { label: control.title, disabled: !name });
    }
  }

  /** The board scrolls to cited rows, which could hide the row that is being asked about. */
  function citeConflict() {
    board.cite(entry.edit || entry.guess ? [] : consultation.conflict);
  }

  async function undo() {
    const change = game.view.undo;
    if (entry.waiting?.code) entry.takeBack();
    else if (change && (await game.change("undo"))) entry.report(`Undid ${change}.`);
  }

  async function redo() {
    const change = game.view.redo;
    if (entry.takenBack) entry.add(entry.takenBack);
    else if (change && (await game.change("redo"))) entry.report(`Redid ${change}.`);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!game.shown || document.querySelector("dialog[open]")) return;
    if (event.target === form("another-word").word && form("another-word").word.value) return;
    const retracing = event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && !event.repeat;
    const escaping = event.key === "Escape" && entry.edit && !walkthrough.script;
    if (!retracing && !escaping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    controls.inTurn(() => (entry.edit ? entry.cancel() : (event.shiftKey ? redo : undo)()));
  }

  /** @param {Rules} [rules] if not those in force */
  async function startAfresh(rules) {
    const { round, setup } = game.view;
    const underWay = round.rows.length > 0 && (round.remaining !== 1 || rules);
    const why = rules ? "These rows cannot be played under those rules. They stay" : "These rows stay";
    const sure = !underWay || (await confirm("Start a new game?", `${why} in History.`, "Start a new game"));
    if (sure) await game.next({ kind: "assist", rules: rules ?? { ...setup.rules, known: [] } }, { chosen: !!rules });
    return sure;
  }

  /** Every terminal has its own words, so its next game begins with a paste. */
  async function nextGame() {
    await loading;
    if (!game.shown) return;
    const { letters, whites } = game.view.pieces;
    return letters && !whites ? pasteBox.askForWords() : attempt(() => startAfresh());
  }

  /** @param {Rules} rules */
  async function useRules(rules) {
    if (pasteBox.isOpen) return pasteBox.readUnder(rules);
    const { pegs, colours, known } = game.view.setup.rules;
    const kept = pegs === rules.pegs && colours === rules.colours && !game.view.pieces.letters ? known : [];
    return game.send("rules", { rules: { ...rules, known: kept } }).catch((error) => {
      if (error.status !== ROWS_DO_NOT_FIT) throw error;
      return startAfresh(rules);
    });
  }

  /** @param {string} kind a preset, or "words" */
  async function chooseKind(kind) {
    dialog("rules-dialog").close();
    await loading;
    return kind === "words" ? pasteBox.askForWords() : useRules(pageData.presets[kind]);
  }

  why.className = "tool";
  why.hidden = true;
  byId("submit").before(why);
  grid.onEscape = () => [walkthrough.close(), known.close()];
  listen(why, "click", () => known.close());
  board.screened = false;
  board.onEdit = (at) => entry.change(at, game.view.round.rows[at].guess);
  byId("undo").onclick = () => controls.inTurn(undo);
  byId("redo").onclick = () => controls.inTurn(redo);
  byId("cancel").onclick = () => controls.inTurn(() => entry.cancel());
  byId("afresh").onclick = nextGame;
  byId("reset-tries").onclick = () => controls.inTurn(() => game.change("tries"));
  for (const choice of byId("kinds").querySelectorAll("button")) {
    choice.onclick = () => attempt(() => chooseKind(choice.value));
  }
  onSubmit(form("rules"), async () => useRules(await rulesForm.read()));
  form("another-word").onsubmit = async (event) => {
    event.preventDefault();
    if (await entry.type(form("another-word").word.value)) form("another-word").reset();
  };
  const loading = game.open("assist", query).then(() => entry.waiting?.ready);
  controls.inTurn(() => loading);
}
