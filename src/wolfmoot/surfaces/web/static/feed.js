// All that has been told and said, and the box to say more in.

import { byId, classes, draw, h, hue, paragraphs, words } from "./dom.js";

const NEAR = 80;

/** One feed item, as `viewer` (a seat, or null) sees it. */
export function feedItem({ where, lines, seat, understood = [] }, seats, viewer) {
  const room = where !== "table" && h("span", { class: "where" }, words[`room-${where}`]);
  if (!seat) return h("div", { class: classes("told", where !== "table" && where) }, room, paragraphs(lines));
  return h("div", { class: classes("said", where !== "table" && where, seat === viewer && "mine"), style: hue(seat) },
    h("span", { class: "pip" }, seat),
    h("div", { class: "bubble" },
      h("bdi", { class: "speaker" }, seats[seat - 1]?.name),
      room,
      paragraphs(lines),
      understood.length > 0 && h("p", { class: "understood" }, `${words.understood} ${understood.join(" · ")}`)));
}

export class Feed {
  #log = byId("feed");
  #field = byId("say").elements.text;
  #room = null;
  #following = true;

  constructor(send) {
    const log = this.#log;
    log.onscroll = () => (this.#following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR);
    new ResizeObserver(() => this.#follow()).observe(log);
    byId("say").onsubmit = async (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      if (!text) return;
      this.#field.value = "";
      this.#following = true;
      const command = text.match(/^\/(?:werewolf\s+)?(.+)/)?.[1];
      const reply = await send(command ? { type: "command", text: command } : { type: "talk", text, where: this.#room });
      if (!reply || reply.refused) this.#field.value ||= text;
    };
  }

  add(items, { table, you }, afresh) {
    if (afresh) this.#log.replaceChildren();
    for (const item of items) if (item.lines.length) this.#log.append(feedItem(item, table.seats, you.seat));
    this.#follow();
  }

  show(screen) {
    const { table, you } = screen;
    // In one room, a way to reach the den would show a wolf at a glance.
    const rooms = you.rooms.filter((room) => room !== "den" || !table.in_person);
    // Words begun for the den must never go to the table because dawn came first.
    const drafting = this.#field.value && this.#room !== "table" && rooms.includes(this.#room);
    if (rooms.join() !== this.rooms && !drafting) {
      if (this.#room && this.#room !== "table" && this.#room !== rooms[0]) this.#field.value = "";
      this.#room = rooms[0] ?? null;
    }
    this.rooms = rooms.join();
    for (const control of byId("say").elements) control.disabled = !this.#room;
    this.#field.placeholder = words[this.#room ? `say-${this.#room}` : table.dark ? "say-night" : "say-nothing"];
    byId("tell").hidden = this.#room !== "table" || table.stage !== "playing";
    const menu = byId("rooms");
    draw(menu, rooms.map((room) => h("option", { value: room }, words[`room-${room}`])));
    menu.hidden = rooms.length < 2;
    menu.value = byId("say").dataset.room = this.#room;
    menu.onchange = () => {
      this.#room = menu.value;
      this.show(screen);
    };
  }

  #follow() {
    if (this.#following) this.#log.scrollTop = this.#log.scrollHeight;
  }
}
