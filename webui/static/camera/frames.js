// Turning a camera's stream into JPEGs for the server.

import { h } from '../lib/dom.js';
import { drawFrame, JPEG } from './draw.js';

/** @import { Pose } from './draw.js' */

/** The shortest time from one frame to the next. Models at rest need no more, and it leaves the laptop to OBS. */
const FRAME_MS = 100;
const RETRY_MS = 1000;
/** A request on a network that has gone may hang for minutes. */
const GIVE_UP_MS = 6000;
/** A stream that brings nothing for this long, in a page that is in view, must be opened again. */
const STALLED_MS = 4000;
/** After this many frames in a row that each took too long to make or to send, the picture shrinks, though never below 1080p. */
const SLOW_MS = 250, SLOW_FRAMES = 8, SHRINK = 0.75, LEAST_SIDE = 1920;
const TOO_LARGE = 413;

const canvas = h('canvas');
/** It stays null in Safari before 16.4, where the page does the work. @type {Worker | null} */
let worker = null;
let scale = 1;

function startWorker() {
  if (worker || !('OffscreenCanvas' in window)) return;
  const starting = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  starting.onmessage = () => (worker = starting);
}

/**
 * @param {Worker} to
 * @param {object} job
 * @param {Transferable[]} [handed]
 * @returns {Promise<any>}
 */
function ask(to, job, handed = []) {
  const { port1, port2 } = new MessageChannel();
  to.postMessage(job, [port2, ...handed]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data))).finally(() => port1.close());
}

/** @param {number} ms */
export function pause(ms) {
  return worker ? ask(worker, { ms }) : new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * @param {HTMLVideoElement} video
 * @param {Pose} pose
 * @returns {Promise<Blob | null>}
 */
async function encode(video, pose) {
  if (worker) {
    const bitmap = await createImageBitmap(video);
    return ask(worker, { bitmap, pose }, [bitmap]);
  }
  drawFrame(canvas, video, { width: video.videoWidth, height: video.videoHeight }, pose);
  return new Promise((resolve) => canvas.toBlob(resolve, JPEG.type, JPEG.quality));
}

/**
 * What tells one frame from the next. Not every browser counts them, and a sensor's noise makes each one differ.
 * @param {number} count
 * @param {Blob} jpeg
 */
async function identify(count, jpeg) {
  return `${count} ${new Uint8Array(await crypto.subtle.digest('SHA-1', await jpeg.arrayBuffer()))}`;
}

/** Whether the pictures are being sent at less than the camera's size. */
export function isShrunk() {
  return scale < 1;
}

/** @param {HTMLVideoElement} video */
function shrink({ videoWidth, videoHeight }) {
  scale = Math.min(scale, Math.max(scale * SHRINK, LEAST_SIDE / Math.max(videoWidth, videoHeight)));
}

/**
 * Sends frames until the stream ends or stalls, or they are not wanted. A frame is never sent twice, since a moving hand would look still.
 * @param {MediaStream} stream
 * @param {HTMLVideoElement} video
 * @param {object} to
 * @param {(jpeg: Blob, signal: AbortSignal) => Promise<void>} to.deliver
 * @param {() => boolean} to.wanted
 * @param {() => number | null} [to.turn] Degrees clockwise, or null to leave a frame out.
 */
export async function sendFrames(stream, video, { deliver, wanted, turn = () => 0 }) {
  startWorker();
  Object.assign(video, { muted: true, playsInline: true, srcObject: stream });
  let [last, freshAt, slow, delivering] = ['', performance.now(), 0, Promise.resolve()];

  /** @param {Blob} jpeg @param {number} makingMs */
  async function send(jpeg, makingMs) {
    const [began, giveUp] = [performance.now(), new AbortController()];
    const timer = setTimeout(() => giveUp.abort(), GIVE_UP_MS);
    try {
      await deliver(jpeg, giveUp.signal);
      slow = Math.max(makingMs, performance.now() - began) > SLOW_MS ? slow + 1 : 0;
    } catch (error) {
      if (error instanceof Error && error.cause === TOO_LARGE) slow = SLOW_FRAMES;
      await pause(RETRY_MS);
    }
    clearTimeout(timer);
    if (slow < SLOW_FRAMES) return;
    slow = 0;
    shrink(video);
  }

  while (stream.active && wanted() && (document.hidden || performance.now() - freshAt < STALLED_MS)) {
    const [began, paced, degrees] = [performance.now(), pause(FRAME_MS), turn()];
    if (video.paused) video.play().catch(() => {});
    const count = video.getVideoPlaybackQuality?.().totalVideoFrames ?? 0;
    // A muted track repeats its last picture, or shows black.
    const showing = degrees !== null && video.videoWidth > 0 && !stream.getVideoTracks()[0].muted;
    const jpeg = showing && (await encode(video, { degrees, scale }).catch(() => null));
    const identity = jpeg && (await identify(count, jpeg));
    if (jpeg && identity && identity !== last) {
      const madeAt = performance.now();
      // One frame is on its way while the next is made. One that has waited too long is out of date.
      await delivering;
      [last, freshAt] = [identity, performance.now()];
      if (freshAt - madeAt < RETRY_MS / 2) delivering = send(jpeg, madeAt - began);
    }
    await paced;
  }
}
