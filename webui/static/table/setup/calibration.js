// The panel's part in teaching the camera the table.

import { h } from '../../lib/dom.js';
import { icon } from '../../lib/icons.js';
import { counted, lengthText } from '../../lib/words.js';
import { address, post } from '../../net/http.js';
import { attempt, useTool } from '../app.js';
import { button } from '../controls.js';
import { matTool } from './mat.js';
import { laysMarkers } from './progress.js';

/** @import { Calibration, Settings, State } from '../../types.js' */

/** @param {object} body */
export function calibrate(body) {
  return attempt(post('/api/calibration', body));
}

/**
 * @param {Calibration} calibration
 * @param {Settings} settings
 */
export function accuracyText(calibration, settings) {
  return `Calibrated to ±${lengthText(Math.max(0.01, calibration.error_in), settings, 2)}`;
}

export function printLink() {
  return h('a', { class: 'button', href: address('/markers.pdf'), target: '_blank' }, icon('print'), 'Print the markers');
}

export function matButton() {
  return button('Tap the mat’s corners', () => useTool(matTool()), { icon: 'edge' });
}

/** @param {State} state */
export function calibrationPanel(state) {
  const { camera, settings } = state;
  const { calibration } = camera;
  if (camera.state === 'uncalibrated' || (camera.collecting && !calibration && camera.width > 0)) return markersWanted(camera.source.kind);
  if (!laysMarkers(state) || !calibration) return null;
  const markers = camera.markers?.length ?? 0;
  return h('section', { class: 'card stack tight', 'data-key': 'calibration' },
    h('div', { class: 'row' },
      h('div', { class: 'grow' },
        h('h3', {}, accuracyText(calibration, settings)),
        markers > 0 && h('p', { class: 'muted small' }, `from ${counted(markers, 'marker')}`)),
      button('Done', () => calibrate({ method: 'done' }), { icon: 'tick' })),
    h('p', { class: 'small' }, calibration.advice, ' Take the sheets away before you deploy.'));
}

/** @param {string} sourceKind */
function markersWanted(sourceKind) {
  const step = sourceKind === 'photo' ? 'Lay the sheets flat anywhere on the table, and send another photo.' : 'Lay the sheets flat anywhere on the table. They are found by themselves.';
  return h('section', { class: 'stack', 'data-key': 'markers' },
    h('p', { class: 'eyebrow' }, 'Step 2 of 3'),
    h('h2', {}, 'Show the camera a marker'),
    h('p', {}, step),
    h('p', { class: 'muted' }, 'One is enough. Four, spread towards the corners, are more exact.'),
    printLink(),
    h('p', { class: 'muted' }, 'No printer? A mat of a known size will do.'),
    matButton());
}
