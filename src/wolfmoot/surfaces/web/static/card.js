// Draws the player's role card, which is face down until it is held, and the rules of every role.

import { byId, draw, emblem, h, paragraphs, words } from "./dom.js";
import { recall, remember } from "./remember.js";

/** @import { PageState } from "./main.js" */

const LONGEST_TAP = 250;

export class RoleCard {
  #button = byId("card");
  /** @type {PageState | undefined} */
  #state;
  #up = false;
  #read = recall("card-read") === location.pathname;

  /** @param {() => void} changed Asks for a redraw. */
  constructor(changed) {
    this.changed = changed;
    const button = this.#button;
    /** @type {number | null} */
    let pressed = null;
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      pressed = this.#up ? null : event.timeStamp;
      this.#turn(!this.#up);
    };
    // A quick tap leaves it up to be read, unless others are in the room.
    button.onpointerup = button.onpointercancel = ({ timeStamp }) =>
      this.#turn(pressed !== null && timeStamp - pressed < LONGEST_TAP && !this.#state?.table.in_person);
    // Keyboards and state readers cannot hold: they click, with no pointer.
    button.onclick = ({ detail }) => detail === 0 && this.#turn(!this.#up);
    button.oncontextmenu = (event) => event.preventDefault();
    button.onblur = () => this.#turn(false);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#turn(false));
    addEventListener("click", ({ target }) => (target instanceof Node && button.contains(target)) || this.#turn(false));
  }

  /** Whether to draw attention to the card. Never in one room, where all phones must look alike. */
  get unread() {
    if (!this.#state) return false;
    const { in_person, day } = this.#state.table;
    return !this.#button.hidden && !this.#read && !in_person && day === 1;
  }

  /** @param {PageState} state */
  show(state) {
    this.#state = state;
    const { table, roles, you } = state;
    const id = table.stage === "playing" && you.role;
    const role = id && roles[id];
    const known = [h("h3", {}, words.known), paragraphs(you.known)];
    this.#button.hidden = !role;
    this.#button.setAttribute("aria-expanded", String(this.#up));
    this.#button.classList.toggle("unread", this.unread);
    draw(
      byId("face"),
      id &&
        role &&
        this.#up &&
        h(
          "div",
          { class: "role-card" },
          emblem(id),
          h("h2", {}, role.name),
          h("p", { class: "team" }, role.team),
          paragraphs(role.about),
          you.known.length > 0 && h("div", { class: "known" }, known),
        ),
    );
    byId("known").hidden = !role || table.in_person || !you.known.length;
    draw(byId("known"), !byId("known").hidden && known);
  }

  /** @param {boolean} up */
  #turn(up) {
    if (up === this.#up) return;
    this.#up = up;
    // It counts as read only once it is down again, so that the card does not move under the finger.
    if (!up) {
      this.#read = true;
      remember("card-read", location.pathname);
    }
    this.changed();
  }
}

/**
 * Draws one role's rule.
 * @param {string} id
 * @param {PageState} state
 */
export function rule(id, { table, roles }) {
  const { name, team, about } = roles[id];
  const copies = table.deck[id] > 1 ? ` ×${table.deck[id]}` : "";
  return h(
    "div",
    { class: "rule" },
    emblem(id),
    h("h3", {}, name, copies, h("small", {}, team)),
    h("div", {}, paragraphs(about)),
  );
}

/**
 * Draws every role's rule, with the roles in this deck first.
 * @param {PageState} state
 */
export function ruleBook(state) {
  const ids = Object.keys(state.roles);
  const unused = ids.filter((id) => !state.table.deck[id]);
  return [
    ids.filter((id) => state.table.deck[id]).map((id) => rule(id, state)),
    unused.length > 0 && h("h2", {}, words["other-roles"]),
    unused.map((id) => rule(id, state)),
  ];
}
