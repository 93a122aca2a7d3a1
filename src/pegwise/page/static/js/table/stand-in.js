// On the site, a game takes seconds to load. Meanwhile a picture of its board takes pegs, and hands them on.
import { backend } from "../common/backend.js";
import { byId, el, fill } from "../common/dom.js";
import { pageData } from "../common/page-data.js";
import { recall, remember } from "../common/storage.js";
import { onLeaving } from "../common/visit.js";
import { figure } from "../common/words.js";

/**
 * @typedef {Pick<View, "title" | "pieces" | "may_repeat" | "phase"> & Pick<RoundView, "rows" | "remaining">} Picture
 * @typedef {object} Place
 * @property {import("../board/board.js").Board} board
 * @property {import("../board/controls.js").Controls} controls
 * @property {import("./game.js").Game} game
 * @property {boolean} [growing] the board has only the rows played, and one more
 */

const MOST_ROWS = 50;
const key = () => `picture.${document.body.classList[0]}`;

/** @type {(view: View) => Picture} */
function pictureOf({ title, pieces, may_repeat, phase, round: { rows, remaining } }) {
  return { title, pieces, may_repeat, phase, rows, remaining };
}

/** Each screen remembers the game that it showed last. @param {View} view */
export function keepPicture(view) {
  if (!backend.inBrowser) return;
  const picture = view.round.rows.length <= MOST_ROWS ? pictureOf(view) : null;
  remember(key(), { query: location.search, picture });
}

/** Keys and taps wait for the game, unless a stand-in takes them. @type {(place: Place, loading: Promise<unknown>) => void} */
export function standInFor(place, loading) {
  const picture = backend.starting ? expected() : null;
  if (picture) draw(place, picture, loading);
  if (picture?.phase === "guess") takePegs(place, picture, loading);
  else place.controls.inTurn(() => loading);
}

/** What this address will most likely show. @returns {Picture | null} */
function expected() {
  const last = recall(key());
  if (last?.query === location.search) return last.picture;
  const query = new URLSearchParams(location.search);
  return query.has("game") || (query.get("rules") ?? "classic") !== "classic" ? null : pageData.first_board;
}

/** @type {(place: Place, picture: Picture, loading: Promise<unknown>) => void} */
function draw({ board, growing }, { title, pieces, phase, rows, remaining }, loading) {
  byId("subtitle").textContent = title;
  byId("counter-figure").textContent = figure(remaining);
  if (growing) byId("board").style.setProperty("--shown", String(rows.length + 1));
  const drawn = growing ? { ...pieces, rows: rows.length + 1 } : pieces;
  board.show(drawn, { rows, waiting: null, secret: null }, phase === "guess" ? "guess" : null);
  if (phase !== "guess") return;
  const standing = (/** @type {boolean} */ now) => document.documentElement.classList.toggle("standing-in", now);
  standing(true);
  loading.then(() => standing(false));
  onLeaving(() => standing(false));
}

/** @type {(place: Place, picture: Picture, loading: Promise<unknown>) => void} */
function takePegs({ controls: { composer }, game, growing }, picture, loading) {
  const say = (/** @type {string} */ text, tone = "") => {
    fill(byId("message"), el("span", {}, text));
    byId("message").className = `message ${tone}`;
  };
  const position = (/** @type {Picture} */ { title, phase, rows }) => JSON.stringify([title, phase, rows]);
  composer.open({
    id: "stand-in",
    standsIn: true,
    pieces: picture.pieces,
    purpose: "guess",
    mayRepeat: picture.may_repeat,
    earlier: picture.rows.map((row) => row.guess),
    changed: () => say("Place your pegs. Loading…"),
    refuse: (text) => say(text, "warning"),
    async submit() {
      say("Your guess is next. Loading…");
      await loading;
      await composer.ready;
      // It was meant for the board in the picture. On any other, it only stays in hand.
      const asExpected = game.shown && position(pictureOf(game.shown)) === position(picture);
      return asExpected && composer.task ? composer.type("Enter") : false;
    },
  });
  // They hold their places, so that nothing moves under a finger when the game comes.
  for (const tool of growing ? [] : [byId("notes-button"), byId("hint")]) {
    Object.assign(tool, { hidden: false, disabled: true });
    loading.then(() => tool.removeAttribute("disabled"));
  }
}
