// This phone's seat at the force chart. Its secret never leaves the phone but to ask the server.

import { post } from '../net/http.js';
import { attempt, page } from './page.js';

const SECRET = 'tapeless.seat';

/** @type {{chart: import('./types.js').Chart | null}} */
export const session = { chart: null };

/**
 * Requests go one at a time, so that an old answer never overwrites a newer one.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();

/**
 * @param {string} path
 * @param {() => object} body
 */
function ask(path, body) {
  const answered = queue.then(async () => {
    /** @type {import('./types.js').Chart} */
    const chart = await post(path, { secret: localStorage.getItem(SECRET) ?? '', ...body() });
    if (chart.secret) localStorage.setItem(SECRET, chart.secret);
    session.chart = chart;
  });
  queue = answered.catch(() => {});
  return answered;
}

export async function refreshChart() {
  await ask('/api/armies/chart/look', () => ({}));
  page.redraw();
}

/**
 * Takes a step. One that builds on the step before is given as a function, which is called when its turn comes.
 * @param {object | (() => object)} action
 */
export function chartAction(action) {
  return attempt(() => ask('/api/armies/chart', () => (typeof action === 'function' ? action() : action)));
}
