// A press that was meant for one state must never act on the next.
//
// Repeat presses are ignored until the response is drawn: a shield lies over the control that was tapped, and
// a second Enter or Space is dropped. Any other press ends that at once, so quick play is never kept waiting.

/** Longer than the slowest double tap. */
const SECOND_PRESS = 700;
/** Too short a time to have seen what an answer changed. */
const REACTION = 400;
/** Pressing these again is meant, and replaces nothing. */
const REPEATABLE = "[data-repeats], input:not([type=checkbox]), select, textarea";

const CONTROLS = "button, a, label, summary";

const root = document.documentElement;
/** The place of the last tap, or the key that last pressed something. @type {DOMRect | string | null} */
let guarded = null;
/** The words on the control that was last tapped. */
let tapped = "";
let answersDue = 0;
let until = 0;
let timer = 0;
/** @type {Element | null} */
let pointedAt = null;
let steppedWithArrows = false;

/** Whether a control has focus only because it was used, so that keys are still meant for the game. @param {Element} control */
export const wasPointedAt = (control) => control === pointedAt;

/** Ignore repeats of the last press until this has come, and been seen. @type {<T>(answer: Promise<T>) => Promise<T>} */
export function awaited(answer) {
  answersDue++;
  return answer.finally(() => {
    answersDue--;
    extend(REACTION);
  });
}

/** @param {typeof guarded} place */
function guard(place) {
  guarded = place;
  until = 0;
  // The tests wait for this class to go.
  root.classList.toggle("guarded", place !== null);
  root.classList.toggle("shielded", place instanceof DOMRect);
  if (place instanceof DOMRect) {
    for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
      root.style.setProperty(`--shield-${side}`, `${place[side]}px`);
    }
  }
  extend(SECOND_PRESS);
}

/** @param {number} milliseconds */
function extend(milliseconds) {
  if (!guarded) return;
  until = Math.max(until, performance.now() + milliseconds);
  clearTimeout(timer);
  timer = setTimeout(() => answersDue || guard(null), until - performance.now());
}

/** @param {MouseEvent} event */
function onShield({ clientX: x, clientY: y, target }) {
  const bare = target === document.body || target instanceof HTMLDialogElement;
  if (!bare || !(guarded instanceof DOMRect)) return false;
  return x >= guarded.left - 1 && x <= guarded.right + 1 && y >= guarded.top - 1 && y <= guarded.bottom + 1;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  // Someone who goes on tapping the same control means it. If another has taken its place, they have not seen that.
  const under = event instanceof MouseEvent ? document.elementsFromPoint(event.clientX, event.clientY) : [];
  if (!under.some((each) => each.matches(CONTROLS) && each.textContent === tapped)) extend(SECOND_PRESS);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (onShield(event)) return swallow(event);
  guard(null);
  pointedAt = /** @type {Element} */ (event.target).closest("button, a, select, summary");
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (onShield(event)) return swallow(event);
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  const byPointer = event.detail > 0 && control && !control.closest(REPEATABLE) && !control.querySelector(REPEATABLE);
  if (byPointer) shield(control);
}

/** Ignore repeats of a tap on this control. @param {Element} control */
export function shield(control) {
  tapped = control.textContent ?? "";
  guard(control.getBoundingClientRect());
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const target = /** @type {Element} */ (event.target);
  const presses =
    event.key === " "
      ? target.matches("button, [type=checkbox]")
      : event.key === "Enter" && !target.matches("textarea");
  if (event.key === "Tab") pointedAt = null;
  steppedWithArrows = event.key.startsWith("Arrow") && target instanceof HTMLSelectElement;
  if (presses && (guarded === event.key || event.repeat)) return swallow(event);
  const repeatable = target.matches("button:not(.hole)") && target.closest(REPEATABLE);
  guard(presses && !repeatable ? event.key : null);
}

export function guardPresses() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", (event) => onShield(event) && swallow(event), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && !steppedWithArrows) pointedAt = target;
  });
}
