import { h } from '../../lib/dom.js';
import { address, get, post } from '../../net/http.js';
import { app, attempt, command, mayPlay, update } from '../app.js';
import { button, fileButton } from '../controls.js';
import { closeDialog } from './dialog.js';
import { openTimeline } from './timeline.js';

/** @typedef {{id: string, title?: string, started: string}} SavedGame */

/** A game that began longer ago than this is from another evening. */
const EVENING_MS = 12 * 3600 * 1000;

/** The ID of an old game that the players have chosen to go on with. */
let carriedOn = '';

/** @param {boolean} keepUnits */
async function newGame(keepUnits) {
  if (await command('new_game', { keep_units: keepUnits })) closeDialog();
}

function newGameButtons() {
  return [
    button('New game', () => newGame(false), { icon: 'plus' }),
    button('Rematch', () => newGame(true), { icon: 'turn', title: 'A new game with the same units' }),
  ];
}

/**
 * Last week's game is resumed like any other, so a new one is offered where the host will see it.
 * @param {import('../../types.js').State} state
 */
export function oldGameCard({ game, started, units }) {
  if (app.role !== 'host' || units.length === 0 || game === carriedOn || Date.now() - Date.parse(started) < EVENING_MS) return null;
  function carryOn() {
    carriedOn = game;
    update();
  }
  return h('section', { class: 'card stack tight prompt', 'data-key': 'old game' },
    h('h3', {}, `This game began on ${new Date(started).toLocaleDateString(undefined, { weekday: 'long', day: 'numeric', month: 'long' })}`),
    h('div', { class: 'actions' }, newGameButtons(), button('Carry on', carryOn, { class: 'quiet' })));
}

/** @param {File} file */
async function importGame(file) {
  if (await attempt(post('/api/games/import', file))) closeDialog();
}

export async function openGames() {
  /** @type {SavedGame[] | null} */
  const games = await attempt(get('/api/games'));
  if (!games) return;
  /** @param {import('../../types.js').State} state */
  const body = (state) => [
    h('div', { class: 'actions' },
      app.role === 'host' && newGameButtons(),
      mayPlay() && fileButton('Import', '.json,.yaml,.yml', importGame)),
    h('p', { class: 'muted small' }, 'Every game is saved as it is played, and stays here when you start another.'),
    ...games.map((game) => gameRow(game, game.id === state.game)),
  ];
  update({ dialog: { title: 'Games', body } });
}

/**
 * @param {SavedGame} game
 * @param {boolean} current
 */
function gameRow({ id, title, started }, current) {
  const folder = `/api/games/${encodeURIComponent(id)}`;
  const when = new Date(started).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return h('div', { class: 'card stack tight', 'data-key': id },
    h('div', { class: 'row' },
      h('strong', { class: 'grow ellipsis' }, title || when),
      title && h('span', { class: 'muted small' }, when),
      current && h('span', { class: 'badge' }, 'Now playing')),
    h('div', { class: 'actions' },
      button('Replay', () => openTimeline(id)),
      h('a', { class: 'button', href: address(`${folder}/report.html`), download: `battle-report-${id}.html` }, 'Battle report'),
      h('a', { class: 'button', href: address(`${folder}/export.json`), download: `game-${id}.json` }, 'Export')));
}
