// Draws the chart of who was suspected. Each seat has its own strip, so no line needs a colour to be told apart.

import { byId, checked, classes, draw, emblem, h, hue, words } from "./dom.js";

/** @import { Reading, Replay, ReplayStep, SeatView, Suspicions } from "protocol" */

/** @param {number | null} odds */
const percent = (odds) => (odds === null ? "–" : `${Math.round(odds * 100)}%`);

/**
 * Averages the judges' odds for `seat` at each reading.
 * The dead get none, and a seat's own count only if it alone judges.
 * @param {Reading[]} readings
 * @param {number[]} judges
 * @param {number} seat
 */
function series(readings, judges, seat) {
  return readings.map(({ odds }) => {
    const opinions = judges.filter((judge) => odds[judge] && (judge !== seat || judges.length === 1));
    if (!odds[seat] || !opinions.length) return null;
    return opinions.reduce((sum, judge) => sum + odds[judge][seat], 0) / opinions.length;
  });
}

/**
 * Draws one seat's odds as a stepped line, in which each reading is one unit wide.
 * @param {(number | null)[]} values
 * @param {number[]} dawns The readings that begin a day.
 * @param {number} now The reading under the cursor, or -1.
 */
function strip(values, dawns, now) {
  const known = values.filter((odds) => odds !== null);
  const line = known.map((odds, n) => `${n ? "V" : "M0 "}${(100 - odds * 100).toFixed(1)}H${n + 1}`).join("");
  return h(
    "svg",
    { viewBox: `0 0 ${values.length} 100`, preserveAspectRatio: "none" },
    h("path", { class: "field", d: `M0 0H${known.length}V100H0z` }),
    h("path", { class: "area", d: line && `${line}V100H0z` }),
    h("path", { class: "line", d: line }),
    h("path", { class: "dawn", d: dawns.map((n) => `M${n} -10V110`).join("") }),
    h("path", { class: "cursor", d: now < 0 ? "" : `M${now + 0.5} -10V110` }),
  );
}

/**
 * @param {Suspicions} suspicions
 * @param {SeatView[]} seats
 * @param {number} viewer
 */
function caption({ judges, sharp }, seats, viewer) {
  if (viewer) return words["replay-chart-seat"];
  if (!sharp) return words["replay-chart-supposed"];
  return [words["replay-chart-sharp"], judges.map((seat, n) => [n ? ", " : " ", h("bdi", {}, seats[seat - 1].name)])];
}

/**
 * Draws the chart, its caption and its table of figures.
 * @param {Replay} replay
 * @param {object} position
 * @param {number} position.viewer
 * @param {ReplayStep[]} position.steps The steps that the viewer sees.
 * @param {number} position.until The first index in the journal that has not been reached.
 * @param {(at: number) => void} position.jump Goes to an index in the journal.
 */
export function drawChart({ suspicions, tables, roles, wolves }, { viewer, steps, until, jump }) {
  const { readings, judges } = suspicions;
  const { seats } = tables[tables.length - 1];
  const now = readings.findLastIndex(({ at }) => at < until);
  const days = readings.flatMap(({ day, at }, first) => {
    if (day === readings[first - 1]?.day) return [];
    const last = readings.findLastIndex((reading) => reading.day === day);
    return [{ day, first, last, name: steps.findLast((step) => step.at <= at)?.chapter }];
  });
  const rows = seats.map((seat) => ({
    seat,
    values: series(readings, viewer ? [viewer] : judges, seat.seat),
    role: !viewer || until === Infinity ? seat.role : null,
  }));
  /** @param {MouseEvent} event */
  const pick = ({ currentTarget, clientX }) => {
    const { left, width } = checked(currentTarget, Element).getBoundingClientRect();
    jump((readings[Math.floor(((clientX - left) / width) * readings.length)] ?? readings[readings.length - 1]).at);
  };

  draw(byId("caption"), caption(suspicions, seats, viewer));
  draw(
    byId("chart"),
    h(
      "div",
      { class: "days", "aria-hidden": true },
      days.map(({ day, first, last, name }) =>
        h("span", { style: `flex: ${last - first + 1}` }, days.length > 2 && first ? day : name),
      ),
    ),
    h(
      "ul",
      {},
      rows.map(({ seat, values, role }) =>
        h(
          "li",
          { class: classes(role && wolves.includes(seat.seat) && "wolf"), style: hue(seat.seat) },
          h("span", { class: "pip" }, seat.seat),
          h("bdi", {}, seat.name),
          h(
            "span",
            { class: "role", title: role && roles[role].name },
            role && [emblem(role), h("span", { class: "unseen" }, roles[role].name)],
          ),
          h(
            "span",
            { class: "strip", "aria-hidden": true, onclick: pick },
            strip(
              values,
              days.slice(1).map(({ first }) => first),
              now,
            ),
          ),
          h("b", {}, percent(values[now] ?? null)),
        ),
      ),
    ),
  );
  draw(
    byId("figures"),
    h(
      "table",
      {},
      h(
        "tr",
        {},
        [words["replay-chart-player"], ...days.map(({ name }) => name)].map((name) => h("th", { scope: "col" }, name)),
      ),
      rows.map(({ seat, values }) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, h("bdi", {}, seat.label)),
          days.map(({ last }) => h("td", {}, percent(values[last]))),
        ),
      ),
    ),
  );
}
