// The panel's part in teaching the camera the table.

import { h } from '../../lib/dom.js';
import { icon } from '../../lib/icons.js';
import { counted, lengthText } from '../../lib/words.js';
import { address, post } from '../../net/http.js';
import { attempt, useTool } from '../app.js';
import { button, lengthField } from '../controls.js';
import { matTool } from './mat.js';
import { isPlacingMarkers } from './progress.js';

/** @import { Calibration, Settings, State } from '../../types.js' */

const PRINTED_INCHES = 6;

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

/**
 * The side of a marker's black square, since a printer may have scaled it.
 * @param {Settings} settings
 * @param {number | undefined} inches
 * @param {(inches: number) => unknown} change
 */
export function markerSizeField(settings, inches, change) {
  return lengthField(settings, 'The black square’s side', inches ?? PRINTED_INCHES, (typed) => change(typed || PRINTED_INCHES));
}

/** @param {State} state */
function measuredSquare({ camera, settings }) {
  return [
    markerSizeField(settings, camera.marker_size_in, (inches) => calibrate({ method: 'markers', marker_size_in: inches })),
    h('p', { class: 'muted small' }, 'Check it with a ruler. Printers often shrink a page, and every distance depends on it.'),
  ];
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
  if (camera.state === 'uncalibrated' || (camera.collecting && !calibration && camera.width > 0)) return markersWanted(state);
  if (!isPlacingMarkers(state) || !calibration) return null;
  const markers = camera.markers?.length ?? 0;
  return h('section', { class: 'card stack tight', 'data-key': 'calibration' },
    h('div', { class: 'row' },
      h('div', { class: 'grow' },
        h('h3', {}, accuracyText(calibration, settings)),
        markers > 0 && h('p', { class: 'muted small' }, `from ${counted(markers, 'marker')}`)),
      button('Done', () => calibrate({ method: 'done' }), { icon: 'tick' })),
    h('p', { class: 'small' }, calibration.advice, ' Take the sheets away before you deploy.'),
    measuredSquare(state));
}

/** @param {State} state */
function markersWanted(state) {
  const step = state.camera.source.kind === 'photo' ? 'Lay the sheets flat anywhere on the table, and send another photo.' : 'Lay the sheets flat anywhere on the table. They are found by themselves.';
  return h('section', { class: 'stack', 'data-key': 'markers' },
    h('p', { class: 'eyebrow' }, 'Step 3 of 4'),
    h('h2', {}, 'Show the camera a marker'),
    h('p', {}, step),
    h('p', { class: 'muted' }, 'One is enough. Four, spread towards the corners, are more exact.'),
    printLink(),
    measuredSquare(state),
    h('p', { class: 'muted' }, 'No printer? A mat of a known size will do.'),
    matButton());
}
