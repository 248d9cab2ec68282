// The table page: wiring only.

import { stayAwake } from '../lib/awake.js';
import { byId, h, render } from '../lib/dom.js';
import { Connection } from '../net/connection.js';
import { get } from '../net/http.js';
import { VideoFeed } from '../net/video.js';
import { LensKeeper } from '../stage/lens.js';
import { app, isLive, mayPlay, onUpdate, update } from './app.js';
import { dock, hud, topbar } from './bars.js';
import { showBoard, showsMap, stage } from './board.js';
import { button } from './controls.js';
import { showDialog } from './dialogs/dialog.js';
import { announce } from './news.js';
import { panel } from './panels/panel.js';
import { listenToTable } from './pointing.js';
import { welcome } from './setup/sources.js';
import { resumeWebcam } from './setup/webcam.js';
import { primeSpeech } from './speech.js';
import { guardTaps, isPressing } from './taps.js';
import { undo } from './undo.js';

const video = new VideoFeed((jpeg) => stage.showPicture(jpeg), { width: () => stage.pictureWidth() });
const lenses = new LensKeeper(() => update({ lens: lenses.lens }));
/** What the panel was last about. It scrolls back to its top when that changes. @type {unknown[]} */
let subject = [];

function draw() {
  if (isPressing()) return;
  const { state } = app;
  const needsCamera = state?.camera.state === 'none' && app.connected && !app.replay;
  const puttingBack = state?.put_back && state.camera.live && app.connected;
  document.body.classList.toggle('stale', !isLive() && !app.replay && !puttingBack && Boolean(state?.camera.calibration));
  document.body.classList.toggle('folded', app.folded);
  byId('welcome').hidden = !needsCamera;
  if (state) {
    render(byId('welcome'), needsCamera && welcome(state));
    render(byId('dock'), ...dock(state));
    render(byId('panel'), ...(needsCamera ? [] : panel(state)));
    showBoard(state);
    showDialog(state, toast());
  }
  render(byId('topbar'), ...topbar(state));
  render(byId('hud'), ...hud(state));
  render(byId('toast'), !app.dialog && toast());
  video.want(Boolean(state) && !showsMap() && !document.hidden);

  const now = [app.selection, app.tool];
  if (now.some((part, index) => part !== subject[index])) byId('panel').scrollTo(0, 0);
  subject = now;
}

function toast() {
  if (!app.toast) return null;
  const { words, bad, action } = app.toast;
  function act() {
    update({ toast: null });
    action?.run();
  }
  return h('div', { class: `toast notice row ${bad ? 'broken' : ''}` }, h('span', { class: 'grow' }, words), action && button(action.label, act));
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (app.dialog || event.target instanceof HTMLInputElement) return;
  if (event.key === 'Escape') update(app.tool ? { tool: null } : { selection: null, replay: null });
  if (event.key === 'z' && (event.ctrlKey || event.metaKey) && mayPlay()) undo();
}

/** Asked at every connection, since a page may be opened while the server is restarting. */
async function learnRole() {
  const me = await get('/api/me').catch(() => null);
  if (me) update({ role: me.role });
  resumeWebcam();
}

onUpdate(draw);
guardTaps(draw);
stayAwake();
primeSpeech();
listenToTable();
document.addEventListener('keydown', shortcut);
document.addEventListener('visibilitychange', () => update());
await learnRole();

update({
  connection: new Connection({
    onState(state) {
      const [before, wasConnected] = [app.state, app.connected];
      lenses.follow(state.camera.calibration);
      update({ state, connected: true, lens: lenses.lens });
      if (before) announce(before, state);
      if (!wasConnected) learnRole();
    },
    onLost() {
      if (!app.state) update({ failedConnections: app.failedConnections + 1 });
      if (!app.connected) return;
      lenses.invalidate();
      video.restart();
      update({ connected: false });
    },
  }),
});
