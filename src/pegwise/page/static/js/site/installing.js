// On Apple's devices an installed site has storage of its own, and starts empty. This leads the player's games over.
import { dialog, openDialog } from "../common/dialogs.js";
import { byId } from "../common/dom.js";
import { go } from "../common/router.js";
import { forget, recall, remember } from "../common/storage.js";

/** Only those devices say this: true in the installed app, and false in the browser. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);

/** The device may end the app while the player fetches the file, so the offer stands until it has been answered. */
function offerToBringGames() {
  remember("offer-games", true);
  dialog("installed").onclose = () => forget("offer-games");
  byId("bring-games").onclick = () => {
    go("history");
    byId("import").click();
  };
  openDialog("installed");
}

if (standalone !== undefined) document.documentElement.dataset.installed = String(standalone);
// storage-news.js remembers a history as soon as one has been stored.
if (standalone && (!recall("history") || recall("offer-games"))) offerToBringGames();
