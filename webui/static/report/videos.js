import { h } from '../lib/dom.js';
import { address, get, post, remove } from '../net/http.js';
import { attempt, filePicker, gamePath } from './page.js';

/** @import { Video } from '../types.js' */

const ASK_EVERY_MS = 1000;
const path = `${gamePath}/videos`;
/** @type {Record<string, string>} */
const names = { wide: 'Recap, wide', upright: 'Recap, upright', annotated: 'Your recording, annotated' };

/** @type {Video[]} */
let videos = [];
let sending = false;
let firstMove = '';
let timer = 0;
let changed = () => {};

/** @param {Video} video */
function isOnItsWay({ state }) {
  return state === 'waiting' || state === 'making';
}

async function refresh() {
  videos = await get(path).catch(() => videos);
  changed();
  clearTimeout(timer);
  if (videos.some(isOnItsWay)) timer = setTimeout(refresh, ASK_EVERY_MS);
}

/** @param {Promise<unknown>} request */
async function sendAndRefresh(request) {
  await attempt(request);
  await refresh();
}

/**
 * @param {() => void} onChange
 * @param {boolean} makeRecap
 */
export async function followVideos(onChange, makeRecap) {
  changed = onChange;
  await refresh();
  if (makeRecap && videos[0]?.state === 'none') await sendAndRefresh(post(`${path}/wide`, {}));
}

/** @param {File[]} files */
async function annotate([file]) {
  if (!file) return;
  sending = true;
  changed();
  await sendAndRefresh(post(`${path}/annotated?first_move=${encodeURIComponent(firstMove)}`, file).finally(() => { sending = false; }));
}

function recordingFields() {
  return [
    h('p', { class: 'muted small' }, 'The real names, turns and score, drawn on a video of this game, with its sound.'),
    h('label', { class: 'field' },
      h('span', {}, 'First move in the video, if it is another camera’s'),
      h('input', { placeholder: '2:35', value: firstMove, oninput: (event) => { firstMove = event.currentTarget.value; } })),
    filePicker('Choose a recording', { accept: 'video/*,.mkv' }, annotate),
  ];
}

/**
 * @param {Video} video
 * @param {string} role
 */
function card(video, role) {
  const { kind, state, progress, made, error, notes = [] } = video;
  const mayMake = role === 'host' || (role === 'player' && kind !== 'annotated');
  const busy = isOnItsWay(video) || (sending && kind === 'annotated');
  const file = made && address(`${path}/${kind}.mp4?made=${encodeURIComponent(made)}`);
  if (!mayMake && !busy && !file) return null;
  const stage = state === 'making' ? `${Math.round(100 * progress)}%` : isOnItsWay(video) ? 'Waiting' : 'Sending';
  return h('div', { class: 'card stack tight', 'data-key': kind },
    h('h3', {}, names[kind]),
    file && h('video', { src: file, controls: true, playsinline: true, preload: 'metadata', 'data-key': file }),
    error && h('p', { class: 'notice broken' }, error),
    notes.map((note) => h('p', { class: 'muted small' }, note)),
    busy && h('div', { class: 'row', 'data-key': 'progress' },
      h('progress', { value: state === 'making' && progress, 'aria-label': names[kind] }),
      h('span', { class: 'muted small number' }, stage),
      mayMake && isOnItsWay(video) && h('button', { type: 'button', class: 'quiet', onclick: () => sendAndRefresh(remove(`${path}/${kind}`)) }, 'Stop')),
    !busy && h('div', { class: 'row wrap', 'data-key': 'actions' },
      file && h('a', { class: 'button primary', href: file, download: true }, 'Save the video'),
      mayMake && kind !== 'annotated' && h('button', { type: 'button', onclick: () => sendAndRefresh(post(`${path}/${kind}`, {})) }, file ? 'Make it again' : 'Make it')),
    !busy && mayMake && kind === 'annotated' && recordingFields());
}

/** @param {string} role */
export function videoCards(role) {
  return videos.map((video) => card(video, role));
}
