// This browser as the camera: it reads a webcam and sends the server its frames.

import { h } from '../../lib/dom.js';
import { post } from '../../net/http.js';
import { app, attempt, update } from '../app.js';
import { prefs, savePrefs } from '../prefs.js';

/** The shortest time from one frame to the next. Models at rest need no more, and it leaves the laptop to OBS. */
const FRAME_MS = 100;
const RETRY_MS = 1000;
const JPEG_QUALITY = 0.9;

/** @type {Record<string, string>} */
const cures = {
  NotAllowedError: 'The browser was not allowed to use the camera. Allow it beside the address bar, and try again.',
  NotFoundError: 'The browser finds no camera. Plug one in, and try again.',
  NotReadableError: 'Another program is using the camera. Close it, or choose OBS’s virtual camera.',
};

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
  if (sending) close(sending);
  sending = null;
  const stream = await attempt(open(device));
  if (!stream) return false;
  if (!(await attempt(post('/api/source', { source: 'browser' })))) {
    close(stream);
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
  if (!navigator.mediaDevices) {
    throw new Error('A browser lends its camera only to a page on localhost. Open this page as http://localhost with the same port.');
  }
  const video = { width: { ideal: 3840 }, height: { ideal: 2160 }, deviceId: device ? { exact: device } : undefined };
  const stream = await navigator.mediaDevices.getUserMedia({ video }).catch((error) => {
    throw new Error(cures[error.name] ?? `That camera could not be opened (${error.name}). Choose another.`);
  });
  webcams = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
  update();
  return stream;
}

/** @param {MediaStream} stream */
function close(stream) {
  for (const track of stream.getTracks()) track.stop();
}

/**
 * The lock tells this browser's other tabs that the camera is taken.
 * @param {MediaStream} stream
 */
function send(stream) {
  sending = stream;
  navigator.locks.request('webcam', () => sendFrames(stream).finally(() => close(stream)));
}

/** @param {MediaStream} stream */
async function sendFrames(stream) {
  const video = Object.assign(h('video'), { muted: true, playsInline: true, srcObject: stream });
  const canvas = h('canvas');
  await video.play();
  let chosen = false;
  while (stream.active) {
    // The state may not name the new source yet, so stop only once it has named it and then another.
    const current = app.state?.camera.source.kind === 'browser';
    if (chosen && !current) return;
    chosen ||= current;

    const paced = pause(FRAME_MS);
    Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
    canvas.getContext('2d')?.drawImage(video, 0, 0);
    /** @type {Blob | null} */
    const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
    // A muted track repeats its last picture, which the server would take for a still table.
    if (jpeg && !stream.getVideoTracks()[0].muted) await post('/api/frame', jpeg).catch(() => pause(RETRY_MS));
    await paced;
  }
  if (stream === sending) await reopen();
}

/** An unplugged webcam ends its stream. Try it again until it is back or another source is chosen. */
async function reopen() {
  const lost = sending;
  while (sending === lost && app.state?.camera.source.kind === 'browser') {
    await pause(RETRY_MS);
    const stream = sending === lost && (await open(prefs.webcam ?? '').catch(() => null));
    if (stream) send(stream);
  }
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
