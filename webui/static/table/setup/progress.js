/** @import { State } from '../../types.js' */

/**
 * Whether to show the markers. They are looked for until the game starts, but are not shown once deployment has begun.
 * @param {State} state
 */
export function isPlacingMarkers({ camera, suggestions, bases }) {
  return camera.collecting && !suggestions.some(({ models }) => models.length > 2) && !bases.some((base) => base.unit);
}
