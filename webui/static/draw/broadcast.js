// The quiet look: what the director has chosen to mark. internal/sketch draws the same on the directed picture.

import { distance } from '../stage/geometry.js';
import { colours } from './palette.js';

/** @import { Pen } from './pen.js' */
/** @import { Arrow, Broadcast } from '../types.js' */

/** A mark's width is given in thin lines. This is one of them in the pen's pixels. */
const THIN_LINE = 1.7;
const CROSS_ARM = 0.3;

/**
 * @param {Pen} pen
 * @param {Broadcast['marks']} marks
 * @param {import('../types.js').Base[]} bases Labels keep off these.
 */
export function drawBroadcast(pen, { shapes = [], crosses = [], arrows = [], strokes = [], labels = [] }, bases) {
  for (const shape of shapes) {
    pen.area(shape, { colour: shape.colour, width: THIN_LINE * shape.width, wash: shape.wash, dash: shape.dashed ? [6, 5] : [] });
  }
  for (const { at: { x, y }, colour } of crosses) {
    for (const down of [CROSS_ARM, -CROSS_ARM]) {
      pen.line([pen.at({ x: x - CROSS_ARM, y: y - down }), pen.at({ x: x + CROSS_ARM, y: y + down })], { colour, width: 1.8 * THIN_LINE });
    }
  }
  for (const arrow of arrows) drawArrow(pen, arrow);
  for (const { path, colour } of strokes) pen.line(path.map((point) => pen.at(point)), { colour, width: 3 * THIN_LINE });
  for (const base of labels.length > 0 ? bases : []) pen.keepClear(pen.trace(base));
  for (const label of labels) {
    const at = pen.at(label.at);
    const places = at ? [0, -1, 1, -2, 2, -3, 3, -4, 4].map((step) => ({ x: at.x, y: at.y + 32 * step * pen.size })) : [];
    pen.label(places, label.text, label.plate === colours.ink ? label.colour : label.plate, 12 * THIN_LINE);
  }
}

/**
 * @param {Pen} pen
 * @param {Arrow} arrow
 */
function drawArrow(pen, { from, to, colour, faint }) {
  const [tail, tip] = [pen.at(from), pen.at(to)];
  const length = tail && tip ? distance(tail, tip) : 0;
  if (!tail || !tip || length < 2) return;
  const along = { x: (tip.x - tail.x) / length, y: (tip.y - tail.y) / length };
  const head = Math.min(14 * THIN_LINE * pen.size, 0.6 * length);
  const neck = length - head;
  const outline = [[0, 0.07], [neck, 0.22], [neck, 0.56], [length, 0], [neck, -0.56], [neck, -0.22], [0, -0.07], [0, 0.07]]
    .map(([gone, aside]) => ({ x: tail.x + gone * along.x - aside * head * along.y, y: tail.y + gone * along.y + aside * head * along.x }));
  pen.line(outline, { colour, width: 1, wash: faint ? 0.3 : 0.95 });
  pen.keepClear(outline);
}
