// Runs before the first paint, so a chosen theme never flashes the other one.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("pegwise.preferences") ?? "{}").theme;
} catch {
  // Without storage, the device's theme applies.
}
