// The role card, face down until it is held, and the rule of every role.

import { byId, draw, emblem, h, paragraphs, words } from "./dom.js";
import { recall, remember } from "./remember.js";

const TAP = 250;

export class RoleCard {
  #button = byId("card");
  #screen;
  #up = false;
  #read = recall("card-read") === location.pathname;

  /** `changed()` asks for a redraw. */
  constructor(changed) {
    this.changed = changed;
    const button = this.#button;
    let pressed = null;
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      pressed = this.#up ? null : event.timeStamp;
      this.#turn(!this.#up);
    };
    // A quick tap leaves it up to be read, unless others are in the room.
    button.onpointerup = button.onpointercancel = ({ timeStamp }) =>
      this.#turn(pressed !== null && timeStamp - pressed < TAP && !this.#screen.table.in_person);
    // Keyboards and screen readers cannot hold: they click, with no pointer.
    button.onclick = ({ detail }) => detail === 0 && this.#turn(!this.#up);
    button.oncontextmenu = (event) => event.preventDefault();
    button.onblur = () => this.#turn(false);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#turn(false));
    addEventListener("click", ({ target }) => button.contains(target) || this.#turn(false));
  }

  /** In one room nothing may set one phone apart, so there it never beckons. */
  get unread() {
    const { in_person, day } = this.#screen.table;
    return !this.#button.hidden && !this.#read && !in_person && day === 1;
  }

  show(screen) {
    this.#screen = screen;
    const { table, roles, you } = screen;
    const role = table.stage === "playing" && roles[you.role];
    const known = [h("h3", {}, words.known), paragraphs(you.known)];
    this.#button.hidden = !role;
    this.#button.setAttribute("aria-expanded", this.#up);
    this.#button.classList.toggle("unread", this.unread);
    draw(byId("face"), role && this.#up && h("div", { class: "role-card" },
      emblem(you.role),
      h("h2", {}, role.name),
      h("p", { class: "team" }, role.team),
      paragraphs(role.about),
      you.known.length > 0 && h("div", { class: "known" }, known)));
    byId("known").hidden = !role || table.in_person || !you.known.length;
    draw(byId("known"), !byId("known").hidden && known);
  }

  #turn(up) {
    if (up === this.#up) return;
    this.#up = up;
    // Only once it is down again, so that the card does not move under the finger.
    if (!up) {
      this.#read = true;
      remember("card-read", location.pathname);
    }
    this.changed();
  }
}

export function rule(id, { table, roles }) {
  const { name, team, about } = roles[id];
  const copies = table.deck[id] > 1 ? ` ×${table.deck[id]}` : "";
  return h("div", { class: "rule" },
    emblem(id),
    h("h3", {}, name, copies, h("small", {}, team)),
    h("div", {}, paragraphs(about)));
}

/** The roles in this deck first. */
export function ruleBook(screen) {
  const ids = Object.keys(screen.roles);
  const unused = ids.filter((id) => !screen.table.deck[id]);
  return [
    ids.filter((id) => screen.table.deck[id]).map((id) => rule(id, screen)),
    unused.length > 0 && h("h2", {}, words["other-roles"]),
    unused.map((id) => rule(id, screen)),
  ];
}
