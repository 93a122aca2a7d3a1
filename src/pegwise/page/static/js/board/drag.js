// Carrying a peg to a slot, by mouse, pen or finger.

const THRESHOLD = 6;

/** @type {(element: Element | null | undefined) => number | undefined} */
function slotOf(element) {
  const slot = element?.closest("[data-slot]")?.getAttribute("data-slot");
  return slot ? Number(slot) : undefined;
}

/**
 * @param {HTMLElement} area where pegs can be picked up
 * @param {(colour: number, from: number | undefined, to: number | undefined) => void} drop
 */
export function listenToDrags(area, drop) {
  area.addEventListener("pointerdown", (start) => {
    const source = /** @type {Element} */ (start.target).closest(".palette button, button.hole, .holes:enabled .hole");
    const peg = source?.querySelector(".peg");
    if (!peg || start.button !== 0) return;
    const carried = /** @type {SVGElement} */ (peg.cloneNode(true));
    carried.classList.add("carried");
    const done = new AbortController();
    /** @type {Element | null | undefined} */
    let target;

    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) => void} */
    const on = (type, handle) =>
      addEventListener(type, (event) => event.pointerId === start.pointerId && handle(event), { signal: done.signal });
    const letGo = () => {
      done.abort();
      carried.remove();
      target?.classList.remove("target");
    };

    on("pointermove", ({ clientX, clientY }) => {
      if (!carried.isConnected && Math.hypot(clientX - start.clientX, clientY - start.clientY) < THRESHOLD) return;
      if (!carried.isConnected) document.body.append(carried);
      carried.style.translate = `${clientX}px ${clientY}px`;
      target?.classList.remove("target");
      target = document.elementFromPoint(clientX, clientY)?.closest("[data-slot]");
      target?.classList.add("target");
    });
    on("pointercancel", letGo);
    on("pointerup", ({ clientX, clientY }) => {
      // A wobbly tap ends where it began, and is left to become a click.
      const moved = carried.isConnected && !source?.contains(document.elementFromPoint(clientX, clientY));
      letGo();
      if (!moved) return;
      const swallow = (/** @type {Event} */ click) => click.stopPropagation();
      addEventListener("click", swallow, true);
      setTimeout(() => removeEventListener("click", swallow, true));
      drop(Number(peg.getAttribute("data-colour")), slotOf(source), slotOf(target));
    });
  });
}
