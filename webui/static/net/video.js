import { socketAddress } from './http.js';

const RETRY_MS = 1000;

/** The camera's picture, as JPEGs. The server encodes them only while somebody wants them. */
export class VideoFeed {
  /** @type {WebSocket | null} */
  #socket = null;
  #wanted = false;
  #onFrame;
  #width;
  #query;

  /**
   * @param {(jpeg: Blob) => void} onFrame
   * @param {object} [options]
   * @param {() => number} [options.width] How many pixels wide the picture is shown. With it, the feed also suits the network.
   * @param {string} [options.query] Asks for a directed picture in place of the plain one.
   */
  constructor(onFrame, { width, query = '' } = {}) {
    this.#onFrame = onFrame;
    this.#width = width;
    this.#query = query;
  }

  /** @param {boolean} wanted */
  want(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.restart();
  }

  /** Opens the feed afresh. A network that has dropped may leave the old socket silent but open. */
  restart() {
    const old = this.#socket;
    this.#socket = null;
    old?.close();
    if (!this.#wanted) return;

    const socket = new WebSocket(socketAddress(`/ws/video?${this.#query}${this.#width ? `&width=${this.#width()}` : ''}`));
    socket.onmessage = (event) => {
      if (this.#width) socket.send(String(this.#width()));
      this.#onFrame(event.data);
    };
    socket.onclose = () => setTimeout(() => socket === this.#socket && this.restart(), RETRY_MS);
    this.#socket = socket;
  }
}
