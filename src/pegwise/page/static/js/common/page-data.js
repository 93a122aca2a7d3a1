// What the page is given with its HTML, so that it need not ask.
import { byId } from "./dom.js";

/**
 * @type {{
 *   keys: Record<"black" | "red", string[][]>,
 *   in_place: Record<"black" | "red", string[]>,
 *   classic: Pieces,
 *   blank_notes: Notes,
 *   every_colour: Pieces,
 *   boxed_sets: Pieces[],
 *   settings: Settings,
 *   verdicts: Record<RowReview["verdict"], string>,
 *   slow_routes: string[],
 *   presets: Record<string, Rules>,
 *   first_board: import("../table/stand-in.js").Picture,
 *   site?: object,
 * }} `keys` has each clue in words, by its blacks and then its whites, and `in_place` each exact clue
 */
export const pageData = JSON.parse(byId("page-data").textContent ?? "");
