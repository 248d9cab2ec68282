import { h } from '../../lib/dom.js';
import { post } from '../../net/http.js';
import { app, attempt, command, update, useTool } from '../app.js';
import { button } from '../controls.js';
import { addModel, addObjective } from '../panels/places.js';
import { toggleLasso } from '../tools/lasso.js';
import { edgeTool, hullTool, zoneTool } from '../tools/outline.js';
import { placeTool } from '../tools/pick.js';
import { wallTool } from '../tools/wall.js';
import { closeDialog } from './dialog.js';
import { openMission } from './mission.js';
import { openNewUnit } from './new-unit.js';

/** @import { State } from '../../types.js' */

export function openMarks() {
  update({ dialog: { title: 'Mark on the table', body } });
}

/** @param {boolean} paused */
export function setPaused(paused) {
  closeDialog();
  return attempt(post('/api/pause', { paused }));
}

/** @param {State} state */
function body(state) {
  return [
    h('div', { class: 'tiles' },
      button('Objective', () => useTool(placeTool('Tap where the objective is', addObjective)), { icon: 'flag' }),
      button('Missed model', () => useTool(placeTool('Tap the middle of its base', (at) => addModel(app.state ?? state, at))), { icon: 'plus' }),
      button('Vehicle', () => useTool(hullTool()), { icon: 'hull' }),
      button('Arriving unit', openNewUnit, { icon: 'shield' }),
      button('Draw unit', toggleLasso, { icon: 'lasso' }),
      button('Hill', () => useTool(zoneTool('hill')), { icon: 'hill' }),
      button('Ruin', () => useTool(zoneTool('ruin')), { icon: 'ruin' }),
      button('Wall', () => useTool(wallTool()), { icon: 'wall' }),
      button('Dead pile', () => useTool(zoneTool('dead_pile')), { icon: 'zone' }),
      button('Dice tray', () => useTool(zoneTool('dice_tray')), { icon: 'die' }),
      button('Table’s edge', () => useTool(edgeTool()), { icon: 'edge' }),
      button('Mission', openMission, { icon: 'map' })),
    h('div', { class: 'actions' },
      state.edge.length > 0 && button('Forget the edge', () => command('set_edge', { outline: [] })),
      button('Pause to shift terrain', () => setPaused(true), { icon: 'pause' })),
  ];
}
