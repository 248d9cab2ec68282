// Choosing where the picture comes from.

import { h } from '../../lib/dom.js';
import { asksGame } from '../../lib/games.js';
import { icon } from '../../lib/icons.js';
import { address, get, post } from '../../net/http.js';
import { app, attempt, mayPlay, showToast, update } from '../app.js';
import { button, field, fileButton } from '../controls.js';
import { closeDialog } from '../dialogs/dialog.js';
import { gameSummary } from '../dialogs/games.js';
import { askGame } from './rulesets.js';
import { useWebcam } from './webcam.js';

/** @import { Child } from '../../lib/dom.js' */
/** @import { IconName } from '../../lib/icons.js' */
/** @typedef {{source: string, name: string, in_use: boolean, preview: string}} FoundCamera */

/** @type {FoundCamera[] | null} */
let cameras = null;
let asked = false;

async function findCameras() {
  asked = true;
  cameras = (await attempt(get('/api/cameras'))) ?? [];
  update();
}

/** @param {string} source */
async function choose(source) {
  if (await attempt(post('/api/source', { source }))) closeDialog();
}

/** @param {File} photo */
async function sendPhoto(photo) {
  showToast({ words: 'Sending the photo…' });
  if (await attempt(post('/api/photo', photo))) update({ dialog: null, toast: null });
}

export function photoButton() {
  return fileButton([icon('picture'), 'Send a new photo'], 'image/*', sendPhoto);
}

export function demoNotice() {
  return h('section', { class: 'notice row small', 'data-key': 'demo' },
    h('span', { class: 'grow' }, 'This is the demo.'),
    button('Use my camera', openSources, { icon: 'camera', class: 'slim' }));
}

export function openSources() {
  asked = false;
  update({ dialog: { title: 'Choose a camera', body: sourceChoices } });
}

/**
 * What fills the page until a source has been chosen.
 * @param {import('../../types.js').State} state
 */
export function welcome(state) {
  const resuming = state.units.length > 0 && state.hold !== 'ended';
  const safe = resuming && [h('p', {}, gameSummary(state)), h('p', { class: 'notice' }, state.camera.message, ' The game goes on when it is back.')];
  if (app.role !== 'host') {
    return h('div', { class: 'page' },
      h('h1', {}, resuming ? 'Your game is safe' : 'Waiting for a camera'),
      safe,
      h('p', { class: 'muted' }, 'The host chooses a camera on the laptop that runs Tapeless. This page will follow by itself.'),
      mayPlay() && fileButton([icon('picture'), 'Send a photo instead'], 'image/*', sendPhoto));
  }
  if (!resuming && asksGame(state)) return h('div', { class: 'page' }, h('div', { class: 'stack tight' }, h('p', { class: 'eyebrow' }, 'Step 1 of 4'), askGame('h1')));
  return h('div', { class: 'page' },
    h('div', { class: 'stack tight' }, resuming
      ? [h('h1', {}, 'Your game is safe'), ...safe || []]
      : [
        h('p', { class: 'eyebrow' }, 'Step 2 of 4'),
        h('h1', {}, 'Which camera sees the table?'),
        h('p', { class: 'muted' }, 'Fix it as high and as central as you can, with the whole table in view.'),
      ]),
    sourceChoices());
}

/** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
function openAddress(event) {
  event.preventDefault();
  const typed = String(new FormData(event.currentTarget).get('address')).trim();
  if (typed) choose(typed);
}

function sourceChoices() {
  if (!asked) findCameras();
  return h('div', { class: 'stack' },
    foundCameras(),
    h('div', { class: 'grid' },
      h('button', { class: 'tile', onclick: () => choose('phone') }, tile('phone', 'A phone', 'Scan a code, and clamp it over the table.')),
      h('button', { class: 'tile', onclick: async () => (await useWebcam('')) && closeDialog() },
        tile('laptop', 'This browser’s camera', 'For WSL and Docker.')),
      fileButton(tile('picture', 'A photo', 'From this machine, or from a player’s phone.'), 'image/*', sendPhoto, 'button tile'),
      h('button', { class: 'tile', onclick: () => choose('demo') }, tile('play', 'The demo', 'A short game. It needs no camera.'))),
    h('form', { class: 'row bottom', onsubmit: openAddress },
      field('A network camera’s address, or a video file', h('input', { name: 'address', autocomplete: 'off', placeholder: 'rtsp://… or http://…' })),
      h('button', {}, 'Open')));
}

function foundCameras() {
  if (!cameras) return h('p', { class: 'notice' }, 'Looking for cameras…');
  if (cameras.length === 0) {
    return h('div', { class: 'notice row' }, h('span', { class: 'grow' }, 'No camera is plugged into this machine.'), button('Look again', findCameras));
  }
  return h('div', { class: 'grid' }, cameras.map((camera) =>
    h('button', { class: 'tile', 'data-key': camera.source, onclick: () => choose(camera.source) },
      h('img', { src: address(camera.preview), alt: 'No preview. Is another program using it?' }),
      h('strong', {}, camera.name),
      h('span', { class: 'muted small' }, camera.in_use ? 'In use now' : !camera.source.startsWith('camera:') && camera.source))));
}

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} about
 * @returns {Child}
 */
function tile(name, title, about) {
  return [icon(name), h('strong', {}, title), h('span', { class: 'muted small' }, about)];
}
