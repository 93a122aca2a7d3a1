// Help with a game played elsewhere. A row is entered in two steps: its pegs, and then its clue.
import { post, request } from "../api.js";
import { showAnswer } from "../assist/answer.js";
import { offerPasting } from "../assist/paste.js";
import { Board } from "../board/board.js";
import { Composer } from "../board/composer.js";
import { Marker } from "../board/marker.js";
import { showCount } from "../counter.js";
import { confirm, form, onSubmit } from "../dialogs.js";
import { button, byId, el, fill } from "../dom.js";
import { Game } from "../game.js";
import { paletteOf, symbolOf } from "../pegs.js";
import { RulesForm } from "../rules-form.js";
import { announce, complain } from "../voice.js";
import { worded } from "../words.js";

const board = new Board(byId("board"));
const composer = new Composer(board.draft, byId("board"));
const marker = new Marker();
const rulesForm = new RulesForm(form("rules"));
const game = new Game((view, before) => {
  if (view.version !== before?.version) entry = { at: view.round.rows.length, guess: null };
  if (view.title !== before?.title) rulesForm.show(view.setup.rules);
  show();
  consult().catch(complain);
});
/** The row being entered or edited. It has a guess once its pegs are in. @type {{at: number, guess: Code | null}} */
let entry = { at: 0, guess: null };
/** @type {number[]} */
let conflict = [];
let challenges = 0;

/** @returns {BoardState["rows"]} */
const rowsNow = () => game.view.round.rows.map(({ guess, black, white }) => [guess, [black, white]]);
const amend = (/** @type {BoardState} */ changed) => game.move({ type: "amend", board: changed });

/** @param {string} text */
function say(text, tone = "") {
  byId("message").textContent = worded(text);
  byId("message").className = `message ${tone}`;
  if (tone) announce(worded(text));
}

/** @type {(at: number, guess: Code | null) => void} */
function enter(at, guess) {
  entry = { at, guess };
  show();
}

function show() {
  const { id, version, setup, round, title } = game.view;
  const { rules } = setup;
  const { at, guess } = entry;
  const old = round.rows.at(at);
  const shown = round.rows.length + 1;
  byId("subtitle").textContent = title;
  byId("board").style.setProperty("--shown", String(shown));
  showCount(game.view);
  byId("review").setAttribute("href", `/review?game=${id}`);
  byId("review").hidden = !round.rows.length || !round.remaining;
  board.show({ ...rules, rows: shown }, { rows: round.rows, waiting: guess, secret: null }, guess ? null : "guess", at);
  board.cite(conflict);
  /** @type {(...row: BoardState["rows"]) => Promise<unknown>} */
  const replace = (...row) => amend({ rules, rows: rowsNow().toSpliced(at, 1, ...row) });
  if (!guess) {
    marker.close();
    composer.open({
      id: `${id}/${version}/${at}`,
      rules,
      purpose: "guess",
      earlier: [],
      row: at,
      submit: async (code) => enter(at, code),
      changed: () => say(old ? `Change the pegs of row ${at + 1}.` : invitation(game.view)),
      refuse: (text) => say(text, "warning"),
    });
    return;
  }
  composer.close();
  const changePegs = () => {
    enter(at, null);
    composer.copy(guess);
  };
  const extra = [button("Pegs", changePegs), ...(old ? [button("Remove", () => replace())] : [])];
  const task = { id: `${id}/${version}/${at}`, rules, extra, changed: challenge };
  marker.open({ ...task, submit: (clue) => replace([guess, clue]) }, old && [old.black, old.white]);
  byId("marker").scrollIntoView({ block: "nearest" });
  announce(`Row ${at + 1}: what clue did it get?`);
}

/** @param {View} view */
function invitation({ round }) {
  if (!round.remaining) return "Choose a repair, or tap a row to change it.";
  if (round.outcome === "broken") return "That is the code. Review the game, or start a new one.";
  return round.rows.length
    ? "Enter your next guess, or tap a row to change it."
    : "Enter the guess that you played, or tap ours.";
}

/** @param {Clue} clue @param {boolean} touched */
async function challenge([black, white], touched) {
  const asked = ++challenges;
  say(`What clue did row ${entry.at + 1} get?`);
  if (!touched) return;
  const pegs = entry.guess?.map((colour) => `guess=${colour}`).join("&");
  const path = `${game.path}/challenge?${pegs}&black=${black}&white=${white}&row=${entry.at + 1}`;
  const objection = await request(path).catch(() => null);
  if (objection && asked === challenges && marker.task) say(objection, "warning");
}

let consulting = false;

/** One question at a time. If the rows change meanwhile, it is asked again. */
async function consult() {
  if (consulting) return;
  const { view } = game;
  const panel = byId("answer");
  consulting = true;
  panel.ariaBusy = "true";
  const waiting = el("p", { class: "muted" }, "Thinking. The first time, the solver takes a while to compile.");
  const timer = setTimeout(() => fill(panel, waiting), 800);
  /** @type {Assistance} */
  const answer = await request(`${game.path}/assistance`).finally(() => {
    clearTimeout(timer);
    consulting = false;
  });
  if (view !== game.view) return consult();
  panel.ariaBusy = "false";
  conflict = answer.diagnosis?.conflict ?? [];
  board.cite(conflict);
  const play = (/** @type {Code} */ guess) => enter(view.round.rows.length, guess);
  const words = showAnswer(view.setup.rules, answer, { play, mend: amend });
  if (view.round.rows.length) announce(words);
}

async function startAfresh(rules = game.view.setup.rules) {
  const sure = !rowsNow().length || (await confirm("Start a new game?", "This clears the rows.", "Start a new game"));
  if (sure) game.load(await post("/games", { kind: "assist", rules }));
  return sure;
}

/** The rows as they were written, under other rules, or null if they cannot be. @param {Rules} rules */
function rewritten(rules) {
  const same = (/** @type {number} */ old) =>
    paletteOf(rules).find((colour) => symbolOf(rules, colour) === symbolOf(game.view.setup.rules, old)) ?? -1;
  /** @type {BoardState["rows"]} */
  const rows = rowsNow().map(([guess, clue]) => [guess.map(same), clue]);
  const legal = (/** @type {Code} */ guess) =>
    guess.length === rules.pegs && !guess.includes(-1) && !(rules.distinct_guesses && new Set(guess).size < rules.pegs);
  return rows.every(([guess]) => legal(guess)) ? rows : null;
}

board.onEdit = (at) => enter(at, game.view.round.rows[at].guess);
byId("afresh").onclick = () => startAfresh().catch(complain);
offerPasting(game, (remark) => remark && say(remark, "warning"));
onSubmit(form("rules"), () => {
  const rules = rulesForm.read();
  const rows = rewritten(rules);
  return rows ? game.send("moves", { move: { type: "amend", board: { rules, rows } } }) : startAfresh(rules);
});

try {
  const [latest] = await request("/games?kind=assist");
  game.load(latest ?? (await post("/games", { kind: "assist" })));
} catch (error) {
  complain(error);
}
