// Hearing of changes made elsewhere: at once from this browser's other tabs, and otherwise on coming back to this one.

const channel = new BroadcastChannel("pegwise");
/** Sends "return", and each kind of news with its `detail`. */
export const elsewhere = new EventTarget();

/** @type {(kind: string, detail: unknown) => void} */
export const tellOtherTabs = (kind, detail) => channel.postMessage({ kind, detail });

channel.onmessage = ({ data }) => elsewhere.dispatchEvent(new CustomEvent(data.kind, { detail: data.detail }));

const comeBack = () => document.hidden || elsewhere.dispatchEvent(new Event("return"));
addEventListener("focus", comeBack);
addEventListener("online", comeBack);
addEventListener("pageshow", ({ persisted }) => persisted && comeBack());
document.addEventListener("visibilitychange", comeBack);
