// Who was suspected: one strip for each seat, so that no line needs a colour to be told apart.

import { byId, classes, draw, emblem, h, hue, words } from "./dom.js";

const percent = (odds) => (odds === null ? "–" : `${Math.round(odds * 100)}%`);

/** The judges' average at each reading. Nobody judges themselves, or the dead. */
function series(readings, judges, seat) {
  return readings.map(({ odds }) => {
    const opinions = judges.filter((judge) => odds[judge] && (judge !== seat || judges.length === 1));
    if (!odds[seat] || !opinions.length) return null;
    return opinions.reduce((sum, judge) => sum + odds[judge][seat], 0) / opinions.length;
  });
}

/** Each reading holds until the next, and is one unit wide. */
function strip(values, dawns, now) {
  const known = values.filter((odds) => odds !== null);
  const line = known.map((odds, n) => `${n ? "V" : "M0 "}${(100 - odds * 100).toFixed(1)}H${n + 1}`).join("");
  return h("svg", { viewBox: `0 0 ${values.length} 100`, preserveAspectRatio: "none" },
    h("path", { class: "field", d: `M0 0H${known.length}V100H0z` }),
    h("path", { class: "area", d: line && `${line}V100H0z` }),
    h("path", { class: "line", d: line }),
    h("path", { class: "dawn", d: dawns.map((n) => `M${n} -10V110`).join("") }),
    h("path", { class: "cursor", d: now < 0 ? "" : `M${now + 0.5} -10V110` }));
}

function caption({ judges, sharp }, seats, viewer) {
  if (viewer) return words["replay-chart-seat"];
  if (!sharp) return words["replay-chart-supposed"];
  return [words["replay-chart-sharp"], judges.map((seat, n) => [n ? ", " : " ", h("bdi", {}, seats[seat - 1].name)])];
}

/** `until` is the first place in the journal that has not been reached. */
export function drawChart({ suspicions, boards, roles, wolves }, { viewer, steps, until, jump }) {
  const { readings, judges } = suspicions;
  const { seats } = boards.at(-1);
  const now = readings.findLastIndex(({ at }) => at < until);
  const days = readings.flatMap(({ day, at }, first) => {
    if (day === readings[first - 1]?.day) return [];
    const last = readings.findLastIndex((reading) => reading.day === day);
    return [{ day, first, last, name: steps.findLast((step) => step.at <= at).chapter }];
  });
  const rows = seats.map((chair) => ({
    chair,
    values: series(readings, viewer ? [viewer] : judges, chair.seat),
    role: !viewer || until === Infinity ? chair.role : null,
  }));
  const pick = ({ currentTarget, clientX }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    jump((readings[Math.floor(((clientX - left) / width) * readings.length)] ?? readings.at(-1)).at);
  };

  draw(byId("caption"), caption(suspicions, seats, viewer));
  draw(byId("chart"),
    h("div", { class: "days", "aria-hidden": true }, days.map(({ day, first, last, name }) =>
      h("span", { style: `flex: ${last - first + 1}` }, days.length > 2 && first ? day : name))),
    h("ul", {}, rows.map(({ chair, values, role }) =>
      h("li", { class: classes(role && wolves.includes(chair.seat) && "wolf"), style: hue(chair.seat) },
        h("span", { class: "pip" }, chair.seat),
        h("bdi", {}, chair.name),
        h("span", { class: "role", title: roles[role]?.name }, role && [emblem(role), h("span", { class: "unseen" }, roles[role].name)]),
        h("span", { class: "strip", "aria-hidden": true, onclick: pick }, strip(values, days.slice(1).map(({ first }) => first), now)),
        h("b", {}, percent(values[now] ?? null))))));
  draw(byId("figures"), h("table", {},
    h("tr", {}, [words["replay-chart-player"], ...days.map(({ name }) => name)].map((name) => h("th", { scope: "col" }, name))),
    rows.map(({ chair, values }) => h("tr", {},
      h("th", { scope: "row" }, h("bdi", {}, chair.label)),
      days.map(({ last }) => h("td", {}, percent(values[last])))))));
}
