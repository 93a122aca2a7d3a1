// Has the browser keep a copy of the site. service-worker.js does the work.

/** Browsers allow it only over HTTPS and on loopback, and not where storage is refused. */
export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    await navigator.serviceWorker.ready;
    document.documentElement.dataset.offline = "ready";
  } catch {
    // History says whether the site works offline.
  }
}
