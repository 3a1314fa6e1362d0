// Holds a table's WebSocket, and reconnects when it closes or stops answering.

import { setClock } from "./clock.js";
import { tablePath } from "./remember.js";

/** @import { Action, Answered, ServerFrame, Update, Version } from "protocol" */

/** @typedef {(action: Action) => Promise<Answered | null>} Send */

/** @type {Version} */
const VERSION = 1;
const NO_SUCH_TABLE = 4404;
const PING_EVERY = 15_000;
const TIMEOUT = 8_000;
const TRIES_BEFORE_BLOCKED = 3;

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, (reply: Answered | null) => void>} */
  #waiting = new Map();
  #sent = 0;
  #failures = 0;
  #everOpened = false;
  /** @type {number | undefined} */
  #retry;

  /**
   * @param {Record<string, string>} query
   * @param {object} listeners
   * @param {(update: Update, first: boolean) => void} listeners.onUpdate The first on each connection holds everything.
   * @param {(blocked: boolean) => void} listeners.onLost Blocked: the page loaded, but no socket has ever opened.
   */
  constructor(query, { onUpdate, onLost }) {
    this.url = new URL(tablePath, location.href.replace(/^http/, "ws"));
    this.url.search = new URLSearchParams({ v: String(VERSION), ...query }).toString();
    this.onUpdate = onUpdate;
    this.onLost = onLost;
    this.#open();
    setInterval(() => this.#check(), PING_EVERY);
    addEventListener("offline", () => this.#check());
    addEventListener("online", () => this.#checkOrOpen());
    document.addEventListener("visibilitychange", () => document.hidden || this.#checkOrOpen());
  }

  /**
   * Sends an action.
   * @param {Action} action
   * @returns {Promise<Answered | null>} The server's reply, or null if the connection is lost first.
   */
  send(action) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(null);
    const id = String(++this.#sent);
    /** @type {Action} */
    const frame = { ...action, id };
    this.#socket.send(JSON.stringify(frame));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /**
   * Leaves this table for another.
   * @param {string} path
   */
  moveTo(path) {
    this.url.pathname = path;
    this.#close();
    this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    let first = true;
    this.#retry = setTimeout(() => this.#drop(socket), TIMEOUT);
    socket.onclose = ({ code }) => (code === NO_SUCH_TABLE ? location.reload() : this.#drop(socket));
    socket.onmessage = ({ data }) => {
      /** @type {ServerFrame} */
      const frame = JSON.parse(data);
      // A device's clock can stand still while it sleeps, so each reply sets ours afresh.
      setClock(frame.now, first || frame.type === "reply");
      if (frame.type === "reply") {
        this.#waiting.get(frame.id)?.(frame);
        this.#waiting.delete(frame.id);
      } else if (frame.type === "update") {
        clearTimeout(this.#retry);
        [this.#failures, this.#everOpened] = [0, true];
        this.onUpdate(frame, first);
        first = false;
      }
    };
  }

  /**
   * Gives up on a socket, and opens another after a wait that grows with each failure.
   * @param {WebSocket} socket
   */
  #drop(socket) {
    if (socket !== this.#socket) return;
    this.#close();
    const wait = Math.min(250 * 2 ** this.#failures++, 5_000);
    this.onLost(!this.#everOpened && this.#failures >= TRIES_BEFORE_BLOCKED);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#open(), wait * (1 + Math.random() / 2));
  }

  #close() {
    const socket = this.#socket;
    if (!socket) return;
    socket.onclose = socket.onmessage = this.#socket = null;
    socket.close();
    for (const resolve of this.#waiting.values()) resolve(null);
    this.#waiting.clear();
  }

  /** Pings the server, since a dead connection can look open for minutes. */
  #check() {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return;
    const timer = setTimeout(() => this.#drop(socket), TIMEOUT);
    this.send({ type: "ping" }).then(() => clearTimeout(timer));
  }

  #checkOrOpen() {
    if (this.#socket) this.#check();
    else this.#open();
  }
}
