// Draws the feed of all that has been told and said, and the form for saying more.

import { byId, checked, classes, draw, h, hue, paragraphs, words } from "./dom.js";
import { isTurningPoint } from "./headline.js";
import { toast } from "./replies.js";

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
export function feedItem(item, seats, viewer) {
  const { where, lines, seat, understood = [], stand_in } = item;
  const room = where !== "table" && h("span", { class: "where" }, words[`room-${where}`]);
  if (!seat)
    return h(
      "div",
      { class: classes("told", where !== "table" && where, isTurningPoint(item) && "turning") },
      room,
      paragraphs(lines),
    );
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
  /** @type {Room[]} */
  #rooms = [];
  #hadFloor = false;
  /**
   * Each room keeps its own draft, so that words meant for one are never sent to another.
   * @type {Map<Room | null, string>}
   */
  #drafts = new Map();
  #following = true;

  /** @param {Send} send */
  constructor(send) {
    const log = this.#log;
    const size = () => [log.clientWidth, log.clientHeight].join();
    let lastSize = size();
    log.onscroll = () => {
      // A change of size, as when the keyboard opens, scrolls it too. That is not the player looking back.
      if (size() !== lastSize) return;
      this.#following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_BOTTOM;
      byId("latest").hidden = this.#following;
    };
    byId("latest").onclick = () => {
      this.#following = true;
      this.#follow();
    };
    new ResizeObserver(() => {
      lastSize = size();
      this.#follow();
    }).observe(log);
    this.#form.onsubmit = async (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      if (!text || !this.#room) return;
      this.#field.value = "";
      this.#following = true;
      const command = text.match(/^\/(?:werewolf\s+)?(.+)/)?.[1];
      const where = this.#room;
      const reply = await send(command ? { type: "command", text: command } : { type: "talk", text, where });
      if (reply && !reply.refused) return;
      if (where === this.#room) this.#field.value ||= text;
      else this.#drafts.set(where, text);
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
    // A turn to speak is for the whole table, whichever room was chosen before it.
    const floor = table.seats.some(({ seat, turn }) => seat === you.seat && turn === "speaking");
    // A second private room that opens in the night leaves the player in the one that they chose.
    const stays = this.#room !== null && rooms.includes(this.#room) && !rooms.includes("table");
    if ((floor && !this.#hadFloor) || (rooms.join() !== this.#rooms.join() && !stays)) this.#moveTo(rooms[0] ?? null);
    [this.#hadFloor, this.#rooms] = [floor, rooms];
    for (const control of this.#form.elements) control.toggleAttribute("disabled", !this.#room);
    this.#field.placeholder = words[this.#room ? `say-${this.#room}` : table.dark ? "say-night" : "say-nothing"];
    byId("unheard").hidden = !table.unheard;
    draw(byId("unheard"), table.unheard);
    byId("tell").hidden = this.#room !== "table" || table.stage !== "playing";
    const menu = checked(byId("rooms"), HTMLSelectElement);
    draw(
      menu,
      rooms.map((room) => h("option", { value: room }, words[`to-${room}`])),
    );
    menu.hidden = rooms.length < 2;
    menu.value = this.#form.dataset.room = this.#room ?? "";
    menu.onchange = () => {
      this.#enter(rooms[menu.selectedIndex]);
      this.show(state);
    };
  }

  /**
   * Changes room unasked. Someone in the middle of a private sentence is stopped, or its end would go to others.
   * @param {Room | null} room
   */
  #moveTo(room) {
    if (room && this.#room && this.#room !== "table" && this.#room !== room && this.#field.value) {
      this.#field.blur();
      toast(words[room === "table" ? "draft-kept" : "draft-aside"]);
    }
    this.#enter(room);
  }

  /** @param {Room | null} room */
  #enter(room) {
    if (room === this.#room) return;
    this.#drafts.set(this.#room, this.#field.value);
    this.#field.value = this.#drafts.get(room) ?? "";
    this.#room = room;
  }

  #follow() {
    if (this.#following) this.#log.scrollTop = this.#log.scrollHeight;
  }
}
