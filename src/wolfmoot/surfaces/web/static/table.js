// Draws a table from the protocol's values. It knows no socket and no page, so any page can use it.

import { countdown } from "./clock.js";
import { classes, draw, emblem, h, hue, picture, words } from "./dom.js";
import { arrow, rim } from "./geometry.js";

const CROWD = 8;
const STATUS = { speaking: "speech", answered: "tick" };

export class TableView {
  #ring = h("div", { class: "ring" });
  #frame = h("div", { class: "table" }, this.#ring);
  #scene;

  constructor(parent) {
    parent.append(this.#frame);
    new ResizeObserver(() => this.#scene && this.show(this.#scene)).observe(this.#ring);
  }

  /**
   * A scene has `table` and `roles` as in the protocol, and may have: `seat`, drawn nearest;
   * `shown`; `arrows`; `timed`, anything with a deadline; and `picker`, as {open, chosen, tap}.
   */
  show(scene) {
    const ends = scene.table.ending && !this.#scene?.table.ending;
    this.#scene = { shown: [], arrows: [], ...scene };
    const { seats, vacant } = scene.table;
    const chairs = seats.length + vacant;
    this.#frame.classList.toggle("crowded", chairs > CROWD);
    this.#frame.classList.toggle("ended", Boolean(scene.table.ending));
    const { clientWidth: width, clientHeight: height } = this.#ring;
    const points = rim(chairs, width, height);
    const at = (seat) => points[(seat - (scene.seat ?? 1) + chairs) % chairs];
    draw(
      this.#ring,
      this.#arrows(at, width, height),
      middle(this.#scene),
      seats.map((chair) => seatAt(at(chair.seat), chair, this.#scene)),
      Array.from({ length: vacant }, (_, index) => h("i", { class: "vacant", style: spot(at(seats.length + index + 1)) })),
    );
    if (ends) this.moveCards();
  }

  #arrows(at, width, height) {
    const spots = this.#scene.table.seats.map(({ seat }) => ({ x: at(seat).x * width, y: at(seat).y * height }));
    const gap = (this.#ring.querySelector(".portrait")?.clientWidth ?? 0) * 0.85;
    const drawn = this.#scene.arrows.filter(({ choice }) => spots[choice - 1]).map(({ seat, choice }) => {
      const { shaft, head } = arrow(spots[seat - 1], spots[choice - 1], { x: width / 2, y: height / 2 }, gap);
      return h("g", { "data-key": `${seat}>${choice}`, style: hue(seat) },
        h("path", { class: "shaft", d: shaft, pathLength: 1 }),
        h("path", { class: "head", d: head }));
    });
    return h("svg", { class: "arrows", "aria-hidden": true }, drawn);
  }

  /** Each card starts where it was dealt, then travels to where it ended. */
  moveCards(delay = 1400) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const find = (place, part) => this.#ring.querySelector(`[data-place="${place}"] ${part}`);
    for (const moving of this.#ring.getAnimations({ subtree: true })) if (moving.id === "move") moving.finish();
    const trips = moved(this.#scene.table).map(({ place, origin }) => {
      const [to, from] = [place, origin].map((where) => find(where, ".face").getBoundingClientRect());
      return { place, x: from.x - to.x + (from.width - to.width) / 2, y: from.y - to.y + (from.height - to.height) / 2 };
    });
    trips.forEach(({ place, x, y }, index) => {
      const timing = { id: "move", delay: delay + index * 150, duration: 1300, easing: "ease-in-out", fill: "backwards" };
      find(place, ".face").animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [1, 1.35, 1] }, timing);
      for (const part of [".tags", ".seen"]) find(place, part)?.animate({ opacity: [0, 0, 1] }, timing);
    });
  }
}

const spot = ({ x, y }) => `--x: ${(x * 100).toFixed(1)}%; --y: ${(y * 100).toFixed(1)}%`;

export const moved = (table) => table.ending?.cards.filter((card) => card.origin !== card.place) ?? [];

function middle(scene) {
  const { table, timed } = scene;
  const centre = Object.entries(table.centre);
  return h("div", { class: "middle" },
    h("h2", {}, table.stage === "playing" && picture(table.dark ? "moon" : "sun"), table.heading),
    table.paused ? h("b", {}, words.paused) : timed?.deadline ? countdown(timed) : h("span"),
    h("div", { class: "centre" }, centre.map(([place, label], index) => centreCard(place, label, index + 1, scene))));
}

/** What this viewer can tell of a place: its card at the end, and what they were last shown there. */
function facts(place, { table, roles, shown }) {
  const seen = table.ending ? null : shown.findLast((item) => item.place === place);
  const card = table.ending?.cards.find((item) => item.place === place);
  return { card, seen, seenRole: seen && roles[seen.label] ? seen.label : null };
}

/** A place is always a button, so that focus stays on it as prompts come and go. */
function placeButton(place, { picker }, kind, description, style, ...children) {
  const open = Boolean(picker?.open.includes(place));
  return h("button", {
    class: classes(kind, open && "open"),
    style,
    "data-place": place,
    "aria-label": description.filter(Boolean).join(", "),
    "aria-disabled": !open,
    "aria-pressed": open ? picker.chosen.includes(place) : null,
    tabindex: open ? null : -1,
    onclick: open ? () => picker.tap(place) : null,
  }, children);
}

function centreCard(place, label, number, scene) {
  const { card, seen, seenRole } = facts(place, scene);
  const role = card?.face ?? seenRole;
  const text = card ? scene.roles[card.face]?.name : seen?.text;
  return placeButton(place, scene, "centre-card", [label, text], null,
    h("span", { class: "back" }, role ? h("span", { class: "face" }, emblem(role)) : h("span", { class: "caption" }, number)),
    h("span", { class: "tags" }, text && h("span", { class: classes("tag", card && "public") }, text)));
}

function seatAt(point, chair, scene) {
  const { table, roles, seat, arrows } = scene;
  const place = String(chair.seat);
  const { card, seen, seenRole } = facts(place, scene);
  const role = card?.face ?? chair.role;
  const earlier = card && card.dealt !== card.face ? card.dealt : !role && seenRole;
  const shownAs = roles[chair.role]?.name;
  const secret = !chair.role && seen?.text;
  const votes = arrows.reduce((sum, { choice, weight }) => sum + (choice === place ? weight : 0), 0);
  const crowned = chair.host && table.stage === "lobby";
  const status = STATUS[chair.turn] ?? (chair.won ? "star" : crowned && "crown");
  const mine = chair.seat === seat;
  const states = { you: mine, host: chair.host, computer: chair.computer, dead: chair.dead, won: chair.won, [chair.turn]: true };
  const description = [chair.label, ...Object.keys(states).map((state) => states[state] && words[`is-${state}`]), shownAs, ...chair.badges, secret];
  const figure = `${chair.computer ? "computer" : "person"}${table.dark ? "-asleep" : ""}`;
  return placeButton(place, scene,
    classes("seat", mine && "mine", chair.dead && "dead", chair.won && "won", chair.turn === "speaking" && "speaking"),
    description,
    `${spot(point)}; ${hue(chair.seat)}`,
    h("span", { class: "portrait" },
      h("span", { class: "face" }, role ? emblem(role) : picture(chair.dead ? "grave" : figure, "figure")),
      h("span", { class: "pip number" }, chair.seat),
      status && h("span", { class: classes("pip status", chair.turn) }, picture(status)),
      earlier && h("span", { class: "pip seen" }, emblem(earlier)),
      votes > 0 && h("span", { class: "pip tally" }, votes)),
    h("bdi", { class: "name" }, chair.name),
    h("span", { class: "tags" },
      shownAs && h("span", { class: classes("tag public", role === chair.role && "pictured") }, shownAs),
      chair.badges.map((text) => h("span", { class: "tag public" }, text)),
      secret && h("span", { class: classes("tag", seenRole && "pictured") }, secret)));
}
