// Requests to the server. See docs/reference/api.md.

const key = new URLSearchParams(location.search).get('key');

/**
 * Adds this page's key to an address, so that a spectator's tab stays one beside a player's.
 * @param {string} path
 */
export function address(path) {
  const url = new URL(path, location.href);
  if (key) url.searchParams.set('key', key);
  return url.href;
}

/** @param {string} path */
export function socketAddress(path) {
  return address(path).replace(/^http/, 'ws');
}

/**
 * @param {string} path
 * @returns {Promise<any>}
 */
export function get(path) {
  return request(path, {});
}

/**
 * Sends a file as it is, and anything else as JSON.
 * @param {string} path
 * @param {Blob | object} body
 * @param {AbortSignal} [signal] Gives up on a file.
 * @returns {Promise<any>}
 */
export function post(path, body, signal) {
  if (body instanceof Blob) return request(path, { method: 'POST', body, signal });
  return request(path, { method: 'POST', body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } });
}

/** @param {string} path */
export function remove(path) {
  return request(path, { method: 'DELETE' });
}

/** @param {string} path */
export async function getText(path) {
  return (await send(path, {})).text();
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function request(path, options) {
  return jsonOf(await send(path, options));
}

/**
 * A refusal's `cause` is its status.
 * @param {string} path
 * @param {RequestInit} options
 */
async function send(path, options) {
  const response = await fetch(address(path), options).catch(() => {
    throw new Error('Tapeless does not answer. Check that it is running and that you are on its network.');
  });
  if (response.ok) return response;
  throw new Error((await jsonOf(response))?.error ?? `The server refused that (status ${response.status}).`, { cause: response.status });
}

/** @param {Response} response */
function jsonOf(response) {
  return response.json().catch(() => null);
}
