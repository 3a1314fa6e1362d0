// One table's WebSocket. It notices a dead connection and mends it.

import { setClock } from "./clock.js";

const VERSION = 1;
const NO_SUCH_TABLE = 4404;
const PING_EVERY = 15_000;
const PATIENCE = 8_000;

export class Connection {
  #socket;
  #waiting = new Map();
  #sent = 0;
  #failures = 0;
  #retry;

  /** `onUpdate(update, first)`: the first after each connection holds everything. */
  constructor(query, { onUpdate, onLost }) {
    this.url = new URL(location.pathname, location.href.replace(/^http/, "ws"));
    this.url.search = new URLSearchParams({ v: VERSION, ...query });
    Object.assign(this, { onUpdate, onLost });
    this.#open();
    setInterval(() => this.#check(), PING_EVERY);
    addEventListener("offline", () => this.#check());
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Resolves to the server's reply, or to null if the connection is lost first. */
  send(action) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(null);
    const id = String(++this.#sent);
    this.#socket.send(JSON.stringify({ ...action, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  #open() {
    clearTimeout(this.#retry);
    const socket = (this.#socket = new WebSocket(this.url));
    let first = true;
    this.#retry = setTimeout(() => this.#lose(socket), PATIENCE);
    socket.onclose = ({ code }) => (code === NO_SUCH_TABLE ? location.reload() : this.#lose(socket));
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      // A device's clock can stand still while it sleeps, so each reply sets ours afresh.
      setClock(frame.now, first || frame.type === "reply");
      if (frame.type === "reply") {
        this.#waiting.get(frame.id)?.(frame);
        this.#waiting.delete(frame.id);
      } else if (frame.type === "update") {
        clearTimeout(this.#retry);
        this.#failures = 0;
        this.onUpdate(frame, first);
        first = false;
      }
    };
  }

  #lose(socket) {
    if (socket !== this.#socket) return;
    socket.onclose = socket.onmessage = this.#socket = null;
    socket.close();
    for (const resolve of this.#waiting.values()) resolve(null);
    this.#waiting.clear();
    this.onLost();
    const wait = Math.min(250 * 2 ** this.#failures++, 5_000);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#open(), wait * (1 + Math.random() / 2));
  }

  #check() {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return;
    const timer = setTimeout(() => this.#lose(socket), PATIENCE);
    this.send({ type: "ping" }).then(() => clearTimeout(timer));
  }

  #wake() {
    if (this.#socket) this.#check();
    else this.#open();
  }
}
