// Talking to the server.

/** The server said no, or (with status 0) could not be reached. The message is for the player. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message @param {boolean} secret it is for the maker's eyes alone */
  constructor(status, message, secret = false) {
    super(message);
    this.status = status;
    this.secret = secret;
  }
}

/** @type {(path: string, options?: RequestInit) => Promise<any>} */
export async function request(path, options) {
  let response;
  try {
    response = await fetch(`/api${path}`, options);
  } catch {
    throw new Refusal(0, "The server cannot be reached. Nothing is lost: start it again, then retry.");
  }
  const body = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body;
  throw new Refusal(response.status, body?.message ?? `The server failed (status ${response.status}).`, body?.secret);
}

/** @type {(path: string, body?: unknown) => Promise<any>} */
export const post = (path, body = {}) =>
  request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
