// A phone as the table's camera. See docs/camera.md.

import { isKeptAwake, stayAwake } from '../lib/awake.js';
import { byId, h, render } from '../lib/dom.js';
import { prefs, savePrefs } from '../lib/prefs.js';
import { secureSteps } from '../lib/secure.js';
import { post } from '../net/http.js';
import { closeCamera, holdSettings, listCameras, openCamera } from './device.js';
import { isShrunk, pause, sendFrames } from './frames.js';

/** The whole of a usual phone's sensor. */
const SIZE = { width: 4032, height: 3024 };
const RETRY_MS = 1000;
/** The picture turns a moment before or after the screen says that it has. */
const TURNING_MS = 700;

const video = /** @type {HTMLVideoElement} */ (byId('preview'));
const sender = Math.random().toString(36).slice(2);

/** What the server last said of the camera. @type {import('../types.js').Camera | null} */
let status = null;
/** @type {string[]} */
let holdable = [];
/** @type {MediaDeviceInfo[]} */
let lenses = [];
/** Safari and Firefox do not tell. @type {{level: number, charging: boolean} | undefined} */
let battery;
let turnedAt = -Infinity;

/** A phone that lies flat turns its screen, and so its picture, at any nudge. This keeps the picture fixed to the phone, and wide. */
function turn() {
  if (performance.now() - turnedAt < TURNING_MS) return null;
  const angle = screen.orientation?.angle ?? window.orientation ?? 0;
  const wide = video.videoWidth >= video.videoHeight === (angle % 180 === 0);
  return wide ? angle : angle - 90;
}

/**
 * @param {MediaStream} stream
 * @param {Blob} jpeg
 * @param {AbortSignal} signal
 */
async function deliver(stream, jpeg, signal) {
  const charge = battery && !battery.charging ? Math.max(1, Math.round(battery.level * 100)) : 0;
  try {
    status = await post(`/api/phone/frame?sender=${sender}&battery=${charge}`, jpeg, signal);
    holdable = holdSettings(stream, Boolean(status?.hold_focus), ['focusMode', 'exposureMode']);
    show('');
  } catch (error) {
    show(error);
    throw error;
  }
}

/** A locked screen, a call or another app may end the stream at any time, so it is opened again for as long as the page lives. */
async function film() {
  for (;;) {
    const lens = prefs.lens;
    try {
      const stream = await openCamera(lens, SIZE);
      lenses = await listCameras();
      await sendFrames(stream, video, { turn, wanted: () => lens === prefs.lens, deliver: (jpeg, signal) => deliver(stream, jpeg, signal) });
      closeCamera(stream);
    } catch (error) {
      const cause = error instanceof Error && error.cause;
      if (cause === 'OverconstrainedError') savePrefs({ lens: '' });
      show(error);
      // Asking again by itself would put the browser's question up for ever.
      if (cause === 'NotAllowedError' && !document.hidden) await new Promise((resolve) => addEventListener('click', resolve, { once: true }));
      else await pause(RETRY_MS);
    }
  }
}

function details() {
  if (!status?.width) return null;
  const names = holdable.map((setting) => setting.replace('Mode', '')).join(' and ');
  const locks = status.hold_focus ? `Locked: ${names}.` : `Locks ${names} once the table is sharp and still.`;
  return h('p', { class: 'muted small' },
    `Sending ${status.width} × ${status.height}${isShrunk() ? ', which is as much as this phone and its network keep up with' : ''}. `,
    names ? locks : 'This browser cannot lock the focus.');
}

function lensMenu() {
  const options = lenses.map(({ deviceId, label }) => h('option', { value: deviceId, selected: deviceId === prefs.lens }, label));
  return lenses.length > 1 && h('label', { class: 'field' }, h('span', {}, 'Lens'),
    h('select', { 'aria-label': 'Lens', onchange: (event) => savePrefs({ lens: event.currentTarget.value }) }, h('option', { value: '' }, 'The usual one'), options));
}

/** @param {unknown} problem */
function show(problem) {
  const trouble = problem instanceof Error ? `${problem.message[0].toUpperCase()}${problem.message.slice(1).replace(/\.?$/, '.')}` : '';
  const refused = problem instanceof Error && problem.cause === 'NotAllowedError';
  render(byId('words'),
    h('h1', {}, status && !trouble ? 'This phone is the camera' : 'Not sending'),
    trouble && h('p', { class: 'notice broken', role: 'alert' }, trouble),
    refused && h('button', { class: 'primary' }, 'Try again'),
    !trouble && h('p', { class: status?.live ? 'notice ok' : 'notice' }, status ? status.message || 'Tapeless is watching the table.' : 'Allow the camera when the browser asks.'),
    !trouble && status?.notice && h('p', { class: 'notice close' }, status.notice),
    h('p', {}, 'Clamp it over the middle of the table, plug it in, and leave this page in front.'),
    status && !isKeptAwake() && h('p', { class: 'notice close' }, 'Tap here to keep the screen on. If this stays, turn off the phone’s automatic lock.'),
    !trouble && details(),
    lensMenu());
}

if (isSecureContext) {
  video.hidden = false;
  document.body.classList.add('filming');
  addEventListener('orientationchange', () => (turnedAt = performance.now()));
  Reflect.get(navigator, 'getBattery')?.call(navigator).then((/** @type {typeof battery} */ found) => (battery = found));
  stayAwake();
  show('');
  film();
} else {
  render(byId('words'), h('h1', {}, 'Make this phone the camera'), h('p', {}, 'A browser lends its camera only to a secure address.'), secureSteps());
}
