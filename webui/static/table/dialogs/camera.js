import { h } from '../../lib/dom.js';
import { prefs } from '../../lib/prefs.js';
import { app, update } from '../app.js';
import { button, menu } from '../controls.js';
import { cameraHeightField } from '../panels/places.js';
import { accuracyText, calibrate, markerSizeField, matButton, printLink } from '../setup/calibration.js';
import { phoneCard } from '../setup/phone.js';
import { openSources } from '../setup/sources.js';
import { useWebcam, webcams } from '../setup/webcam.js';
import { closeDialog } from './dialog.js';

/** The side of a marker's black square as typed here. @type {number | undefined} */
let markerInches;

export function openCamera() {
  markerInches = undefined;
  update({ dialog: { title: 'Camera', body } });
}

async function collectMarkers() {
  if (await calibrate({ method: 'markers', marker_size_in: markerInches })) closeDialog();
}

/** @param {import('../../types.js').State} state */
function body({ camera, settings }) {
  const { calibration, source } = camera;
  return [
    h('div', { class: 'row' },
      h('p', { class: 'grow ellipsis' }, source.name || source.kind, camera.width > 0 && ` · ${camera.width} × ${camera.height}`),
      app.role === 'host' && button('Change', openSources)),
    source.kind === 'browser' && webcams.length > 1 && menu('Webcam', webcams.map(({ deviceId, label }) => [deviceId, label]), prefs.webcam ?? '', useWebcam),
    source.kind === 'phone' && app.role === 'host' && h('details', {}, h('summary', {}, 'The phone’s QR code'), phoneCard()),
    calibration && h('div', { class: 'notice' },
      h('strong', {}, accuracyText(calibration, settings)),
      h('p', { class: 'muted small' }, `${Math.round(calibration.px_per_in)} pixels an inch. `, calibration.saved && 'Recognised from last time. ', calibration.advice)),
    calibration && cameraHeightField(settings, calibration.height_in),
    h('h3', {}, 'Calibrate again'),
    h('div', { class: 'row bottom' },
      markerSizeField(settings, markerInches ?? camera.marker_size_in, (inches) => {
        markerInches = inches;
        update();
      }),
      button('Look for markers', collectMarkers)),
    h('div', { class: 'actions' }, printLink(), matButton()),
  ];
}
