// Draws the feed of all that has been told and said, and the form for saying more.

import { byId, checked, classes, draw, h, hue, paragraphs, words } from "./dom.js";

/** @import { Item, Room, SeatView } from "protocol" */
/** @import { PageState } from "./main.js" */
/** @import { Send } from "./socket.js" */

const NEAR_BOTTOM = 80;

/**
 * Draws one item of the feed.
 * @param {Item} item
 * @param {SeatView[]} seats
 * @param {number | null} viewer The seat whose own talk is marked.
 */
export function feedItem({ where, lines, seat, understood = [], stand_in }, seats, viewer) {
  const room = where !== "table" && h("span", { class: "where" }, words[`room-${where}`]);
  if (!seat) return h("div", { class: classes("told", where !== "table" && where) }, room, paragraphs(lines));
  return h(
    "div",
    { class: classes("said", where !== "table" && where, seat === viewer && "mine"), style: hue(seat) },
    h("span", { class: "pip" }, seat),
    h(
      "div",
      { class: "bubble" },
      h("bdi", { class: "speaker" }, seats[seat - 1]?.name),
      stand_in && h("span", { class: "stand-in" }, words["stand-in"]),
      room,
      paragraphs(lines),
      understood.length > 0 && h("p", { class: "understood" }, `${words.understood} ${understood.join(" · ")}`),
    ),
  );
}

export class Feed {
  #log = byId("feed");
  #form = checked(byId("say"), HTMLFormElement);
  #field = checked(this.#form.elements.namedItem("text"), HTMLInputElement);
  /** @type {Room | null} */
  #room = null;
  /** The rooms that were last on offer, joined. */
  #offered = "";
  #following = true;

  /** @param {Send} send */
  constructor(send) {
    const log = this.#log;
    log.onscroll = () => {
      this.#following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_BOTTOM;
    };
    new ResizeObserver(() => this.#follow()).observe(log);
    this.#form.onsubmit = async (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      if (!text || !this.#room) return;
      this.#field.value = "";
      this.#following = true;
      const command = text.match(/^\/(?:werewolf\s+)?(.+)/)?.[1];
      const reply = await send(
        command ? { type: "command", text: command } : { type: "talk", text, where: this.#room },
      );
      if (!reply || reply.refused) this.#field.value ||= text;
    };
  }

  /**
   * @param {Item[]} items
   * @param {PageState} state
   * @param {boolean} afresh Empties the feed first.
   */
  add(items, { table, you }, afresh) {
    if (afresh) this.#log.replaceChildren();
    for (const item of items.filter(({ lines }) => lines.length)) {
      const drawn = this.#log.appendChild(feedItem(item, table.seats, you.seat));
      // The winners have their own heading, so this line is for screen readers alone.
      drawn.classList.toggle("unseen", item.event?.kind === "ended");
    }
    this.#follow();
  }

  /**
   * Offers the rooms in which this player may now talk.
   * @param {PageState} state
   */
  show(state) {
    const { table, you } = state;
    // The den is not offered in one room, where a glance at the phone would show a wolf.
    const rooms = you.rooms.filter((room) => room !== "den" || !table.in_person);
    // A draft for a private room stays in it or is dropped, so that dawn never sends it to the table.
    const drafting = this.#field.value && this.#room && this.#room !== "table" && rooms.includes(this.#room);
    if (rooms.join() !== this.#offered && !drafting) {
      if (this.#room && this.#room !== "table" && this.#room !== rooms[0]) this.#field.value = "";
      this.#room = rooms[0] ?? null;
    }
    this.#offered = rooms.join();
    for (const control of this.#form.elements) control.toggleAttribute("disabled", !this.#room);
    this.#field.placeholder = words[this.#room ? `say-${this.#room}` : table.dark ? "say-night" : "say-nothing"];
    byId("tell").hidden = this.#room !== "table" || table.stage !== "playing";
    const menu = checked(byId("rooms"), HTMLSelectElement);
    draw(
      menu,
      rooms.map((room) => h("option", { value: room }, words[`room-${room}`])),
    );
    menu.hidden = rooms.length < 2;
    menu.value = this.#form.dataset.room = this.#room ?? "";
    menu.onchange = () => {
      this.#room = rooms[menu.selectedIndex];
      this.show(state);
    };
  }

  #follow() {
    if (this.#following) this.#log.scrollTop = this.#log.scrollHeight;
  }
}
