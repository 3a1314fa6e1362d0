// Draws a table from the protocol's values. It knows no socket and no page, so both the game and the replay use it.

import { countdown } from "./clock.js";
import { checked, classes, draw, emblem, h, hue, picture, words } from "./dom.js";
import { arrow, rim } from "./geometry.js";

/** @import { Arrow, Ending, RoleSheet, SeatView, Shown, TableView } from "protocol" */
/** @import { Timed } from "./clock.js" */
/** @import { Child } from "./dom.js" */
/** @import { Point } from "./geometry.js" */

/**
 * @typedef {object} Picker The places that can be tapped in answer to a prompt.
 * @property {string} id The prompt's.
 * @property {string[]} open
 * @property {string[]} chosen
 * @property {(place: string) => void} tap
 */

/**
 * @typedef {object} TableDisplay All that is drawn on the table, for one viewer.
 * @property {Omit<TableView, "ending"> & { ending: Pick<Ending, "cards"> | null }} table
 * @property {Record<string, RoleSheet>} roles
 * @property {number | null} viewer The seat that is drawn nearest.
 * @property {Shown[]} shown
 * @property {Arrow[]} arrows
 * @property {Timed | null} [timed] What the clock counts down to.
 * @property {Picker} [picker]
 */

const MOST_UNCROWDED = 8;
const STATUS_ICONS = { speaking: "speech", answered: "tick", asked: null };

export class TableRenderer {
  #ring = h("div", { class: "ring" });
  #frame = h("div", { class: "table" }, this.#ring);
  /** @type {TableDisplay | undefined} */
  #display;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    parent.append(this.#frame);
    new ResizeObserver(() => this.#display && this.show(this.#display)).observe(this.#ring);
  }

  /** @param {TableDisplay} display */
  show(display) {
    const ends = display.table.ending && !this.#display?.table.ending;
    this.#display = display;
    const { seats, vacant } = display.table;
    const count = seats.length + vacant;
    this.#frame.classList.toggle("crowded", count > MOST_UNCROWDED);
    this.#frame.classList.toggle("ended", Boolean(display.table.ending));
    const { clientWidth: width, clientHeight: height } = this.#ring;
    const points = rim(count, width, height);
    /** @param {number} number */
    const at = (number) => points[(number - (display.viewer ?? 1) + count) % count];
    draw(
      this.#ring,
      this.#arrows(display, at, width, height),
      middle(display),
      seats.map((seat) => seatAt(at(seat.seat), seat, display)),
      Array.from({ length: vacant }, (_, index) =>
        h("i", { class: "vacant", style: spot(at(seats.length + index + 1)) }),
      ),
    );
    if (ends) this.moveCards();
  }

  /**
   * @param {TableDisplay} display
   * @param {(seat: number) => Point} at
   * @param {number} width
   * @param {number} height
   */
  #arrows(display, at, width, height) {
    const spots = display.table.seats.map(({ seat }) => ({ x: at(seat).x * width, y: at(seat).y * height }));
    const gap = (this.#ring.querySelector(".portrait")?.clientWidth ?? 0) * 0.85;
    const drawn = display.arrows
      .filter(({ choice }) => spots[Number(choice) - 1])
      .map(({ seat, choice }) => {
        const { shaft, head } = arrow(spots[seat - 1], spots[Number(choice) - 1], { x: width / 2, y: height / 2 }, gap);
        return h(
          "g",
          { "data-key": `${seat}>${choice}`, style: hue(seat) },
          h("path", { class: "shaft", d: shaft, pathLength: 1 }),
          h("path", { class: "head", d: head }),
        );
      });
    return h("svg", { class: "arrows", "aria-hidden": true }, drawn);
  }

  /** Animates each card from where it was dealt to where it ended. */
  moveCards(delay = 1400) {
    if (!this.#display || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    /** @type {(place: string, part: string) => Element | null} */
    const find = (place, part) => this.#ring.querySelector(`[data-place="${place}"] ${part}`);
    /** @param {string} place */
    const face = (place) => checked(find(place, ".face"), Element);
    for (const moving of this.#ring.getAnimations({ subtree: true })) if (moving.id === "move") moving.finish();
    const trips = moved(this.#display.table).map(({ place, origin }) => {
      const [to, from] = [place, origin].map((where) => face(where).getBoundingClientRect());
      return {
        place,
        x: from.x - to.x + (from.width - to.width) / 2,
        y: from.y - to.y + (from.height - to.height) / 2,
      };
    });
    trips.forEach(({ place, x, y }, index) => {
      /** @type {KeyframeAnimationOptions} */
      const timing = {
        id: "move",
        delay: delay + index * 150,
        duration: 1300,
        easing: "ease-in-out",
        fill: "backwards",
      };
      face(place).animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [1, 1.35, 1] }, timing);
      for (const part of [".tags", ".seen"]) find(place, part)?.animate({ opacity: [0, 0, 1] }, timing);
    });
  }
}

/** @param {Point} point */
const spot = ({ x, y }) => `--x: ${(x * 100).toFixed(1)}%; --y: ${(y * 100).toFixed(1)}%`;

/**
 * Lists the cards that did not end where they were dealt.
 * @param {TableDisplay["table"]} table
 */
export const moved = (table) => table.ending?.cards.filter((card) => card.origin !== card.place) ?? [];

/** @param {TableDisplay} display */
function middle(display) {
  const { table, timed } = display;
  const centre = Object.entries(table.centre);
  return h(
    "div",
    { class: "middle" },
    h("h2", {}, table.stage === "playing" && picture(table.dark ? "moon" : "sun"), table.heading),
    table.paused ? h("b", {}, words.paused) : timed?.deadline ? countdown(timed) : h("span"),
    h(
      "div",
      { class: "centre" },
      centre.map(([place, label], index) => centreCard(place, label, index + 1, display)),
    ),
  );
}

/**
 * Finds what the viewer knows of a place: its card at the end, or what they were last shown there.
 * @param {string} place
 * @param {TableDisplay} display
 */
function knownAt(place, { table, roles, shown }) {
  const seen = table.ending ? null : shown.findLast((item) => item.place === place);
  const card = table.ending?.cards.find((item) => item.place === place);
  return { card, seen, seenRole: seen && roles[seen.label] ? seen.label : null };
}

/**
 * Draws a place as a button even when it cannot be tapped, so that focus stays on it as prompts come and go.
 * @param {string} place
 * @param {TableDisplay} display
 * @param {string} kind
 * @param {(string | false | null | undefined)[]} description
 * @param {string | null} style
 * @param {Child[]} children
 */
function placeButton(place, { picker }, kind, description, style, ...children) {
  const open = Boolean(picker?.open.includes(place));
  return h(
    "button",
    {
      class: classes(kind, open && "open"),
      style,
      "data-place": place,
      "aria-label": description.filter(Boolean).join(", "),
      "aria-disabled": !open,
      "aria-pressed": open ? picker?.chosen.includes(place) : null,
      tabindex: open ? null : -1,
      onclick: open ? () => picker?.tap(place) : null,
    },
    children,
  );
}

/**
 * @param {string} place
 * @param {string} label
 * @param {number} number
 * @param {TableDisplay} display
 */
function centreCard(place, label, number, display) {
  const { card, seen, seenRole } = knownAt(place, display);
  const role = card?.face ?? seenRole;
  const text = card ? display.roles[card.face]?.name : seen?.text;
  return placeButton(
    place,
    display,
    "centre-card",
    [label, text],
    null,
    h(
      "span",
      { class: "back" },
      role ? h("span", { class: "face" }, emblem(role)) : h("span", { class: "caption" }, number),
    ),
    h("span", { class: "tags" }, text && h("span", { class: classes("tag", card && "public") }, text)),
  );
}

/**
 * @param {Point} point
 * @param {SeatView} seat
 * @param {TableDisplay} display
 */
function seatAt(point, seat, display) {
  const { table, roles, viewer, arrows } = display;
  const place = String(seat.seat);
  const { card, seen, seenRole } = knownAt(place, display);
  const role = card?.face ?? seat.role;
  const earlier = card && card.dealt !== card.face ? card.dealt : !role && seenRole;
  const shownAs = seat.role && roles[seat.role]?.name;
  const secret = !seat.role && seen?.text;
  const votes = arrows.reduce((sum, { choice, weight }) => sum + (choice === place ? weight : 0), 0);
  const crowned = seat.host && table.stage === "lobby";
  const status = (seat.turn && STATUS_ICONS[seat.turn]) ?? (seat.won ? "star" : crowned && "crown");
  const mine = seat.seat === viewer;
  const states = { you: mine, host: seat.host, computer: seat.computer, dead: seat.dead, won: seat.won };
  const description = [
    seat.label,
    ...Object.entries(states).map(([state, holds]) => holds && words[`is-${state}`]),
    seat.turn && words[`is-${seat.turn}`],
    shownAs,
    ...seat.badges,
    secret,
  ];
  const figure = `${seat.computer ? "computer" : "person"}${table.dark ? "-asleep" : ""}`;
  return placeButton(
    place,
    display,
    classes("seat", mine && "mine", seat.dead && "dead", seat.won && "won", seat.turn === "speaking" && "speaking"),
    description,
    `${spot(point)}; ${hue(seat.seat)}`,
    h(
      "span",
      { class: "portrait" },
      h("span", { class: "face" }, role ? emblem(role) : picture(seat.dead ? "grave" : figure, "figure")),
      h("span", { class: "pip number" }, seat.seat),
      status && h("span", { class: classes("pip status", seat.turn) }, picture(status)),
      earlier && h("span", { class: "pip seen" }, emblem(earlier)),
      votes > 0 && h("span", { class: "pip tally" }, votes),
    ),
    h("bdi", { class: "name" }, seat.name),
    h(
      "span",
      { class: "tags" },
      shownAs && h("span", { class: classes("tag public", role === seat.role && "pictured") }, shownAs),
      seat.badges.map((text) => h("span", { class: "tag public" }, text)),
      secret && h("span", { class: classes("tag", seenRole && "pictured") }, secret),
    ),
  );
}
