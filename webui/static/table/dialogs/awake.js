import { h } from '../../lib/dom.js';
import { secureSteps } from '../../lib/secure.js';
import { update } from '../app.js';

export function openAwake() {
  const body = () => [h('p', {}, 'A locked phone misses calls. A browser keeps the screen on only for the table’s secure address.'), secureSteps()];
  update({ dialog: { title: 'Keep this screen on', body } });
}
