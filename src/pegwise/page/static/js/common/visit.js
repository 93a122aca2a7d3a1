// One visit to a page. What the page has started must not outlive it, or it would act on the next page.

let visit = new AbortController();

export function endVisit() {
  visit.abort();
  visit = new AbortController();
}

/** @param {() => void} action */
export const onLeaving = (action) => visit.signal.addEventListener("abort", action);

/** @type {(target: EventTarget, type: string, handle: (event: any) => unknown, capture?: boolean) => void} */
export const listen = (target, type, handle, capture = false) =>
  target.addEventListener(type, handle, { capture, signal: visit.signal });

/** @type {(action: () => unknown, milliseconds: number) => number} */
export function later(action, milliseconds) {
  const { signal } = visit;
  return setTimeout(() => signal.aborted || action(), milliseconds);
}

/** The same outcome, or none at all if the page has been left by then. @type {<T>(work: Promise<T>) => Promise<T>} */
export function duringVisit(work) {
  const { signal } = visit;
  return new Promise((resolve, reject) => {
    work.then(
      (value) => signal.aborted || resolve(value),
      (error) => signal.aborted || reject(error),
    );
  });
}
