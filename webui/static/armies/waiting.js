// The units that have been sent to the table and wait to be placed.

import { h } from '../lib/dom.js';
import { counted } from '../lib/words.js';
import { address, post } from '../net/http.js';
import { attempt, card, page, sides } from './page.js';

/** @param {string} unit */
function deploy(unit) {
  return attempt(async () => {
    await post('/api/command', { type: 'deploy', unit });
    location.assign(address('/'));
  });
}

/** @param {string} [onlySide] */
export function waitingCards(onlySide) {
  return sides().map(({ id: side, name }) => {
    const units = page.table?.units.filter((unit) => unit.status === 'waiting' && unit.side === side) ?? [];
    if (units.length === 0 || (onlySide && side !== onlySide)) return null;
    const [next] = units;
    return card(`waiting-${side}`, `${name}: ${counted(units.length, 'unit')} to deploy`, null,
      h('p', { class: 'muted' }, units.map((unit) => unit.name).join(', ')),
      h('button', { class: 'primary', onclick: () => deploy(next.id) }, h('span', { class: 'ellipsis' }, `Place ${next.name}`)));
  });
}
