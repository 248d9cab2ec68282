import { h } from '../../lib/dom.js';
import { get } from '../../net/http.js';
import { attempt, showToast } from '../app.js';
import { button, field } from '../controls.js';

/** @import { Links } from '../../types.js' */

/** @returns {Promise<Links | null>} */
export function loadLinks() {
  return attempt(get('/api/links'));
}

/**
 * An address to copy. Browsers have a clipboard only on localhost and HTTPS, so elsewhere a tap selects it instead.
 * @param {string} label
 * @param {string} link
 */
export function linkField(label, link) {
  const copy = () => attempt(navigator.clipboard.writeText(link).then(() => showToast({ words: 'Copied.' })));
  return h('div', { class: 'row bottom', 'data-key': label },
    field(label, h('input', { readonly: true, value: link, 'aria-label': label, 'data-key': link, onfocus: (event) => event.currentTarget.select() })),
    'clipboard' in navigator && button('Copy', copy));
}

/** @param {Links} links */
export function unreachableNotice({ reachable }) {
  return !reachable && h('p', { class: 'notice close' }, 'Phones cannot reach this address. Join the club’s network, and start Tapeless without --addr.');
}

/** @param {Links} links */
export function firewallHelp({ firewall }) {
  return firewall && h('details', {}, h('summary', {}, 'The phone cannot open it?'), h('p', { class: 'small' }, firewall));
}
