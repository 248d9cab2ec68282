import { h } from '../../lib/dom.js';
import { faultName } from '../../lib/words.js';
import { address } from '../../net/http.js';
import { update } from '../app.js';

/**
 * Shows the picture that was kept with a call.
 * @param {string} game
 * @param {import('../../types.js').Call} call
 */
export function openEvidence(game, call) {
  const picture = address(`/api/games/${encodeURIComponent(game)}/evidence/${encodeURIComponent(call.id)}`);
  const body = () => [
    h('a', { href: picture, target: '_blank' }, h('img', { class: 'evidence', src: picture, alt: 'No picture was kept with this call.' })),
    call.faults.map((fault) => h('p', {}, fault.text)),
  ].flat();
  update({ dialog: { title: faultName(call.code), body } });
}
