// The two things that one finger can do on the table besides tapping and panning. Points are on the screen.

import { colours } from '../draw/palette.js';
import { dragPreview, stage } from './board.js';

/** @import { Pen } from '../draw/pen.js' */
/** @import { Drag } from '../stage/gestures.js' */
/** @import { Area, Point } from '../types.js' */

/**
 * Draws a loop.
 * @param {Point} from
 * @param {(loop: Point[]) => unknown} finish
 */
export function loopDrag(from, finish) {
  const loop = [from];
  return previewed({
    move: (at) => loop.push(at),
    paint: (pen) => pen.line(loop, { colour: colours.accent, width: 2.5, wash: 0.15 }),
    end: () => finish(loop),
  });
}

/**
 * Carries a model or an objective to another place on the table.
 * @param {Area} thing
 * @param {Point} from
 * @param {(place: Point) => unknown} finish
 */
export function carryDrag(thing, from, finish) {
  const grip = stage.toTable(from, thing.z) ?? thing;
  let place = { x: thing.x, y: thing.y };
  return previewed({
    move(at) {
      const under = stage.toTable(at, thing.z);
      if (under) place = { x: thing.x + under.x - grip.x, y: thing.y + under.y - grip.y };
    },
    paint(pen) {
      const outline = thing.outline?.map(({ x, y }) => ({ x: x + place.x - thing.x, y: y + place.y - thing.y }));
      pen.line([pen.at(thing), pen.at({ ...place, z: thing.z })], { colour: colours.accent, width: 1.5, dash: [3, 4] });
      pen.area({ ...thing, ...place, outline }, { colour: colours.accent, width: 3, wash: 0.3 });
    },
    end: () => finish(place),
  });
}

/**
 * @param {{move: (at: Point) => unknown, paint: (pen: Pen) => void, end: () => unknown}} steps
 * @returns {Drag}
 */
function previewed({ move, paint, end }) {
  dragPreview.paint = paint;
  function wipe() {
    dragPreview.paint = null;
    stage.redraw();
  }
  return {
    move(at) {
      move(at);
      stage.redraw();
    },
    end(at) {
      move(at);
      wipe();
      end();
    },
    cancel: wipe,
  };
}
