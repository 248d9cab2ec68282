// The host's part in making a phone the camera.

import { h } from '../../lib/dom.js';
import { address, get, post } from '../../net/http.js';
import { attempt, update } from '../app.js';
import { button } from '../controls.js';
import { askFirst } from '../dialogs/confirm.js';
import { firewallHelp, linkField, unreachableNotice } from '../dialogs/links.js';
import { openSources } from './sources.js';

/** The laptop may join another network while the code is on show. */
const FRESH_MS = 5000;

/** @type {import('../../types.js').Links | null} */
let links = null;
let askedAt = -Infinity;
/** Goes into the QR code's address, so that the browser fetches it again when the link changes. */
let changes = 0;

async function refresh() {
  askedAt = performance.now();
  const fresh = await get('/api/links').catch(() => links);
  if (fresh?.camera !== links?.camera) changes++;
  links = fresh;
  update();
}

function replaceLink() {
  askFirst('Replace this link?', 'The old one stops working at once, and the phone will need the new one.', 'Replace it',
    async () => (await attempt(post('/api/keys', { for: 'camera' }))) && refresh());
}

/** @param {import('../../types.js').State} state */
export function awaitsPhone({ camera }) {
  return camera.source.kind === 'phone' && (camera.width === 0 || camera.state === 'lost');
}

export function phoneCard() {
  if (performance.now() - askedAt > FRESH_MS) refresh();
  return links?.camera && h('section', { class: 'stack', 'data-key': 'phone' },
    h('h2', {}, 'Scan this with the phone'),
    unreachableNotice(links),
    h('img', { class: 'qr', src: address(`/api/qr.svg?for=camera&copy=${changes}`), alt: 'The QR code of the camera’s link' }),
    h('p', { class: 'muted' }, 'It must be on the same network. Plug it in, and clamp it over the middle of the table. Whoever has this code can be the camera.'),
    linkField('Link', links.camera),
    firewallHelp(links),
    h('div', { class: 'actions' }, button('Another camera', openSources), button('Replace this link', replaceLink, { class: 'quiet' })));
}
