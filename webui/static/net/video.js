import { socketAddress } from './http.js';

const RETRY_MS = 1000;

/** The camera's plain picture, as JPEGs. The server encodes them only while somebody wants them. */
export class VideoFeed {
  /** @type {WebSocket | null} */
  #socket = null;
  #wanted = false;
  #onFrame;

  /** @param {(jpeg: Blob) => void} onFrame */
  constructor(onFrame) {
    this.#onFrame = onFrame;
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

    const socket = new WebSocket(socketAddress('/ws/video'));
    socket.onmessage = (event) => this.#onFrame(event.data);
    socket.onclose = () => setTimeout(() => socket === this.#socket && this.restart(), RETRY_MS);
    this.#socket = socket;
  }
}
