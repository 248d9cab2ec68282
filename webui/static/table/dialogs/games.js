import { h } from '../../lib/dom.js';
import { counted, roundText } from '../../lib/words.js';
import { address, get, post, remove } from '../../net/http.js';
import { app, attempt, command, mayPlay, showToast, update } from '../app.js';
import { button, fileButton } from '../controls.js';
import { roundsTable } from '../panels/score.js';
import { askFirst } from './confirm.js';
import { closeDialog } from './dialog.js';
import { openTimeline } from './timeline.js';

/** @import { SavedGame, State } from '../../types.js' */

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

/** @param {State} state */
export function gameSummary({ title, started, turn, units }) {
  const day = new Date(started).toLocaleDateString(undefined, { weekday: 'long', day: 'numeric', month: 'long' });
  return [title, day, roundText(turn), counted(units.length, 'unit')].filter(Boolean).join(' · ');
}

/**
 * The choice to be made about a game that has ended, or that the table does not fit.
 * @param {State} state
 */
export function holdCard(state) {
  const ended = state.hold === 'ended';
  const { result } = state.score;
  return h('section', { class: 'card stack tight prompt', 'data-key': 'hold' },
    h('h3', {}, ended ? 'The game has ended' : 'Is this a new game?'),
    result && h('p', { class: 'result' }, result.text),
    result && roundsTable(state),
    h('p', { class: result && 'muted small' }, gameSummary(state)),
    !ended && h('p', { class: 'muted small' }, 'The models are not where that game left them, so nothing is being added to it.'),
    h('div', { class: 'actions' },
      app.role === 'host' && newGameButtons(),
      !ended && mayPlay() && button('Put it back', () => command('put_back'), { icon: 'undo', title: 'Show where its models stood' }),
      ended && reportLink(state.game),
      mayPlay() && button('Carry on', () => command('carry_on'), { class: 'quiet' })),
    app.role !== 'host' && h('p', { class: 'muted small' }, 'The host starts the next one.'));
}

/** @param {File} file */
async function importGame(file) {
  const imported = await attempt(post('/api/games/import?play=0', file));
  if (!imported) return;
  await openGames();
  showToast({ words: ['Added to the saved games.', ...imported.notes].join(' ') });
}

function endGame() {
  askFirst('End this game?', 'Nothing more is added to it, so the armies can be packed away.', 'End it', () => command('end_game'));
}

export async function openGames() {
  /** @type {SavedGame[] | null} */
  const games = await attempt(get('/api/games'));
  if (!games) return;
  /** @param {State} state */
  const body = (state) => [
    h('div', { class: 'actions' },
      app.role === 'host' && newGameButtons(),
      mayPlay() && state.hold !== 'ended' && button('End game', endGame),
      mayPlay() && fileButton('Import', '.json,.yaml,.yml', importGame)),
    h('p', { class: 'muted small' }, 'Every game is saved as it is played, and stays here when you start another.'),
    ...games.map((game) => gameRow(game, game.id === state.game && state.hold !== 'ended')),
  ];
  update({ dialog: { title: 'Games', body } });
}

/** @param {string} id */
function pathOf(id) {
  return `/api/games/${encodeURIComponent(id)}`;
}

/** @param {string} id */
function reportLink(id) {
  return h('a', { class: 'button', href: address(`/report/${encodeURIComponent(id)}`), target: '_blank' }, 'Battle report');
}

/**
 * @param {SavedGame} game
 * @param {boolean} playing
 */
function gameRow({ id, title, started, turn }, playing) {
  const when = new Date(started).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const resume = async () => (await attempt(post(`${pathOf(id)}/resume`, {}))) && closeDialog();
  const deleteIt = () => askFirst('Delete this game?', `${title || when}, with its timeline and pictures. This cannot be undone.`, 'Delete it',
    async () => (await attempt(remove(pathOf(id)))) && openGames());
  return h('div', { class: 'card stack tight', 'data-key': id },
    h('div', { class: 'row' },
      h('strong', { class: 'grow ellipsis' }, title || when),
      h('span', { class: 'muted small' }, [title && when, turn > 0 && `turn ${turn}`].filter(Boolean).join(' · ')),
      playing && h('span', { class: 'badge' }, 'Now playing')),
    h('div', { class: 'actions' },
      button('Replay', () => openTimeline(id)),
      reportLink(id),
      h('a', { class: 'button', href: address(`${pathOf(id)}/export.json`), download: `game-${id}.json` }, 'Export'),
      app.role === 'host' && !playing && button('Resume', resume),
      app.role === 'host' && button('Delete', deleteIt, { class: 'danger' })));
}
