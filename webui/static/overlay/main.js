// The OBS browser source: marks on a transparent page, aligned with the camera's picture, or the directed picture.

import { drawBroadcast } from '../draw/broadcast.js';
import { drawScene, movingUnit } from '../draw/scene.js';
import { byId, render } from '../lib/dom.js';
import { Connection } from '../net/connection.js';
import { VideoFeed } from '../net/video.js';
import { LensKeeper } from '../stage/lens.js';
import { pictureSheet } from '../stage/sheets.js';
import { Stage } from '../stage/stage.js';
import { captions } from './captions.js';
import { readOptions } from './options.js';
import { broadcastWords } from './scoreboard.js';

/** @import { Lens } from '../stage/lens.js' */
/** @import { State } from '../types.js' */
/** @typedef {{state: State | null, lens: Lens | null, connected: boolean}} Moment */

/** Lines and words keep their share of the picture at any size. They are at their plain size at this width. */
const PLAIN_WIDTH = 1250;
/** The shape of the directed picture, and the size at which the scoreboard is laid out. */
const FULL_HD = { width: 1920, height: 1080 };

const options = readOptions(new URLSearchParams(location.search));
/** The server frames a directed picture, and draws its marks. */
const directed = options.quiet && options.video;
/** @type {Omit<Moment, 'lens'>} What the server has said. */
const latest = { state: null, connected: false };
/** @type {Moment} What the stream has reached, after the delay. */
let shown = { ...latest, lens: null };

export const stage = new Stage(byId('stage'), {
  penSize: ({ width, height }) => Math.min(width, (height * 16) / 9) / PLAIN_WIDTH,
  paint(pen) {
    const { state } = shown;
    if (!state || directed) return;
    if (!options.quiet) drawScene(pen, { game: state, live: isLive(), layers: options.layers, selected: new Set(), focus: movingUnit(state) });
    else if (shown.connected) drawBroadcast(pen, state.broadcast.marks, state.bases);
  },
});

const video = new VideoFeed((jpeg) => delayed(() => stage.showPicture(jpeg)), {
  query: directed ? `look=quiet${options.tableOnly ? '&picture=table' : ''}` : '',
  width: options.preview ? () => stage.pictureWidth() : undefined,
});
const lenses = new LensKeeper(publish);

/** @param {() => void} action */
function delayed(action) {
  if (options.delaySeconds === 0) action();
  else setTimeout(action, options.delaySeconds * 1000);
}

function isLive() {
  return Boolean(shown.connected && shown.state?.live && shown.state.camera.live);
}

function publish() {
  const moment = { ...latest, lens: lenses.lens };
  delayed(() => {
    shown = moment;
    if (!shown.state) return;
    document.body.classList.toggle('stale', !isLive());
    if (directed) stage.show(pictureSheet({ ...shown.state.camera, ...FULL_HD }, null));
    else if (!options.callsOnly) stage.show(pictureSheet(shown.state.camera, shown.lens));
    render(byId('captions'), options.quiet ? broadcastWords(shown.state.broadcast, shown.connected) : captions(shown.state, options.layers, isLive()));
  });
}

new ResizeObserver(() => {
  const scale = Math.min(innerWidth / FULL_HD.width, directed ? innerHeight / FULL_HD.height : Infinity);
  document.body.style.setProperty('--scale', String(scale));
}).observe(document.body);
document.body.classList.toggle('directed', directed);
document.body.classList.toggle('calls-only', options.callsOnly);
video.want(options.video && !options.callsOnly);

new Connection({
  onState(state) {
    Object.assign(latest, { state, connected: true });
    lenses.follow(state.camera.calibration);
    publish();
  },
  onLost() {
    if (!latest.connected) return;
    latest.connected = false;
    lenses.invalidate();
    video.restart();
    publish();
  },
});
