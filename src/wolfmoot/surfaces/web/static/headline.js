// The game's turning points, shown large for a moment: on a phone the feed soon scrolls past them.

import { byId, draw, paragraphs } from "./dom.js";

const NEWS = new Set([
  "dawned", "exiled", "exile_tied", "nobody_exiled", "pardoned", "duelled", "exploded", "shot_fired",
  "elected", "election_tied", "nobody_elected", "badge_passed", "card_revealed",
]);
const SHOWN_FOR = 5_000;

let fading;

export function headline(items) {
  const lines = items.filter(({ event }) => NEWS.has(event?.kind)).flatMap((item) => item.lines);
  if (!lines.length) return;
  draw(byId("headline"), paragraphs(lines));
  clearTimeout(fading);
  fading = setTimeout(() => draw(byId("headline")), SHOWN_FOR);
}
