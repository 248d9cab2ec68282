// This browser as the camera: it reads a webcam and sends the server its frames.

import { closeCamera, holdSettings, listCameras, openCamera } from '../../camera/device.js';
import { pause, sendFrames } from '../../camera/frames.js';
import { h } from '../../lib/dom.js';
import { prefs, savePrefs } from '../../lib/prefs.js';
import { post } from '../../net/http.js';
import { app, attempt, sender, update } from '../app.js';

const RETRY_MS = 1000;

/** @type {MediaStream | null} */
let sending = null;
let resumed = false;

/** The webcams that this browser knows of, once it has been allowed one. @type {MediaDeviceInfo[]} */
export let webcams = [];

/** Where links to other pages open. Leaving this one would take the camera with it. */
export function linkTarget() {
  return sending?.active ? '_blank' : '_self';
}

/** @param {string} device Empty for the browser's choice. */
export async function useWebcam(device) {
  resumed = true;
  if (sending) closeCamera(sending);
  sending = null;
  const stream = await attempt(open(device));
  if (!stream) return false;
  if (!(await attempt(post('/api/source', { source: 'browser' })))) {
    closeCamera(stream);
    return false;
  }
  savePrefs({ webcam: stream.getVideoTracks()[0].getSettings().deviceId ?? '' });
  send(stream);
  return true;
}

/** After a reload, or next week, the browser that was the camera carries on without being asked. */
export async function resumeWebcam() {
  if (resumed || app.role !== 'host' || prefs.webcam === null || app.state?.camera.source.kind !== 'browser') return;
  resumed = true;
  const others = await navigator.locks?.query();
  const stream = others?.held?.length ? null : await attempt(open(prefs.webcam));
  if (stream) send(stream);
}

/** @param {string} device */
async function open(device) {
  if (!isSecureContext) {
    throw new Error('A browser lends its camera only to a page on localhost or HTTPS. Open this page as http://localhost with the same port.');
  }
  const stream = await openCamera(device, { width: 3840, height: 2160 });
  webcams = await listCameras();
  update();
  return stream;
}

/**
 * The lock tells this browser's other tabs that the camera is taken.
 * @param {MediaStream} stream
 */
function send(stream) {
  sending = stream;
  navigator.locks.request('webcam', () => sendWhileChosen(stream).finally(() => closeCamera(stream)));
}

/** @param {MediaStream} stream */
async function sendWhileChosen(stream) {
  let chosen = false;
  await sendFrames(stream, h('video'), {
    // The state may not name the new source yet, so stop only once it has named it and then another.
    wanted() {
      const current = app.state?.camera.source.kind === 'browser';
      chosen ||= current;
      return current || !chosen;
    },
    async deliver(jpeg, signal) {
      holdSettings(stream, Boolean(app.state?.camera.hold_focus), ['focusMode']);
      await post(`/api/frame?sender=${sender}`, jpeg, signal);
    },
  });
  if (stream === sending) await reopen();
}

/** An unplugged webcam ends its stream. Try it again until it is back or another source is chosen. */
async function reopen() {
  const lost = sending;
  if (lost) closeCamera(lost);
  while (sending === lost && app.state?.camera.source.kind === 'browser') {
    await pause(RETRY_MS);
    const stream = sending === lost && (await open(prefs.webcam ?? '').catch(() => null));
    if (stream) send(stream);
  }
}
