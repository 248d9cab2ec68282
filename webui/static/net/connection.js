import { socketAddress } from './http.js';
import { patched } from './patch.js';

const RETRY_MS = 1000;
const PING_MS = 1000;
/** Pings without any answer after which the connection counts as lost. Counted, not timed, as a phone's timers sleep. */
const SILENT_PINGS = 4;

/** The websocket that brings the state and takes commands. It finds the server again by itself. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #lastId = 0;
  #silence = 0;
  #listener;
  /** @type {any} */
  #state = null;

  /** @param {{onState: (state: import('../types.js').State) => void, onLost: () => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#open();
    setInterval(() => this.#ping(), PING_MS);
  }

  /**
   * Sends a command, and resolves once it is saved and the state that holds it has arrived.
   * @param {object} command
   * @returns {Promise<any>}
   */
  send(command) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) {
        reject(new Error('Not connected, so nothing was changed. Try again when the banner has gone.'));
        return;
      }
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject });
      this.#socket.send(JSON.stringify({ id, command }));
    });
  }

  #open() {
    this.#silence = 0;
    this.#socket = new WebSocket(socketAddress('/ws?changes=1'));
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#drop();
  }

  /** @param {any} message */
  #receive(message) {
    this.#silence = 0;
    if (message.type !== 'ack') {
      this.#state = message.type === 'changes' ? patched(this.#state, message.patch) : message;
      this.#listener.onState(this.#state);
      return;
    }
    const waiter = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if (message.ok) waiter?.resolve(message.result ?? {});
    else waiter?.reject(new Error(message.error));
  }

  #ping() {
    if (!this.#socket) return;
    if (++this.#silence > SILENT_PINGS) this.#drop();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ id: ++this.#lastId }));
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    for (const waiter of this.#waiting.values()) {
      waiter.reject(new Error('The connection was lost. Check that your last change is there.'));
    }
    this.#waiting.clear();
    this.#listener.onLost();
    setTimeout(() => this.#open(), RETRY_MS);
  }
}
