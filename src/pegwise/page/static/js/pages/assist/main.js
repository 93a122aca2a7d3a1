// Help with a game played elsewhere.
import { Board } from "../../board/board.js";
import { Controls } from "../../board/controls.js";
import { NotesGrid } from "../../board/notes-grid.js";
import { confirm, form, onSubmit } from "../../common/dialogs.js";
import { aria, byId, icon } from "../../common/dom.js";
import { attempt } from "../../common/notices.js";
import { reviewAddress } from "../../common/router.js";
import { RulesForm } from "../../common/rules-form.js";
import { listen } from "../../common/visit.js";
import { showCount } from "../../table/counter.js";
import { Game } from "../../table/game.js";
import { standInFor } from "../../table/stand-in.js";
import { showSolution, solutionButton, Walkthrough } from "../../table/walkthrough.js";
import { Consultation } from "./advice.js";
import { Entry } from "./entry.js";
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
  const game = new Game((view, before) => {
    if (view.version !== before?.version) walkthrough.close();
    entry.follow(view, before);
    consultation.follow(view);
    show();
  });
  const entry = new Entry({ game, controls, walkthrough, redraw: show });
  const consultation = new Consultation({
    play: (guess) => entry.add(guess),
    mend: (mended) => game.move({ type: "amend", board: mended }),
    answered: citeConflict,
  });
  const why = solutionButton({ game, walkthrough, grid }, icon("hint"), "Why?");
  const pasteBox = new PasteBox(
    game,
    ({ riddle }) => riddle && attempt(() => showSolution({ game, walkthrough, grid })),
  );
  const rulesForm = new RulesForm(form("rules"), () => (pasteBox.isOpen && pasteBox.rules) || game.shown?.setup.rules);

  function show() {
    const { id, pieces, round, title, undo } = game.view;
    const rows = round.rows.length + 1;
    byId("subtitle").textContent = title;
    byId("desk").classList.toggle("one-left", round.remaining === 1);
    byId("board").style.setProperty("--shown", String(rows));
    showCount(game.view);
    byId("review").setAttribute("href", reviewAddress(id));
    byId("review").hidden = !round.rows.length || !round.remaining;
    why.hidden = !round.rows.length;
    byId("cancel").hidden = !entry.edit;
    byId("undo").hidden = !undo || !!entry.edit;
    byId("undo").title = `Undo ${undo}`;
    aria(byId("undo"), { label: `Undo ${undo}` });
    const { at, guess } = entry;
    board.show({ ...pieces, rows }, { rows: round.rows, waiting: guess, secret: null }, guess ? null : "guess", at);
    citeConflict();
    entry.show();
  }

  /** The board scrolls to cited rows, which could hide the row that is being asked about. */
  function citeConflict() {
    board.cite(entry.edit || entry.guess ? [] : consultation.conflict);
  }

  async function undo() {
    const change = game.view.undo;
    if (change && (await game.change("undo"))) entry.report(`Undid ${change}.`);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!game.shown || document.querySelector("dialog[open]")) return;
    const undoing = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.repeat;
    const escaping = event.key === "Escape" && entry.edit && !walkthrough.script;
    if (!undoing && !escaping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    controls.inTurn(() => (entry.edit ? entry.cancel() : undo()));
  }

  async function startAfresh(rules = game.view.setup.rules) {
    const empty = !game.view.round.rows.length;
    const sure = empty || (await confirm("Start a new game?", "These rows stay in History.", "Start a new game"));
    if (sure) await game.next({ kind: "assist", rules });
    return sure;
  }

  why.className = "tool";
  why.hidden = true;
  byId("submit").before(why);
  grid.onEscape = () => walkthrough.close();
  board.screened = false;
  board.onEdit = (at) => entry.change(at, game.view.round.rows[at].guess);
  byId("undo").onclick = () => controls.inTurn(undo);
  byId("cancel").onclick = () => controls.inTurn(() => entry.cancel());
  byId("afresh").onclick = () => attempt(() => startAfresh());
  onSubmit(form("rules"), async () => {
    const rules = await rulesForm.read();
    if (pasteBox.isOpen) return pasteBox.readUnder(rules);
    return game.send("rules", { rules }).catch((error) => {
      if (error.status !== ROWS_DO_NOT_FIT) throw error;
      return startAfresh(rules);
    });
  });
  const loading = game.open("assist", query).then(() => entry.waiting?.ready);
  standInFor({ board, controls, game, growing: true }, loading);
}
