// A sheet is what the viewport shows: the camera's picture, in pixels, or the flat map, in inches.

import { boxOf, cornersOf, shared, turned } from './geometry.js';

/** @import { Box, Point } from './geometry.js' */
/** @import { Lens } from './lens.js' */
/** @import { Camera, Game } from '../types.js' */
/**
 * @typedef {object} Sheet
 * @property {Box} box
 * @property {(point: Point, height: number) => Point | null} fromTable
 * @property {(point: Point, height: number) => Point | null} toTable
 * @property {(point: Point, height?: number) => Point} [clampToLens] Brings a point near enough for `fromTable`.
 * @property {Point[]} [mat] The map's outline on the table.
 * @property {Box} [picture] The whole of the camera's picture, of which `box` may be a part.
 */

const EMPTY_TABLE = { left: 0, top: 0, right: 44, bottom: 30 };
/** Inches shown beyond the table's edge. */
const MARGIN = 2;

/**
 * @param {Camera} camera
 * @param {Lens | null} lens
 * @param {Point[]} edge The table's, if the floor round it is to be left out.
 * @returns {Sheet}
 */
export function pictureSheet(camera, lens, edge = []) {
  const picture = { left: -0.5, top: -0.5, right: (camera.width || 1920) - 0.5, bottom: (camera.height || 1080) - 0.5 };
  const corners = edge.flatMap((corner) => lens?.toPicture(corner) ?? []);
  const croppable = corners.length > 2 && corners.length === edge.length;
  const table = croppable ? boxOf(corners, MARGIN * (camera.calibration?.px_per_in ?? 0)) : picture;
  return {
    picture,
    box: shared(picture, table),
    fromTable: (point, height) => lens?.toPicture(point, height) ?? null,
    clampToLens: (point, height) => lens?.clampToLens(point, height) ?? point,
    toTable: (point, height) => lens?.toTable(point, height) ?? null,
  };
}

/**
 * The table from straight above, square to its edge and the same way up as the camera's picture.
 * @param {Game} game
 * @param {Camera | null} camera
 * @param {Lens | null} lens
 * @returns {Sheet}
 */
export function mapSheet(game, camera, lens) {
  const edge = edgeOf(game, camera);
  const angle = squaredTo(edge, camera && lens ? pictureHeading(camera, lens) : 0);
  /** @param {Point} point */
  const fromTable = (point) => turned(point, -angle);
  /** @param {Point} point */
  const toTable = (point) => turned(point, angle);

  let box = EMPTY_TABLE;
  if (edge) box = boxOf(edge.map(fromTable));
  else if (lens) box = boxOf(lens.view.map(fromTable));
  else if (game.bases.length > 0) box = boxOf(game.bases.map(fromTable), 6);
  return { box: boxOf(cornersOf(box), MARGIN), fromTable, toTable, mat: edge ?? cornersOf(box).map(toTable) };
}

/**
 * The table's edge as the game has it, or else the corners that the camera was calibrated from.
 * @param {Game} game
 * @param {Camera | null} camera
 */
export function edgeOf(game, camera) {
  if (game.edge.length > 2) return game.edge;
  return camera?.calibration?.method === 'corners' ? camera.calibration.table ?? undefined : undefined;
}

/**
 * The direction on the table that runs left to right in the middle of the picture.
 * @param {Camera} camera
 * @param {Lens} lens
 */
function pictureHeading({ width, height }, lens) {
  const left = lens.toTable({ x: 0.4 * width, y: height / 2 });
  const right = lens.toTable({ x: 0.6 * width, y: height / 2 });
  return left && right ? Math.atan2(right.y - left.y, right.x - left.x) : 0;
}

/**
 * The direction nearest to `heading` that runs along or across the edge's first side.
 * @param {Point[] | undefined} edge
 * @param {number} heading
 */
function squaredTo(edge, heading) {
  if (!edge) return heading;
  const side = Math.atan2(edge[1].y - edge[0].y, edge[1].x - edge[0].x);
  const quarter = Math.PI / 2;
  return side + quarter * Math.round((heading - side) / quarter);
}
