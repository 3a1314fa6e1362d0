// Picks out the game's turning points, and on a wide screen shows them large for a moment.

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
  "followed",
  "reprieved",
  "reprieve_ended",
  "elected",
  "election_tied",
  "election_postponed",
  "nobody_elected",
  "badge_passed",
  "card_revealed",
]);
const SHOWN_FOR = 5_000;

/** @type {number | undefined} */
let hideTimer;

/** @param {Item} item */
export const isTurningPoint = ({ event }) => Boolean(event && TURNING_POINTS.has(event.kind));

/** @param {Item[]} items */
export function headline(items) {
  const lines = items.filter(isTurningPoint).flatMap((item) => item.lines);
  if (!lines.length) return;
  draw(byId("headline"), paragraphs(lines));
  clearTimeout(hideTimer);
  hideTimer = setTimeout(() => draw(byId("headline")), SHOWN_FOR);
}
