// One round's draft, as the server and this browser's other tabs know it.
import { fetchKept, keep } from "../common/outbox.js";
import { elsewhere, tellOtherTabs } from "../common/tabs.js";
import { duringVisit, listen } from "../common/visit.js";

export class KeptDraft {
  /** @param {View} view */
  constructor({ id, round }) {
    this.path = `/games/${id}/draft`;
    this.round = round.index;
  }

  /** Only what the player has changed is saved, so an idle tab overwrites nothing. @param {Partial<SavedDraft>} parts */
  save(parts) {
    for (const [name, part] of Object.entries(parts)) {
      keep(`${this.path}/${name}`, { path: this.path, body: { round: this.round, [name]: part } });
    }
    tellOtherTabs(this.path, { round: this.round, ...parts });
  }

  /** Settles once the saved draft has been adopted. @param {(saved: Partial<SavedDraft>) => unknown} adopt */
  follow(adopt) {
    const take = (/** @type {SavedDraft | null} */ saved) => saved?.round === this.round && adopt(saved);
    const fetchIt = () => duringVisit(fetchKept(this.path)).then(take);
    KeptDraft.#following?.abort();
    KeptDraft.#following = new AbortController();
    const { signal } = KeptDraft.#following;
    listen(elsewhere, this.path, ({ detail }) => signal.aborted || take(detail));
    listen(elsewhere, "return", () => signal.aborted || fetchIt());
    return fetchIt();
  }

  /** Only the draft on show is followed. @type {AbortController | undefined} */
  static #following;
}
