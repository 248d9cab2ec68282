import { colours } from '../../draw/palette.js';
import { h } from '../../lib/dom.js';
import { command, useTool } from '../app.js';
import { button } from '../controls.js';
import { Corners } from './corners.js';
import { prompt } from './prompt.js';

/**
 * Marks a wall, which is a line through the points that are tapped.
 * @returns {import('../app.js').Tool}
 */
export function wallTool() {
  const corners = new Corners();
  const finish = async () => (await command('set_zone', { kind: 'wall', outline: corners.points })) && useTool(null);
  return {
    name: 'wall',
    tap: (at) => corners.add(at),
    drag: (from) => corners.drag(from),
    paint(pen) {
      const line = corners.points.map((point) => pen.at(point));
      pen.line(line, { colour: colours.accent, width: 3.5 });
      for (const at of line) pen.badge(at, '+', colours.accent, 8);
    },
    panel: () => prompt('Tap along the wall: its ends and its corners', corners.points.length > 0 && [
      h('p', { class: 'muted small' }, 'Drag a point to shift it.'),
      button('Done', finish, { class: 'primary', disabled: corners.points.length < 2 }),
    ]),
  };
}
