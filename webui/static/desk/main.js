// The commentator's desk: the whole table to point at, and a button for each cue. See docs/streaming.md.

import { drawBroadcast } from '../draw/broadcast.js';
import { byId, render } from '../lib/dom.js';
import { Connection } from '../net/connection.js';
import { VideoFeed } from '../net/video.js';
import { cornersOf, boxOf } from '../stage/geometry.js';
import { listenForGestures } from '../stage/gestures.js';
import { LensKeeper } from '../stage/lens.js';
import { pictureSheet } from '../stage/sheets.js';
import { Stage } from '../stage/stage.js';
import { controls, cue, desk, pressKey } from './controls.js';

/** @import { Point } from '../stage/geometry.js' */

/** A cue has at most this many points. */
const MOST_POINTS = 200;

/** @type {Point[]} What a finger is drawing, on the screen. */
let stroke = [];

export const stage = new Stage(byId('stage'), {
  penSize: ({ width }) => Math.min(0.75, width / 750),
  paint(pen) {
    if (!desk.state) return;
    const { marks, shot, style } = desk.state.broadcast;
    if (shot.outline) pen.area({ outline: shot.outline }, { colour: '#ffffff', width: 2, dash: shot.kind === 'pinned' ? [] : [8, 6] });
    drawBroadcast(pen, marks, desk.state.bases);
    const box = stroke.length > 1 ? cornersOf(boxOf([stroke[0], stroke[stroke.length - 1]])) : [];
    pen.line(desk.tool === 'pin' ? [...box, ...box.slice(0, 1)] : stroke, { colour: style.accent, width: 4 });
  },
});

const video = new VideoFeed((jpeg) => stage.showPicture(jpeg), { width: () => stage.pictureWidth() });
const lenses = new LensKeeper(show);
desk.changed = show;

function show() {
  if (desk.state) stage.show(pictureSheet(desk.state.camera, lenses.lens, desk.state.edge));
  render(byId('controls'), ...controls());
}

/** @param {Point[]} onScreen */
function onTable(onScreen) {
  const every = Math.ceil(onScreen.length / MOST_POINTS);
  return onScreen.filter((_, i) => i % every === 0).flatMap((point) => stage.toTable(point) ?? []);
}

/** @param {Point[]} path */
function trace(path) {
  stroke = path;
  stage.redraw();
}

listenForGestures(byId('stage'), {
  tap(at) {
    const points = onTable([at]);
    if (points.length > 0) cue(desk.tool === 'pin' ? 'pin' : 'point', points);
  },
  drag(from) {
    trace([from]);
    return {
      move: (at) => trace([...stroke, at]),
      async end(at) {
        const points = onTable(desk.tool === 'pin' ? cornersOf(boxOf([from, at])) : stroke);
        if (points.length > 1) await cue(desk.tool, points);
        trace([]);
      },
      cancel: () => trace([]),
    };
  },
  pan() {},
});
addEventListener('keydown', pressKey);

video.want(true);
show();
new Connection({
  onState(state) {
    Object.assign(desk, { state, connected: true });
    lenses.follow(state.camera.calibration);
    show();
  },
  onLost() {
    if (!desk.connected) return;
    desk.connected = false;
    lenses.invalidate();
    video.restart();
    show();
  },
});
