// Draws the player's role card, which is face down until it is held, and the rules of every role.

import { byId, draw, emblem, h, paragraphs, picture, shrinkToFit, smallPrint, words } from "./dom.js";
import { whileHeld } from "./hold.js";
import { recall, remember, tablePath } from "./remember.js";

/** @import { PageState } from "./main.js" */

export class RoleCard {
  #button = byId("card");
  /** @type {PageState | undefined} */
  #state;
  #up = false;
  #read = recall("card-read") === tablePath;
  #turnDown;

  /** @param {() => void} changed Asks for a redraw. */
  constructor(changed) {
    /** @param {boolean} up */
    const turn = (up) => {
      this.#up = up;
      // It counts as read only once it is down again, so that the card does not move under the finger.
      if (!up) this.markRead();
      queueMicrotask(changed);
    };
    // A quick tap leaves it up to be read, unless others are in the room.
    this.#turnDown = whileHeld(this.#button, turn, () => !this.#state?.table.in_person);
  }

  markRead() {
    this.#read = true;
    remember("card-read", tablePath);
  }

  /** Whether to draw attention to the card. Never in one room, where all phones must look alike. */
  get unread() {
    if (!this.#state) return false;
    const { in_person, day } = this.#state.table;
    return !this.#button.hidden && !this.#read && !in_person && day === 1;
  }

  /**
   * @param {PageState} state
   * @param {boolean} discreet Puts the card away, since the discreet screen has a button of its own.
   */
  show(state, discreet) {
    this.#state = state;
    const { table, you } = state;
    const id = table.stage === "playing" && !discreet && you.present_role;
    if (!id) this.#turnDown();
    this.#button.hidden = !id;
    this.#button.classList.toggle("unread", this.unread);
    draw(byId("face"), id && this.#up && (table.in_person ? plainFace : face)(id, state));
    shrinkToFit(document.querySelector(".plain-card"));
    byId("known").hidden = !id || table.in_person || !you.known.length;
    draw(byId("known"), !byId("known").hidden && known(state));
  }
}

/** @param {PageState} state */
const known = ({ you }) => [h("h3", {}, words.known), paragraphs(you.known)];

/**
 * @param {string} id
 * @param {PageState} state
 */
function face(id, state) {
  const { name, about } = state.roles[id];
  return h(
    "div",
    { class: "role-card" },
    // A tap anywhere turns the card down, so this needs no handler.
    h("button", { class: "round", "aria-label": words.close, tabindex: -1 }, picture("close")),
    emblem(id),
    h("h2", {}, name),
    h("p", { class: "team" }, state.you.team),
    paragraphs(about),
    h("div", { class: "known" }, paragraphs(state.you.goal)),
    state.you.known.length > 0 && h("div", { class: "known" }, known(state)),
  );
}

/**
 * Draws the card for one room, in small print. A held card cannot be scrolled, so the latest news comes first.
 * @param {string} id
 * @param {PageState} state
 */
function plainFace(id, { roles, you }) {
  const { name, about } = roles[id];
  return h(
    "div",
    { class: "small-print plain-card" },
    smallPrint(`${name} · ${you.team}`, [...you.known].reverse(), you.goal, about.slice(-1)),
  );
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
