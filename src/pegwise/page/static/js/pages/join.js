// Taking the second seat at a match, from its link.

import { get, post } from "../common/api.js";
import { form, onSubmit } from "../common/dialogs.js";
import { byId, fill } from "../common/dom.js";
import { failure } from "../common/notices.js";
import { gameAddress, go } from "../common/router.js";
import { changeSettings, settings } from "../common/settings.js";

const sit = (/** @type {string} */ game) => go(gameAddress("match", game), { replace: true });

/** @param {URLSearchParams} query */
export function open(query) {
  const path = `/invitations/${encodeURIComponent(query.get("invite") ?? "-")}`;
  const join = form("join");

  /** @param {Invitation} invitation */
  function show({ game, host, terms, returning }) {
    if (game) return sit(game);
    fill(byId("invitation"), `${host} invites you${returning ? ` back, as ${returning}` : ""}. ${terms}`);
    join.guest.value = returning ?? settings.names[0];
    byId("guest-name").hidden = returning !== null;
    join.hidden = false;
    join.guest.focus();
  }

  const look = () => get(path).then(show, (error) => fill(byId("invitation"), failure(error, look)));
  onSubmit(join, async () => {
    const view = await post(path, { name: join.guest.value.trim() || join.guest.placeholder });
    changeSettings({ names: [join.guest.value, settings.names[1]] });
    sit(view.id);
  });
  look();
}
