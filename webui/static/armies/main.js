import { byId, h, render } from '../lib/dom.js';
import { asksGame, gameQuestion, rulesPath } from '../lib/games.js';
import { Connection } from '../net/connection.js';
import { address, get, post } from '../net/http.js';
import { chartTab } from './chart.js';
import { collectionImporter } from './collection.js';
import { listImporter, listsTab } from './lists.js';
import { attempt, CHART, page, showError, usesHouseRules } from './page.js';
import { refreshChart, session } from './session.js';
import { waitingCards } from './waiting.js';

let connected = true;
/** @type {import('../lib/games.js').Ruleset[]} */
let rulesets = [];
/** The armies' revision that has been asked for. It is forgotten with the connection, as a restart counts afresh. */
let revision = /** @type {number | undefined} */ (NaN);

function onChart() {
  return location.hash === CHART || (page.role === 'spectator' && usesHouseRules());
}

function importTab() {
  if (page.role === 'spectator') return h('p', { class: 'muted', 'data-key': 'watching' }, 'The players send their armies to the table from this page.');
  return [...(listImporter.draft ? [] : waitingCards()), ...listsTab()];
}

/** What a list is asked depends on the game. The force chart's link says which game that is. */
function gameCard() {
  const choose = (/** @type {string} */ ruleset) => attempt(() => post('/api/command', { type: 'settings', ruleset }));
  return page.role !== 'spectator' && page.table && asksGame(page.table) && !onChart() && gameQuestion(rulesets, choose);
}

page.redraw = () => {
  byId('rules').setAttribute('href', address(rulesPath(page.table)));
  const question = gameCard();
  const tab = (/** @type {string} */ hash, /** @type {string} */ text) => h('button', {
    'aria-pressed': String((hash === CHART) === onChart()), onclick: () => { location.hash = hash; },
  }, text);
  render(byId('armies'),
    !connected && h('p', { class: 'notice broken', 'data-key': 'lost' }, 'Tapeless does not answer. This page will carry on when it does.'),
    page.table?.hold && h('p', { class: 'notice close', 'data-key': 'hold' }, 'The table still has the last game. An army can be sent once the host has started a new one.'),
    !question && page.role !== 'spectator' && usesHouseRules() && h('div', { class: 'segments tabs', 'data-key': 'tabs' }, tab('#import', 'Import a list'), tab(CHART, 'Force chart')),
    question || (onChart() ? chartTab() : importTab()));
};

/** @param {import('../types.js').State} state */
function onState(state) {
  page.table = state;
  connected = true;
  if (state.armies_revision !== revision) {
    revision = state.armies_revision;
    refreshChart().catch((error) => showError(error.message));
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
  else showError('Take a seat first, and the list will go into your collection.');
});
// A whole list is read as soon as it is pasted. Text that is added to some in the box waits for the button.
addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text') ?? '';
  const box = document.querySelector('#import-card textarea');
  if (box instanceof HTMLTextAreaElement && text.trim() && box.selectionEnd - box.selectionStart === box.value.length) {
    void listImporter.read(new Blob([text]));
  }
});
addEventListener('pagehide', () => [listImporter, collectionImporter].forEach((importer) => importer.keep()));
addEventListener('hashchange', () => page.redraw());

for (const link of document.querySelectorAll('.topbar a')) {
  if (link instanceof HTMLAnchorElement) link.href = address(link.pathname);
}
await attempt(async () => {
  const [me, bases, games] = await Promise.all([get('/api/me'), get('/api/armies/bases'), get('/api/rulesets')]);
  rulesets = games.rulesets;
  Object.assign(page, { role: me.role, bases });
});
new Connection({ onState, onLost });
