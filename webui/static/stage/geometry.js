// Plane geometry for drawing and for finding what was tapped. Rules are never judged with it.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * The point that lies `share` of the way from a to b.
 * @param {Point} a
 * @param {Point} b
 */
export function between(a, b, share = 0.5) {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/**
 * The points of a line that the camera can see.
 * @param {(Point | null)[]} line
 */
export function visible(line) {
  return line.flatMap((point) => point ?? []);
}

/** @param {Point[]} points */
export function centroid(points) {
  return {
    x: points.reduce((sum, point) => sum + point.x, 0) / points.length,
    y: points.reduce((sum, point) => sum + point.y, 0) / points.length,
  };
}

/**
 * @param {Point[]} points
 * @returns {Box}
 */
export function boxOf(points, margin = 0) {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/**
 * The part that two boxes have in common.
 * @param {Box} a
 * @param {Box} b
 */
export function shared(a, b) {
  return { left: Math.max(a.left, b.left), top: Math.max(a.top, b.top), right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}

/**
 * A box's corners, clockwise from the top left.
 * @param {Box} box
 */
export function cornersOf({ left, top, right, bottom }) {
  return [{ x: left, y: top }, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }];
}

/**
 * @param {Point[]} polygon
 * @param {Point} point
 */
export function encloses(polygon, point) {
  let inside = false;
  polygon.forEach((a, index) => {
    const b = polygon[(index + 1) % polygon.length];
    if (a.y > point.y === b.y > point.y) return;
    const crossing = a.x + ((point.y - a.y) * (b.x - a.x)) / (b.y - a.y);
    if (point.x < crossing) inside = !inside;
  });
  return inside;
}

/**
 * Turns a point about the origin, from +x towards +y.
 * @param {Point} point
 * @param {number} radians
 */
export function turned({ x, y }, radians) {
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/**
 * Cuts a polygon's sides into short pieces, so that they can bend with the lens.
 * @param {Point[]} polygon
 * @param {number} longest
 */
export function subdivided(polygon, longest) {
  return polygon.flatMap((a, index) => {
    const b = polygon[(index + 1) % polygon.length];
    const pieces = Math.max(1, Math.ceil(distance(a, b) / longest));
    return Array.from({ length: pieces }, (_, piece) => between(a, b, piece / pieces));
  });
}

/**
 * Drops the points of a drawn line that lie within `tolerance` of the line through those kept.
 * @param {Point[]} line
 * @param {number} tolerance
 * @returns {Point[]}
 */
export function simplified(line, tolerance) {
  if (line.length < 3) return line;
  const [first, last] = [line[0], line[line.length - 1]];
  const offsets = line.map((point) => distanceToSegment(point, first, last));
  const furthest = offsets.indexOf(Math.max(...offsets));
  if (offsets[furthest] <= tolerance) return [first, last];
  return [...simplified(line.slice(0, furthest + 1), tolerance).slice(0, -1), ...simplified(line.slice(furthest), tolerance)];
}

/**
 * @param {Point} point
 * @param {Point} a
 * @param {Point} b
 */
function distanceToSegment(point, a, b) {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return distance(point, between(a, b, Math.min(1, Math.max(0, along))));
}

/**
 * Orders the corners of a convex shape clockwise from the top left, however they were tapped.
 * @param {Point[]} corners
 */
export function clockwise(corners) {
  const centre = centroid(corners);
  /** @param {Point} point */
  const bearing = (point) => Math.atan2(point.y - centre.y, point.x - centre.x);
  const ring = [...corners].sort((a, b) => bearing(a) - bearing(b));
  const sums = ring.map((point) => point.x + point.y);
  const first = sums.indexOf(Math.min(...sums));
  return [...ring.slice(first), ...ring.slice(0, first)];
}
