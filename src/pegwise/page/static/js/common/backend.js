// Whoever answers the page's requests. It is the server, unless site/start.js has put Python in its place.

export const backend = {
  /** @type {(address: string, options: RequestInit, slow: boolean) => Promise<Response>} a slow request must not hold up a move */
  send: (address, options) => fetch(address, options),
  /** It takes seconds to start. */
  inBrowser: false,
  starting: false,
};
