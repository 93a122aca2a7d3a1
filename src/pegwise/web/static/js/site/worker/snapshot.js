// Python's memory with everything imported, kept in this browser so that the next start need only copy it back.
// It is only a shortcut: without one, Python starts as it did the first time.

/** More than this means that a large board has been thought about, and is in it. */
const MOST_BYTES = 80e6;

/** @typedef {import("./download.js").Site} Site */

/** It goes with its version's files, which service-worker.js keeps under this name and drops when they are old. @param {Site} site */
const cacheOf = ({ folder, version }) => caches.open(`pegwise ${folder} ${version}`);
const addressOf = (/** @type {Site} */ { folder, version }) => `${folder}${version}/snapshot`;

/** @type {(site: Site) => Promise<Uint8Array | null>} */
export async function findSnapshot(site) {
  try {
    const kept = await (await cacheOf(site)).match(addressOf(site));
    return kept ? new Uint8Array(await kept.arrayBuffer()) : null;
  } catch {
    return null;
  }
}

/** No file may be open. @type {(site: Site, pyodide: any) => Promise<void>} */
export async function keepSnapshot(site, pyodide) {
  try {
    const cache = await cacheOf(site);
    const snapshot = pyodide.makeMemorySnapshot();
    if (snapshot.length < MOST_BYTES) await cache.put(addressOf(site), new Response(snapshot));
  } catch (error) {
    console.warn("The next start will be no quicker.", error);
  }
}

/** @param {Site} site */
export const dropSnapshot = async (site) => (await cacheOf(site)).delete(addressOf(site));
