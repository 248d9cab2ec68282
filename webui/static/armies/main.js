import { byId, h, render } from '../lib/dom.js';
import { Connection } from '../net/connection.js';
import { address, get } from '../net/http.js';
import { chartTab } from './chart.js';
import { collectionImporter } from './collection.js';
import { listImporter, listsTab } from './lists.js';
import { attempt, complain, page } from './page.js';
import { look, session } from './session.js';
import { waitingCards } from './waiting.js';

const CHART = '#chart';

let connected = true;
/** The armies' revision that has been asked for. It is forgotten with the connection, as a restart counts afresh. */
let revision = /** @type {number | undefined} */ (NaN);

function onChart() {
  return location.hash === CHART || page.role === 'spectator';
}

page.redraw = () => {
  const tab = (/** @type {string} */ hash, /** @type {string} */ text) => h('button', {
    'aria-pressed': String((hash === CHART) === onChart()), onclick: () => { location.hash = hash; },
  }, text);
  render(byId('armies'),
    !connected && h('p', { class: 'notice broken', 'data-key': 'lost' }, 'Tapeless does not answer. This page will carry on when it does.'),
    page.table?.hold && h('p', { class: 'notice close', 'data-key': 'hold' }, 'The table still has the last game. An army can be sent once the host has started a new one.'),
    page.role !== 'spectator' && h('div', { class: 'segments tabs', 'data-key': 'tabs' }, tab('#import', 'Import a list'), tab(CHART, 'Force chart')),
    onChart() ? chartTab() : [...(listImporter.draft ? [] : waitingCards()), ...listsTab()]);
};

/** @param {import('../types.js').State} state */
function onState(state) {
  page.table = state;
  connected = true;
  if (state.armies_revision !== revision) {
    revision = state.armies_revision;
    look().catch((error) => complain(error.message));
  }
  page.redraw();
}

function onLost() {
  connected = false;
  revision = NaN;
  page.redraw();
}

// A file may be dropped anywhere. Left alone, the browser would leave the page to show it.
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (!onChart()) void listImporter.read(file);
  else if (session.chart?.own) void collectionImporter.read(file);
  else complain('Take a seat first, and the list will go into your collection.');
});
addEventListener('pagehide', () => [listImporter, collectionImporter].forEach((importer) => importer.keep()));
addEventListener('hashchange', () => page.redraw());

for (const link of document.querySelectorAll('a')) link.href = address(link.pathname);
await attempt(async () => {
  const [me, bases] = await Promise.all([get('/api/me'), get('/api/armies/bases')]);
  Object.assign(page, { role: me.role, bases });
});
new Connection({ onState, onLost });
