// What taps and drags on the table mean while no tool has taken them over.

import { byId } from '../lib/dom.js';
import { listenForGestures } from '../stage/gestures.js';
import { app, command, mayPlay, update } from './app.js';
import { casualtyMarks, stage } from './board.js';
import { carryDrag } from './drags.js';
import { covers, pick, pickZone } from './picking.js';
import { select, selectedIds } from './selection.js';
import { lasso } from './tools/lasso.js';

/** @import { Point, State } from '../types.js' */

export function listenToTable() {
  listenForGestures(byId('stage'), {
    tap(at) {
      if (!app.state || app.replay || app.state.hold) return;
      if (app.tool) app.tool.tap(at, app.state);
      else tap(at, app.state);
    },
    drag(from) {
      if (!app.state || app.replay || !mayPlay() || app.state.hold) return null;
      return app.tool ? app.tool.drag?.(from) ?? null : drag(from, app.state);
    },
    pan(from, to, zoom) {
      const wasWhole = stage.viewport.zoom === 1;
      stage.viewport.move(from, to, zoom);
      if (wasWhole === (stage.viewport.zoom === 1)) stage.redraw();
      else update();
    },
  });
}

/**
 * @param {Point} at
 * @param {State} state
 */
function tap(at, state) {
  const thing = pick([...state.bases, ...state.objectives], at);
  const zone = pickZone(state.zones, at);
  const spot = stage.toTable(at);
  const suggestion = state.suggestions.find(({ area }) => covers(area, at));

  if (thing && 'shape' in thing) select({ kind: 'models', ids: [thing.id] });
  else if (!mayPlay()) select(null);
  else if (thing) select({ kind: 'objective', id: thing.id });
  else if (app.selection || !spot) select(null);
  else if (suggestion) select({ kind: 'models', ids: suggestion.models });
  else if (zone) select({ kind: 'zone', id: zone.id });
  else select({ kind: 'spot', at: spot });
}

/**
 * A drag carries what is selected, hidden or just fallen. Elsewhere it draws round models while the whole table is in view,
 * and pans once it is not.
 * @param {Point} from
 * @param {State} state
 */
function drag(from, state) {
  const thing = pick([...state.bases, ...casualtyMarks(state), ...state.objectives], from);
  if (thing && 'area' in thing) return carryDrag(thing, from, (place) => command('set_objective', { objective: thing.id, ...place }));
  const seen = thing && 'shape' in thing && !thing.unseen;
  if (thing && (!seen || selectedIds().join() === thing.id)) {
    return carryDrag(thing, from, (place) => command('place', { model: thing.id, ...place }));
  }
  return stage.viewport.zoom === 1 ? lasso(from) : null;
}
