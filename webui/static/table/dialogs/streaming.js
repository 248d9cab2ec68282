import { h } from '../../lib/dom.js';
import { icon } from '../../lib/icons.js';
import { address } from '../../net/http.js';
import { overlayLayers, readOptions, withOptions } from '../../overlay/options.js';
import { update } from '../app.js';
import { numberField, segments, toggle } from '../controls.js';
import { linkField, loadLinks } from './links.js';

/** @import { OverlayOptions } from '../../overlay/options.js' */

/** The choices last while the page is open. OBS keeps them in the address. */
const options = readOptions(new URLSearchParams('video=1'));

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
  return options.video ? 'video' : 'marks';
}

export async function openStreaming() {
  const links = await loadLinks();
  if (!links) return;
  /** @param {import('../../types.js').State} state */
  const body = ({ camera }) => [
    segments('Show', [['video', 'With video'], ['marks', 'Marks only'], ['calls', 'Calls only']], [layout()], (chosen) =>
      change({ video: chosen === 'video', callsOnly: chosen === 'calls' })),
    !options.callsOnly && h('div', { class: 'columns' }, Object.entries(overlayLayers).map(([layer, name]) =>
      toggle(name, options.layers.has(layer), (on) => showLayer(layer, on)))),
    numberField('Delay (seconds)', options.delaySeconds, (delaySeconds) => change({ delaySeconds })),
    linkField('Address for an OBS browser source', withOptions(links.overlay, options)),
    h('p', { class: 'muted small' },
      `Give the source the camera’s shape, such as ${camera.width || 1920} × ${camera.height || 1080}. `,
      'If OBS may start before Tapeless, use the file as the source’s local file instead: it waits.'),
    h('div', { class: 'actions' },
      h('a', { class: 'button', href: withOptions(address('/overlay'), options), target: '_blank' }, icon('play'), 'Preview'),
      h('a', { class: 'button', href: withOptions(address('/overlay-file.html'), options), download: 'tapeless-overlay.html' }, icon('download'), 'File for OBS'),
      h('a', { class: 'button', href: address('/stream.mjpg'), target: '_blank' }, icon('picture'), 'MJPEG')),
  ];
  update({ dialog: { title: 'Stream with OBS', body } });
}
