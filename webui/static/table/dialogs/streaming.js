import { h } from '../../lib/dom.js';
import { icon } from '../../lib/icons.js';
import { address, post } from '../../net/http.js';
import { overlayLayers, readOptions, withOptions } from '../../overlay/options.js';
import { app, attempt, mayPlay, showToast, update } from '../app.js';
import { button, numberField, segments, toggle } from '../controls.js';
import { clubLook } from './club-look.js';
import { linkField, loadLinks } from './links.js';

/** @import { OverlayOptions } from '../../overlay/options.js' */

/** The choices last while the page is open. OBS keeps them in the address. */
const options = readOptions(new URLSearchParams('look=quiet&video=1'));

/** @param {Partial<OverlayOptions>} changes */
function change(changes) {
  Object.assign(options, changes);
  update();
}

/**
 * @param {string} layer
 * @param {boolean} on
 */
function showLayer(layer, on) {
  if (on) options.layers.add(layer);
  else options.layers.delete(layer);
  update();
}

function layout() {
  if (options.callsOnly) return 'calls';
  if (options.tableOnly) return 'table';
  return options.video ? 'video' : 'marks';
}

/** @param {import('../../types.js').State} state */
function lookChoices({ broadcast }) {
  /** @type {[string, string][]} */
  const layouts = [['video', 'With video'], ['marks', 'Marks only'], options.quiet ? ['table', 'Clean table'] : ['calls', 'Calls only']];
  /** @param {string} name @param {'calls' | 'replays'} cue */
  const cueSwitch = (name, cue) => toggle(name, broadcast.switches[cue], (on) => attempt(post(`/api/cues/${cue}-${on ? 'on' : 'off'}`, {})));
  return [
    segments('Look', [[true, 'Quiet, with a scoreboard'], [false, 'Referee’s view']], [options.quiet], (quiet) =>
      change({ quiet, callsOnly: false, tableOnly: false })),
    segments('Show', layouts, [layout()], (chosen) =>
      change({ video: chosen === 'video' || chosen === 'table', callsOnly: chosen === 'calls', tableOnly: chosen === 'table' })),
    options.quiet && mayPlay() && h('div', { class: 'columns' }, cueSwitch('Calls on the stream', 'calls'), cueSwitch('Replays', 'replays')),
    !options.quiet && !options.callsOnly && h('div', { class: 'columns' }, Object.entries(overlayLayers).map(([layer, name]) =>
      toggle(name, options.layers.has(layer), (on) => showLayer(layer, on)))),
  ];
}

function mjpegAddress() {
  if (!options.quiet) return address('/stream.mjpg');
  return address(options.tableOnly ? '/stream.mjpg?picture=table' : '/stream.mjpg?look=quiet');
}

export async function openStreaming() {
  const links = await loadLinks();
  if (!links) return;
  /** @param {import('../../types.js').State} state */
  const body = (state) => {
    const { width, height } = state.camera;
    const shape = options.quiet && options.video ? 'a size of 1920 × 1080' : `the camera’s shape, such as ${width || 1920} × ${height || 1080}`;
    return [
      h('iframe', { class: 'stream-preview', title: 'Preview', src: withOptions(address('/overlay?preview'), { ...options, delaySeconds: 0 }) }),
      ...lookChoices(state),
      options.quiet && app.role === 'host' && clubLook(state),
      numberField('Delay (seconds)', options.delaySeconds, (delaySeconds) => change({ delaySeconds })),
      linkField('Address for an OBS browser source', withOptions(links.overlay, options)),
      h('p', { class: 'muted small' },
        `Give the source ${shape}. If OBS may start before Tapeless, use the file as the source’s local file instead: it waits.`),
      h('div', { class: 'actions' },
        mayPlay() && h('a', { class: 'button primary', href: address('/desk'), target: '_blank' }, icon('broadcast'), 'Commentator’s desk'),
        h('a', { class: 'button', href: withOptions(address('/overlay'), options), target: '_blank' }, icon('play'), 'Preview'),
        h('a', { class: 'button', href: withOptions(address('/overlay-file.html'), options), download: 'tapeless-overlay.html' }, icon('download'), 'File for OBS'),
        h('a', { class: 'button', href: mjpegAddress(), target: '_blank' }, icon('picture'), 'MJPEG')),
      app.role === 'host' && streamStart(),
    ];
  };
  update({ dialog: { title: 'Stream with OBS', body } });
}

let minutesAgo = 0;

function streamStart() {
  async function mark() {
    const marked = await attempt(post('/api/broadcast/start', { seconds_ago: 60 * minutesAgo }));
    if (marked) showToast({ words: `YouTube chapters will count from ${new Date(marked.at).toLocaleTimeString()}.` });
  }
  return h('div', { class: 'row bottom', 'data-key': 'start' },
    numberField('Stream began (minutes ago)', minutesAgo, (minutes) => { minutesAgo = minutes; update(); }),
    button('Mark the start', mark, { icon: 'flag' }));
}
