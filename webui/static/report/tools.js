// Publishing: the report's files, its videos and its chapters.

import { byId, h, render } from '../lib/dom.js';
import { address, getText } from '../net/http.js';
import { saveCaptions } from './editing.js';
import { gamePath } from './page.js';
import { followVideos, videoCards } from './videos.js';

const withCalls = new URLSearchParams(location.search).get('calls') === '1';
/** @type {{text?: string, trouble?: string}} */
let chapters = {};

/**
 * @param {string} label
 * @param {string} file
 * @param {string} look
 */
function downloadLink(label, file, look) {
  const href = address(`${gamePath}/${file}?calls=${Number(withCalls)}`);
  /** @param {MouseEvent} event */
  async function onclick(event) {
    event.preventDefault();
    if (await saveCaptions()) h('a', { href, download: true }).click();
  }
  return h('a', { class: `button ${look}`, href, download: true, onclick }, label);
}

async function switchCalls() {
  await saveCaptions();
  location.replace(address(`${location.pathname}${withCalls ? '' : '?calls=1'}`));
}

/** @param {string} role */
export function showTools(role) {
  const wantsRecap = location.hash === '#recap';
  async function loadChapters() {
    chapters = await getText(`${gamePath}/chapters.txt`).then((text) => ({ text }), (/** @type {Error} */ error) => ({ trouble: error.message }));
    show();
  }
  function show() {
    render(byId('tools'), h('div', { class: 'stack tight' },
      h('div', { class: 'row wrap' },
        h('a', { class: 'brand grow', href: address('/') }, 'Tapeless'),
        h('label', { class: 'check' }, h('input', { type: 'checkbox', checked: withCalls, onchange: switchCalls }), 'With the calls'),
        h('div', { class: 'row' }, downloadLink('Download', 'report.html', 'primary'), downloadLink('Markdown', 'report.zip', ''))),
      h('details', { 'data-key': 'videos' }, h('summary', {}, 'Recap and videos'), h('div', { class: 'videos' }, videoCards(role))),
      h('details', { ontoggle: (event) => event.currentTarget.open && loadChapters(), 'data-key': 'chapters' },
        h('summary', {}, 'YouTube chapters'),
        chapters.text ? h('pre', {}, chapters.text) : h('p', { class: 'muted' }, chapters.trouble))));
  }
  show();
  byId('tools').querySelector('details')?.toggleAttribute('open', wantsRecap);
  followVideos(show, wantsRecap && role !== 'spectator');
}
