// Tools that outline something on the table: a hull, terrain, a zone or the table's edge.

import { h } from '../../lib/dom.js';
import { zoneNames } from '../../lib/words.js';
import { clockwise, simplified } from '../../stage/geometry.js';
import { command, useTool } from '../app.js';
import { stage } from '../board.js';
import { button } from '../controls.js';
import { loopDrag } from '../drags.js';
import { select } from '../selection.js';
import { Corners } from './corners.js';
import { prompt } from './prompt.js';

/** @import { Tool } from '../app.js' */
/** @import { Base, Point } from '../../types.js' */

/** How far a drawn loop may be straightened, in pixels. */
const SMOOTHING = 2.5;

/** @type {Record<string, number[] | undefined>} Heights to start from. The zone's panel opens next, to change them. */
const usualFloors = { hill: [1], ruin: [3] };

/** @param {string} kind */
export function zoneTool(kind) {
  const what = kind === 'hill' ? 'hill’s top' : zoneNames[kind].toLowerCase();
  return outlineTool(`Draw round the ${what}, or tap its corners`, async (outline) => {
    const made = await command('set_zone', { kind, outline, floors_in: usualFloors[kind] });
    if (made?.id) select({ kind: 'zone', id: made.id });
    return made;
  });
}

/** @param {Base} [base] The model whose hull it is. Without one, a model is added. */
export function hullTool(base) {
  return outlineTool('Draw round the hull, or tap its corners', async (outline) => {
    const made = await command('outline_hull', { outline, model: base?.id });
    const id = made?.id ?? base?.id;
    if (made && id) select({ kind: 'models', ids: [id] });
    return made;
  });
}

export function edgeTool() {
  return { ...outlineTool('Tap the table’s corners', (outline) => command('set_edge', { outline })), onPicture: true };
}

/**
 * @param {string} instruction
 * @param {(outline: Point[]) => Promise<unknown>} save Gives null if the outline is refused, and the tool then stays.
 * @returns {Tool}
 */
function outlineTool(instruction, save) {
  const corners = new Corners();
  // Four corners make a shape in whichever order they were tapped. More may be meant to turn inwards.
  const tapped = () => (corners.points.length === 4 ? clockwise(corners.points) : corners.points);

  /** @param {Point[]} outline */
  async function finish(outline) {
    if (outline.length > 2 && (await save(outline))) useTool(null);
  }

  /** @param {Point[]} loop */
  function finishLoop(loop) {
    return finish(simplified(loop, SMOOTHING).flatMap((at) => stage.toTable(at) ?? []));
  }

  return {
    name: 'outline',
    tap: (at) => corners.add(at),
    drag: (from) => (corners.points.length > 0 ? corners.drag(from) : loopDrag(from, finishLoop)),
    paint: (pen) => corners.paint(pen, tapped()),
    panel: () => prompt(instruction, corners.points.length > 0 && [
      h('p', { class: 'muted small' }, 'Drag a corner to shift it.'),
      button('Done', () => finish(tapped()), { class: 'primary', disabled: corners.points.length < 3 }),
    ]),
  };
}
