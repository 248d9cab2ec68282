// The first tab: a list goes to the table as it is.

import { h } from '../lib/dom.js';
import { prefs } from '../lib/prefs.js';
import { post } from '../net/http.js';
import { Importer } from './importer.js';
import { attempt, card, page, sides } from './page.js';

export const listImporter = new Importer('tapeless.list', { needsRoles: false });

let chosenSide = '';
let sending = false;

/** The side that the player chose, here or at the table, or else the first with no army yet. */
function currentSide() {
  const taken = sides().find(({ id }) => id === (chosenSide || prefs.side));
  const empty = sides().find(({ id }) => !page.table?.units.some((unit) => unit.side === id));
  return (taken ?? empty ?? sides()[0])?.id;
}

/** @param {import('./types.js').Unit[]} units */
async function send(units) {
  if (sending) return false;
  sending = true;
  const sent = await attempt(() => post('/api/armies/send', { side: currentSide(), name: listImporter.draft?.name, units }));
  sending = false;
  if (sent) {
    chosenSide = '';
    scrollTo(0, 0);
  }
  return sent;
}

export function listsTab() {
  const sideButton = (/** @type {{id: string, name: string}} */ { id, name }) => h('button', {
    type: 'button', 'aria-pressed': String(id === currentSide()),
    onclick: () => {
      chosenSide = id;
      page.redraw();
    },
  }, h('span', { class: 'ellipsis' }, name));
  const review = listImporter.review(send,
    h('div', { class: 'segments', role: 'group', 'aria-label': 'Side' }, sides().map(sideButton)),
    h('button', { class: 'primary grow', disabled: Boolean(page.table?.hold) }, 'Send to the table'));
  return [review ?? card('import', 'Bring your army list', null, listImporter.source())];
}
