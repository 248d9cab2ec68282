// Everything that the table page shows follows from `app`. Change it through `update`, and the page is redrawn.

import { errorText } from '../lib/words.js';
import { isPressing, noteRequest } from './taps.js';

/** @import { Child } from '../lib/dom.js' */
/** @import { Drag } from '../stage/gestures.js' */
/** @import { Commands, Game, Point, State } from '../types.js' */
/**
 * @typedef {{kind: 'models', ids: string[]}
 *   | {kind: 'unit' | 'zone' | 'objective', id: string}
 *   | {kind: 'spot', at: Point}} Selection
 */
/**
 * A tool takes over the table's taps and drags for a while, and says in the panel what it wants. Points are on the screen.
 * @typedef {object} Tool
 * @property {string} name
 * @property {(state: State) => Child} panel
 * @property {(at: Point, state: State) => void} tap
 * @property {(from: Point) => Drag | null} [drag]
 * @property {(pen: import('../draw/pen.js').Pen) => void} [paint]
 * @property {(unit: string) => void} [tapUnit] Takes taps on the list of units, which then stays in view.
 * @property {boolean} [beside] The selection's panel stays in view.
 * @property {boolean} [onPicture] It needs the whole of the camera's picture, not the map.
 */
/** @typedef {{words: string, bad?: boolean, action?: {label: string, run: () => unknown}}} Toast */

export const app = {
  /** @type {State | null} */
  state: null,
  /** @type {'host' | 'player' | 'spectator'} */
  role: 'spectator',
  connected: false,
  /** How often the socket has failed before it ever brought a state. */
  failedConnections: 0,
  /** @type {import('../net/connection.js').Connection | null} */
  connection: null,
  /** @type {import('../stage/lens.js').Lens | null} */
  lens: null,
  /** @type {Selection | null} */
  selection: null,
  /** @type {Tool | null} */
  tool: null,
  /** A step of a saved game that is shown instead of the live one. @type {{game: Game, panel: () => Child} | null} */
  replay: null,
  /** @type {{title: string, body: (state: State) => Child} | null} */
  dialog: null,
  /** @type {Toast | null} */
  toast: null,
  /** IDs of the models that have only just become casualties, and may really be under a roof. @type {string[]} */
  recentCasualties: [],
  /** The phase has only just changed, so a tap on Next phase was meant for the one before. */
  newPhase: false,
  /** On a phone: the panel is folded away, to leave the table the screen. */
  folded: false,
};

/** A random ID that goes with this page's commands, so that undo can tell its changes from others'. */
export const sender = Math.random().toString(36).slice(2);

const TOAST_MS = 7000;

let redrawPage = () => {};
let queued = false;

/** @param {() => void} listener */
export function onUpdate(listener) {
  redrawPage = listener;
}

/** @param {Partial<typeof app>} changes */
export function update(changes = {}) {
  Object.assign(app, changes);
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    redrawPage();
  });
}

/**
 * Runs an action after the next redraw, which waits while a finger is on a control.
 * @param {() => void} action
 */
export function whenDrawn(action) {
  if (isPressing()) setTimeout(() => whenDrawn(action), 100);
  else queueMicrotask(action);
}

/** Whether verdicts describe the table as it is now. */
export function isLive() {
  return Boolean(app.connected && app.state?.live && app.state.camera.live);
}

export function mayPlay() {
  return app.role !== 'spectator';
}

/** @param {Toast} toast */
export function showToast(toast) {
  update({ toast });
  setTimeout(() => app.toast === toast && update({ toast: null }), TOAST_MS);
}

/**
 * Waits for a request. A refusal is shown to the player and gives null.
 * @template T
 * @param {Promise<T>} request
 * @returns {Promise<T | null>}
 */
export async function attempt(request) {
  noteRequest(request);
  try {
    return await request;
  } catch (error) {
    showToast({ words: errorText(error), bad: true });
    return null;
  }
}

/**
 * Sends a game command. See docs/reference/game-api.md.
 * @template {keyof Commands} Type
 * @param {Type} type
 * @param {Commands[Type]} [fields]
 * @returns {Promise<{id?: string} | null>} null if it was refused
 */
export async function command(type, fields) {
  const seen = { game: app.state?.game, ...fields?.seen };
  return app.connection && attempt(app.connection.send({ type, ...fields, by: sender, seen }));
}

/** The turn and phase on the screen, for a command that must not act on the next. @param {Game} game */
export function phaseOf({ turn }) {
  return { turn: turn.number, phase: turn.phase };
}

/** @param {Tool | null} tool */
export function useTool(tool) {
  update({ tool, dialog: null, folded: false });
}
