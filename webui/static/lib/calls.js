// Looking up the referee's calls in a game.

/** @import { Game, Unit } from '../types.js' */

/**
 * The calls that still stand, oldest first.
 * @param {Game} game
 */
export function openCalls(game) {
  return game.calls.filter((call) => call.status === 'open');
}

/**
 * @param {Game} game
 * @param {Unit} unit
 */
export function hasOpenCall(game, unit) {
  return openCalls(game).some((call) => call.unit === unit.id);
}
