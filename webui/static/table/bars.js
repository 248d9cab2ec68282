// What frames the table: the top bar, the banners over the picture, and the dock of tools.

import { h } from '../lib/dom.js';
import { thisPageOver } from '../lib/secure.js';
import { address } from '../net/http.js';
import { app, mayPlay, update, useTool } from './app.js';
import { fitBoard, showsMap, stage, toggleMap, turnBoard } from './board.js';
import { button, iconButton } from './controls.js';
import { openInvite } from './dialogs/invite.js';
import { openMarks, setPaused } from './dialogs/marks.js';
import { openMenu } from './dialogs/menu.js';
import { select, selectedIds } from './selection.js';
import { openSources } from './setup/sources.js';
import { needsTapToSpeak } from './speech.js';
import { toggleLasso } from './tools/lasso.js';
import { measureTool } from './tools/measure.js';
import { turnControls } from './turn.js';
import { undo } from './undo.js';

/** @import { Child } from '../lib/dom.js' */
/** @import { State } from '../types.js' */

/**
 * @param {State | null} state
 * @returns {Child[]}
 */
export function topbar(state) {
  const mayChangeTurn = Boolean(state && mayPlay() && !app.replay && !state.hold);
  return [
    h('a', { class: 'brand wide', href: address('/') }, 'Tapeless'),
    h('div', { class: 'turn row grow' }, state && state.camera.state !== 'none' && turnControls(app.replay?.game ?? state, mayChangeTurn)),
    state && button('Invite', openInvite, { icon: 'phone', class: 'quiet wide' }),
    state && iconButton('menu', 'Menu', openMenu),
  ];
}

/**
 * @param {State | null} state
 * @returns {Child[]}
 */
export function hud(state) {
  return [
    h('div', { class: 'banners' },
      banner(state),
      state?.camera.source?.kind === 'demo' && app.connected && demoLinks(state),
      needsTapToSpeak() && h('div', { class: 'banner aside', 'data-key': 'speech' }, 'Tap anywhere to hear calls.'),
      state?.storage_error && h('div', { class: 'banner alarm', role: 'alert', 'data-key': 'storage' }, state.storage_error),
      state?.camera.notice && app.connected && h('div', { class: 'banner aside', 'data-key': 'notice' }, state.camera.notice)),
    h('div', { class: 'view-buttons' },
      stage.viewport.zoom > 1 && iconButton('fit', 'Show the whole table', fitBoard, { class: 'square' }),
      iconButton(app.folded ? 'up' : 'down', app.folded ? 'Show the panel' : 'Fold the panel', () => update({ folded: !app.folded }), { class: 'square narrow' })),
  ];
}

/**
 * The demo starts again when it ends, so its report is that of the last whole game.
 * @param {State} state
 */
function demoLinks(state) {
  const report = address(`/report/${state.last_demo ?? state.game}`);
  /** @param {string} name @param {string} href */
  const link = (name, href) => h('a', { class: 'button slim', href, target: '_blank' }, name);
  return h('nav', { class: 'banner demo-links', 'aria-label': 'The demo', 'data-key': 'demo' },
    link('Overlay', address('/overlay?look=quiet&video=1')), link('Report', report), link('Recap', `${report}#recap`));
}

/** @param {State | null} state */
function banner(state) {
  /** @param {string} tone @param {...Child} children */
  const plate = (tone, ...children) => h('div', { class: `banner ${tone}`, role: 'alert', 'data-key': 'status' }, ...children);
  if (!state && app.failedConnections > 2 && location.protocol === 'https:') {
    return plate('alarm', h('span', {}, 'This browser may be refusing live updates over the secure address.'),
      h('a', { class: 'button slim', href: thisPageOver('http:') }, 'Use the plain one'));
  }
  if (!state) return plate('', 'Connecting…');
  if (!app.connected) return plate('alarm', 'The connection is lost, so nothing here is live. Trying again…');
  if (app.replay) return plate('', 'Replay. This is not the table as it stands.');

  const { camera } = state;
  const settingUp = camera.state === 'none' || (camera.state === 'uncalibrated' && app.tool);
  if (settingUp || (camera.live && (state.live || state.put_back))) return null;
  const words = h('span', {}, camera.message || state.stale);
  if (camera.state === 'paused') return plate('', words, mayPlay() && button('Resume', () => setPaused(false), { class: 'primary slim' }));
  if (state.hold || camera.state === 'starting' || camera.state === 'uncalibrated') return plate('', words);
  return plate('alarm', words, app.role === 'host' && camera.state === 'lost' && button('Choose a camera', openSources, { class: 'slim' }));
}

/**
 * A phone has room for what every turn needs. Its other tools are under Mark, and its views in the menu.
 * @param {State} state
 * @returns {Child[]}
 */
export function dock(state) {
  const disabled = !app.lens || Boolean(app.replay);
  const playing = mayPlay() && !state.hold;
  const using = app.tool?.name;
  const draws = state.turn.phase === 'deployment' || using === 'lasso';
  const views = playing ? 'wide' : '';

  function measure() {
    useTool(using === 'measure' ? null : measureTool(selectedIds().length === 1 ? selectedIds()[0] : undefined));
    select(null);
  }
  return [
    playing && [
      button('Draw unit', toggleLasso, { icon: 'lasso', class: draws ? '' : 'wide', pressed: using === 'lasso', disabled }),
      button('Measure', measure, { icon: 'ruler', pressed: using === 'measure', disabled }),
      button('Mark', openMarks, { icon: 'flag', disabled }),
      button('Undo', undo, { icon: 'undo', disabled: !state.undo || Boolean(app.replay), title: state.undo && `Undo: ${state.undo}` }),
    ],
    button('Rotate', turnBoard, { icon: 'turn', class: `apart ${views}` }),
    button(showsMap() ? 'Camera' : 'Map', toggleMap, { icon: showsMap() ? 'camera' : 'map', class: views, disabled }),
  ];
}
