/** @import { State } from '../../types.js' */

/**
 * Markers are looked for until the game starts, but once the armies are coming out they are no longer news.
 * @param {State} state
 */
export function isPlacingMarkers({ camera, suggestions, bases }) {
  return camera.collecting && !suggestions.some(({ models }) => models.length > 2) && !bases.some((base) => base.unit);
}
