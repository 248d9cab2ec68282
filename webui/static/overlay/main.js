// The OBS browser source: the referee's marks on a transparent page, aligned with the camera's picture.

import { drawScene, movingUnit } from '../draw/scene.js';
import { byId, render } from '../lib/dom.js';
import { Connection } from '../net/connection.js';
import { get } from '../net/http.js';
import { VideoFeed } from '../net/video.js';
import { LensKeeper } from '../stage/lens.js';
import { pictureSheet } from '../stage/sheets.js';
import { Stage } from '../stage/stage.js';
import { captions } from './captions.js';
import { readOptions } from './options.js';

/** @import { Lens } from '../stage/lens.js' */
/** @import { State } from '../types.js' */
/** @typedef {{state: State | null, lens: Lens | null, connected: boolean}} Moment */

/** Lines and words keep their share of the picture at any size. They are at their plain size at this width. */
const PLAIN_WIDTH = 1250;

const options = readOptions(new URLSearchParams(location.search));
/** @type {Omit<Moment, 'lens'>} What the server has said. */
const latest = { state: null, connected: false };
/** @type {Moment} What the stream has reached, after the delay. */
let shown = { ...latest, lens: null };

export const stage = new Stage(byId('stage'), {
  penSize: ({ width, height }) => Math.min(width, (height * 16) / 9) / PLAIN_WIDTH,
  paint(pen) {
    const { state } = shown;
    if (!state) return;
    drawScene(pen, { game: state, live: isLive(), layers: options.layers, selected: new Set(), focus: movingUnit(state) });
  },
});

const video = new VideoFeed((jpeg) => delayed(() => stage.showPicture(jpeg)));
const lenses = new LensKeeper(() => get('/api/camera/map'), publish);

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
    if (!options.callsOnly) stage.show(pictureSheet(shown.state.camera, shown.lens));
    render(byId('captions'), ...captions(shown.state, options.layers, isLive()));
  });
}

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
    lenses.distrust();
    video.restart();
    publish();
  },
});
