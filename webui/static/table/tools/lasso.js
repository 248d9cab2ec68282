import { toggled } from '../../lib/lists.js';
import { app, update, useTool } from '../app.js';
import { loopDrag } from '../drags.js';
import { basesWithin, pick } from '../picking.js';
import { select, selectedIds } from '../selection.js';
import { prompt } from './prompt.js';

/** @import { Tool } from '../app.js' */
/** @import { Point } from '../../types.js' */

/**
 * Selects the models that a finger draws round.
 * @param {Point} from
 */
export function lasso(from) {
  return loopDrag(from, (loop) => {
    const ids = app.state ? basesWithin(app.state, loop).map(({ id }) => id) : [];
    if (ids.length === 0) return;
    select({ kind: 'models', ids });
    update({ folded: false });
  });
}

/**
 * Draws round models however far the view is zoomed in. A tap adds one or leaves it out, for units that are mingled.
 * @returns {Tool}
 */
function lassoTool() {
  return {
    name: 'lasso',
    beside: true,
    panel: () => prompt(selectedIds().length > 0 ? 'Tap a model to add it or leave it out' : 'Draw round a unit’s models, or tap each'),
    drag: lasso,
    tap(at, state) {
      const tapped = pick(state.bases, at)?.id;
      if (!tapped) return;
      const before = app.selection?.kind === 'models' ? app.selection.ids : [];
      const ids = toggled(before, tapped);
      select(ids.length > 0 ? { kind: 'models', ids } : null);
    },
  };
}

export function toggleLasso() {
  select(null);
  useTool(app.tool?.name === 'lasso' ? null : lassoTool());
}
