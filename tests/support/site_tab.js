// Runs in a blank tab beside the site's pages. It reaches their stored games, and keeps Python running for them.
(async (shelfAddress) => {
  const { Shelf } = await import(shelfAddress);
  const database = await new Shelf().connect();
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

  // The other end is in site_borrower.js.
  const channel = new BroadcastChannel("lent workers");
  const lent = [];
  const borrowers = new Set();

  function start(place, address, message) {
    const worker = new Worker(address, { type: "module" });
    const python = { worker, askers: [] };
    python.downloaded = new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        if (data.downloaded) resolve(data);
        if (data.reply) channel.postMessage({ to: python.askers.shift(), data });
        if (!data.failure) return;
        worker.terminate();
        lent[place] = null;
        for (const to of python.askers) channel.postMessage({ to, data });
      };
    });
    worker.postMessage(message);
    return python;
  }

  channel.onmessage = ({ data: { from, place, address, first, message } }) => {
    if (first) {
      borrowers.add(from);
      lent[place] ??= start(place, address, message);
      lent[place].downloaded.then((data) => channel.postMessage({ to: from, data }));
    } else if (message.warmUp) {
      if (!lent[place].warm) lent[place].worker.postMessage(message);
      lent[place].warm = true;
    } else if (borrowers.has(from)) {
      lent[place].askers.push(from);
      lent[place].worker.postMessage(message);
    }
  };

  /** Nothing that a closed page asked may reach the next test's games. */
  window.forgetPages = async () => {
    borrowers.clear();
    while (lent.some((python) => python?.askers.length)) await new Promise((resolve) => setTimeout(resolve, 20));
    localStorage.clear();
  };
});
