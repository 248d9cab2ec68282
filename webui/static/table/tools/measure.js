import { colours } from '../../draw/palette.js';
import { h } from '../../lib/dom.js';
import { app, command, isLive, update } from '../app.js';
import { segments } from '../controls.js';
import { pick } from '../picking.js';
import { prompt } from './prompt.js';

/** @import { Tool } from '../app.js' */

/**
 * Measures between two models or two units, pair after pair.
 * @param {string | undefined} first The ID of a model or unit to measure from.
 * @returns {Tool}
 */
export function measureTool(first) {
  let wholeUnits = app.selection?.kind === 'unit';

  /** @param {string} id */
  function take(id) {
    if (first && first !== id) {
      command('measure', { from: first, to: id });
      first = undefined;
    } else {
      first = id;
    }
    update();
  }

  /** @param {boolean} units */
  function measureBetween(units) {
    wholeUnits = units;
    first = undefined;
    update();
  }

  return {
    name: 'measure',
    tapUnit: take,
    tap(at, state) {
      const base = pick(state.bases, at);
      if (base) take((wholeUnits && base.unit) || base.id);
    },
    panel({ measure }) {
      const noun = wholeUnits ? 'unit' : 'model';
      return prompt(first ? `Tap the other ${noun}` : `Tap two ${noun}s`,
        measure && isLive() && h('p', { class: 'reading number' }, measure.text),
        segments('Between', [[false, 'Models'], [true, 'Units']], [wholeUnits], measureBetween));
    },
    paint(pen) {
      const ends = app.state?.bases.filter((base) => first && (base.id === first || base.unit === first)) ?? [];
      for (const base of ends) pen.area(base, { colour: colours.accent, width: 4, wash: 0.3 });
    },
  };
}
