// Following a match that is also open on another device.
import { addressOf } from "../../common/api.js";
import { complain, dismiss, notify } from "../../common/notices.js";
import { go } from "../../common/router.js";
import { later, listen, onLeaving } from "../../common/visit.js";

const TO_RECONNECT = 3000;

/** @param {import("../../table/game.js").Game} game @returns {() => void} call it whenever the game on show may have changed */
export function followLive(game) {
  /** @type {EventSource | null} */
  let stream = null;
  let lost = false;

  function disconnect() {
    stream?.close();
    stream = null;
  }

  function connect() {
    disconnect();
    // Browsers allow few connections to one server, and a sleeping phone's may be dead without saying so.
    const view = game.shown;
    if (!view || view.setup.guest_seat === null || view.seats.length === 2 || document.hidden) return;
    const opened = new EventSource(addressOf(`${game.path}/events`));
    stream = opened;
    opened.onmessage = ({ data }) => {
      if (lost) dismiss();
      lost = false;
      game.update(JSON.parse(data));
    };
    opened.addEventListener("unseated", () => {
      go("match?new", { replace: true });
      notify("The host has moved your seat to another browser, so this one has left the match.");
    });
    opened.onerror = () => {
      if (!lost) notify("The connection is lost. The match is saved, and goes on when it is back.");
      lost = true;
      if (opened.readyState !== EventSource.CLOSED) return;
      // The server has refused the stream, and only an ordinary request says why.
      game.refresh().catch(complain);
      later(() => stream === opened && connect(), TO_RECONNECT);
    };
  }

  listen(document, "visibilitychange", connect);
  listen(document, "settings", connect);
  listen(window, "online", connect);
  listen(window, "pageshow", connect);
  listen(window, "pagehide", disconnect);
  onLeaving(disconnect);
  return () => stream?.url.includes(game.path) || connect();
}
