// A hidden page gets one timer a second and makes JPEGs only when idle. Its worker is not held back.

import { drawFrame, JPEG } from './draw.js';

const canvas = new OffscreenCanvas(1, 1);

/** @param {{ms: number} | {bitmap: ImageBitmap, pose: import('./draw.js').Pose}} job */
async function run(job) {
  if ('ms' in job) return new Promise((resolve) => setTimeout(resolve, job.ms));
  drawFrame(canvas, job.bitmap, job.bitmap, job.pose);
  job.bitmap.close();
  return canvas.convertToBlob(JPEG);
}

addEventListener('message', async ({ data, ports: [reply] }) => reply.postMessage(await run(data).catch(() => null)));
postMessage('ready');
