// Something that a scene needs besides the view, such as the maker's own code. It is asked for once for each key.
import { failure } from "../common/notices.js";

/** @template T */
export class Lookup {
  /** @type {{key: string, value?: T, failed?: HTMLElement}} */
  #known = { key: "" };

  /** @param {() => void} redraw called when it has come, or failed to */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** Neither `value` nor `failed` is set while it is on its way. @param {string} key @param {() => Promise<T>} ask */
  get(key, ask) {
    if (key === this.#known.key) return this.#known;
    /** @type {{key: string, value?: T, failed?: HTMLElement}} */
    const asked = { key };
    const retry = () => {
      asked.key = "";
      this.redraw();
    };
    this.#known = asked;
    ask()
      .then(
        (value) => Object.assign(asked, { value }),
        (error) => Object.assign(asked, { failed: failure(error, retry) }),
      )
      .then(() => asked === this.#known && this.redraw());
    return asked;
  }
}
