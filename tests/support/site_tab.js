// Runs in a blank tab beside the site's pages. It reaches their stored games.
(async (storeAddress) => {
  const { BlockStore } = await import(storeAddress);
  const database = await new BlockStore().connect();
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const asText = (bytes) => btoa(String.fromCharCode(...bytes));
  const asBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  let stores;
  let ending;
  let ended;

  /** Nobody else can read or write from begin() until end(). */
  window.games = {
    async begin(revision) {
      const transaction = database.transaction(["head", "blocks"], "readwrite");
      stores = { head: transaction.objectStore("head"), blocks: transaction.objectStore("blocks") };
      const head = await resultOf(stores.head.get("head"));
      const blocks = await resultOf(stores.blocks.index("revision").getAll(IDBKeyRange.lowerBound(revision, true)));
      ending = null;
      ended = new Promise((resolve) => transaction.addEventListener("complete", resolve));
      keepOpen();
      return { head, blocks: blocks.map(({ number, bytes }) => [number, asText(bytes)]) };
    },
    end(change) {
      ending = { change };
      return ended.then(() => null);
    },
  };

  /** A transaction lasts only as long as it has requests. */
  async function keepOpen() {
    while (!ending) await resultOf(stores.head.get("head"));
    if (!ending.change) return;
    const { head, blocks } = ending.change;
    if (head.revision === 1) stores.blocks.clear();
    for (const [number, text] of blocks) stores.blocks.put({ number, revision: head.revision, bytes: asBytes(text) });
    stores.head.put(head, "head");
  }
});
