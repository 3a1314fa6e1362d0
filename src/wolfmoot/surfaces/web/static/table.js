// Draws a table from the protocol's values. It knows no socket and no page, so both the game and the replay use it.
// The style sheets lay the seats out in rows, or in a ring where there is room for one.

import { countdown, stopwatch } from "./clock.js";
import { checked, draw, h, hue, picture, words } from "./dom.js";
import { arrow, rim } from "./geometry.js";
import { centreCard, seatButton } from "./seat.js";

/** @import { AddedBallot, Arrow, Ending, RoleSheet, Shown, TableView } from "protocol" */
/** @import { Timed } from "./clock.js" */
/** @import { Point } from "./geometry.js" */

/**
 * @typedef {object} Picker The places that can be tapped in answer to a prompt.
 * @property {string[]} open
 * @property {string[]} chosen
 * @property {(place: string) => void} tap
 * @property {boolean} [blind] Shows neither what is open nor what is chosen.
 */

/**
 * @typedef {object} TableDisplay All that is drawn on the table, for one viewer.
 * @property {Omit<TableView, "ending"> & { ending: Pick<Ending, "cards"> | null }} table
 * @property {Record<string, RoleSheet>} roles
 * @property {number | null} viewer The seat that is drawn nearest.
 * @property {Shown[]} shown
 * @property {Arrow[]} arrows
 * @property {AddedBallot[]} added Votes that no seat cast.
 * @property {Timed | null} [timed] What the clock counts down to.
 * @property {Picker} [picker]
 * @property {(place: string) => void} [inspect] Takes a tap on a seat while there is no picker.
 * @property {Record<string, string>} [marks] The viewer's own guesses.
 */

const MOST_UNCROWDED = 8;
const MOST_IN_ONE_ROW = 6;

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
    const { seats, vacant, centre, in_person } = display.table;
    const count = seats.length + vacant;
    this.#frame.classList.toggle("crowded", count > MOST_UNCROWDED);
    this.#frame.classList.toggle("ended", Boolean(display.table.ending));
    const places = count + Object.keys(centre).length;
    this.#ring.style.setProperty("--columns", String(places > MOST_IN_ONE_ROW ? Math.ceil(places / 2) : places));
    const { clientWidth: width, clientHeight: height } = this.#ring;
    const points = rim(count, width, height);
    // In one room every screen has the seats in the same places.
    const nearest = (!in_person && display.viewer) || 1;
    /** @param {number} number */
    const at = (number) => points[(number - nearest + count) % count];
    draw(
      this.#ring,
      this.#arrows(display, at, width, height),
      seats.map((seat) => seatButton(seat, spot(at(seat.seat)), display)),
      Array.from({ length: vacant }, (_, index) =>
        h("i", { class: "vacant", style: spot(at(seats.length + index + 1)) }),
      ),
      middle(display),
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

/**
 * Draws the phase's name and its clock. A night with no deadline to show has the time since it fell.
 * @param {Pick<TableDisplay, "table" | "timed">} display
 */
export function moment({ table, timed }) {
  const elapsed = table.in_person && table.dark_since && stopwatch(table.dark_since);
  return [
    h("h2", {}, table.stage === "playing" && picture(table.dark ? "moon" : "sun"), h("span", {}, table.heading)),
    table.paused ? h("b", {}, words.paused) : timed?.deadline ? countdown(timed) : elapsed || h("span"),
  ];
}

/** @param {TableDisplay} display */
function middle(display) {
  const centre = Object.entries(display.table.centre);
  return h(
    "div",
    { class: "middle" },
    moment(display),
    h(
      "div",
      { class: "centre" },
      centre.map(([place, label], index) => centreCard(place, label, index + 1, display)),
    ),
  );
}
