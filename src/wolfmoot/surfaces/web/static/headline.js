// Shows the game's turning points large for a moment, since on a phone the feed soon scrolls past them.

import { byId, draw, paragraphs } from "./dom.js";

/** @import { Event, Item } from "protocol" */

/** @type {Set<Event["kind"]>} */
const TURNING_POINTS = new Set([
  "dawned",
  "exiled",
  "exile_tied",
  "nobody_exiled",
  "pardoned",
  "duelled",
  "exploded",
  "shot_fired",
  "elected",
  "election_tied",
  "nobody_elected",
  "badge_passed",
  "card_revealed",
]);
const SHOWN_FOR = 5_000;

/** @type {number | undefined} */
let hideTimer;

/** @param {Item[]} items */
export function headline(items) {
  const lines = items.filter(({ event }) => event && TURNING_POINTS.has(event.kind)).flatMap((item) => item.lines);
  if (!lines.length) return;
  draw(byId("headline"), paragraphs(lines));
  clearTimeout(hideTimer);
  hideTimer = setTimeout(() => draw(byId("headline")), SHOWN_FOR);
}
