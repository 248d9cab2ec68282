import { h } from '../../lib/dom.js';
import { perInch } from '../../lib/words.js';
import { post } from '../../net/http.js';
import { clockwise, distance } from '../../stage/geometry.js';
import { attempt, command, update, useTool } from '../app.js';
import { stage } from '../board.js';
import { button, lengthField } from '../controls.js';
import { Corners } from '../tools/corners.js';
import { prompt } from '../tools/prompt.js';

/** @import { Tool } from '../app.js' */
/** @import { Settings } from '../../types.js' */

/** Mats that are on sale, long side first, in inches. */
const MATS = [[30, 22], [44, 30], [48, 48], [60, 44], [72, 48], [90, 44]];

/**
 * Calibrates from the mat's four corners and its size, for a club with no printer.
 * @returns {Tool}
 */
export function matTool() {
  const { viewport } = stage;
  const corners = new Corners({ fromScreen: (at) => viewport.toSheet(at), toScreen: (pixel) => viewport.toScreen(pixel) });
  const typed = [0, 0];

  /** @param {number[]} size */
  async function useSize(size) {
    const [a, b, c, d] = clockwise(corners.points);
    const wide = distance(a, b) + distance(c, d) >= distance(b, c) + distance(d, a);
    const [long, short] = [Math.max(...size), Math.min(...size)];
    const body = { method: 'corners', corners: [a, b, c, d].map(({ x, y }) => [x, y]), table_in: wide ? [long, short] : [short, long] };
    const camera = await attempt(post('/api/calibration', body));
    if (!camera) return;
    useTool(null);
    if (camera.calibration?.table) command('set_edge', { outline: camera.calibration.table });
  }

  /** @param {Settings} settings */
  function sizes(settings) {
    /** @param {number[]} size */
    const name = (size) => `${size.map((inches) => Math.round(inches * perInch(settings))).join(' × ')} ${settings.length_unit}`;
    /** @param {number} index @param {string} label */
    const side = (index, label) => lengthField(settings, label, typed[index], (inches) => {
      typed[index] = inches;
      update();
    });
    return [
      h('p', { class: 'muted small' }, 'Zoom in and drag each corner until it is exact. Then tap the size.'),
      h('div', { class: 'actions' }, MATS.map((size) => button(name(size), () => useSize(size)))),
      h('div', { class: 'row bottom' }, side(0, 'Length'), side(1, 'Width'), button('Use', () => useSize(typed))),
    ];
  }

  return {
    name: 'mat',
    onPicture: true,
    tap(at) {
      if (corners.points.length < 4) corners.add(at);
    },
    drag: (from) => corners.drag(from),
    paint: (pen) => corners.paint(pen, corners.points.length > 0 ? clockwise(corners.points) : []),
    panel({ settings }) {
      const tapped = corners.points.length;
      return tapped < 4 ? prompt(`Tap the mat’s corners: ${tapped} of 4`) : prompt('How large is the mat?', sizes(settings));
    },
  };
}
