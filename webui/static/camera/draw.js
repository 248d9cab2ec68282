// One frame as it is sent. The page and its worker share this.

export const JPEG = { type: 'image/jpeg', quality: 0.9 };

/** @typedef {{degrees: number, scale: number}} Pose A turn clockwise, in right angles, and a change of size. */

/**
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {CanvasImageSource} picture
 * @param {{width: number, height: number}} size
 * @param {Pose} pose
 */
export function drawFrame(canvas, picture, size, { degrees, scale }) {
  const [across, down] = [Math.round(size.width * scale), Math.round(size.height * scale)];
  const [width, height] = degrees % 180 === 0 ? [across, down] : [down, across];
  Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  context.imageSmoothingQuality = 'high';
  context.translate(width / 2, height / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.drawImage(picture, -across / 2, -down / 2, across, down);
}
