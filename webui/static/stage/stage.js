import { Pen } from '../draw/pen.js';
import { h } from '../lib/dom.js';
import { boxOf, cornersOf, shared } from './geometry.js';
import { Viewport } from './viewport.js';

/** @import { Point } from './geometry.js' */
/** @import { Sheet } from './sheets.js' */

/** The table on the screen: the camera's picture, and over it a canvas that is redrawn only when something changes. */
export class Stage {
  viewport = new Viewport();
  /** @type {Sheet | null} */
  sheet = null;
  #picture = h('canvas', { class: 'stage-picture', hidden: true });
  #marks = h('canvas', { class: 'stage-marks' });
  #element;
  #painter;
  #queued = false;
  #decoding = false;
  /** @type {Blob | null} */
  #nextPicture = null;

  /**
   * @param {HTMLElement} element
   * @param {{paint: (pen: Pen) => void, penSize: (viewport: Viewport) => number}} painter
   */
  constructor(element, painter) {
    this.#element = element;
    this.#painter = painter;
    element.prepend(this.#picture, this.#marks);
    new ResizeObserver(() => this.#draw()).observe(element);
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    this.sheet = sheet;
    this.viewport.resize(this.#element.clientWidth, this.#element.clientHeight);
    this.viewport.show(sheet.box);
    this.redraw();
  }

  /**
   * Shows a frame. Frames that arrive while one is being decoded are skipped, all but the newest.
   * @param {Blob} jpeg
   */
  async showPicture(jpeg) {
    this.#nextPicture = jpeg;
    if (this.#decoding) return;
    this.#decoding = true;
    while (this.#nextPicture) {
      const decoded = createImageBitmap(this.#nextPicture);
      this.#nextPicture = null;
      const bitmap = await decoded.catch(() => null);
      if (bitmap) this.#paste(bitmap);
    }
    this.#decoding = false;
  }

  /**
   * Where a point of the table is on the screen, or null if the camera cannot see it.
   * @param {Point} point
   */
  toScreen(point, height = 0) {
    const onSheet = this.sheet?.fromTable(point, height);
    return onSheet ? this.viewport.toScreen(onSheet) : null;
  }

  /** @param {Point} point on the screen */
  toTable(point, height = 0) {
    return this.sheet?.toTable(this.viewport.toSheet(point), height) ?? null;
  }

  /** The part of the screen to draw on. The lens is known only a little past the picture, so rings end at its edge. */
  inView() {
    const { sheet, viewport } = this;
    const screen = { left: 0, top: 0, right: viewport.width, bottom: viewport.height };
    return sheet?.picture ? shared(screen, boxOf(cornersOf(sheet.picture).map((corner) => viewport.toScreen(corner)))) : screen;
  }

  /** How many of the screen's own pixels the camera's picture spans. */
  pictureWidth() {
    const { picture } = this.sheet ?? {};
    return Math.round((picture ? (picture.right - picture.left) * this.viewport.scale : this.viewport.width) * pixelDensity());
  }

  redraw() {
    if (this.#queued) return;
    this.#queued = true;
    requestAnimationFrame(() => {
      this.#queued = false;
      this.#draw();
    });
  }

  /** @param {ImageBitmap} bitmap */
  #paste(bitmap) {
    const picture = this.#picture;
    if (picture.width !== bitmap.width || picture.height !== bitmap.height) {
      picture.width = bitmap.width;
      picture.height = bitmap.height;
    }
    picture.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  }

  #draw() {
    const { viewport } = this;
    viewport.resize(this.#element.clientWidth, this.#element.clientHeight);
    this.#placePicture();
    const density = pixelDensity();
    // Setting a canvas's size also clears it.
    this.#marks.width = Math.ceil(viewport.width * density);
    this.#marks.height = Math.ceil(viewport.height * density);
    const context = this.#marks.getContext('2d');
    if (!context || !this.sheet) return;
    context.scale(density, density);
    const pen = new Pen(context, this, this.#painter.penSize(viewport));
    const { left, top, right, bottom } = this.inView();
    context.save();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    this.#painter.paint(pen);
    context.restore();
    pen.finish();
  }

  #placePicture() {
    const { sheet, viewport } = this;
    this.#picture.hidden = !sheet?.picture;
    if (!sheet?.picture) return;
    const { left, top, right, bottom } = sheet.picture;
    const corner = viewport.toScreen({ x: left, y: top });
    Object.assign(this.#picture.style, {
      width: `${right - left}px`,
      height: `${bottom - top}px`,
      transform: `translate(${corner.x}px, ${corner.y}px) rotate(${90 * viewport.quarterTurns}deg) scale(${viewport.scale})`,
    });
  }
}

/** Device pixels to a CSS pixel. More than two would cost a phone more drawing than it would show. */
function pixelDensity() {
  return Math.min(2, devicePixelRatio);
}
