// Draws one seat or centre card. All that is said of a seat stays inside its own button.

import { classes, emblem, h, hue, picture, words } from "./dom.js";

/** @import { Report, SeatView } from "protocol" */
/** @import { Child } from "./dom.js" */
/** @import { TableDisplay } from "./table.js" */

const STATUS_ICONS = { speaking: "speech", answered: "tick", asked: null };
/** @type {Record<string, string>} */
export const MARK_ICONS = { wolf: "fangs", good: "tick", unsure: "query" };
/**
 * A sign for each label that is known of a seat besides its role or side, and that a later look does not replace.
 * @type {Record<string, string>}
 */
const LASTING = { lover: "💘" };

/**
 * Finds what the viewer knows of a place: its card at the end, or what they were last shown there.
 * @param {string} place
 * @param {TableDisplay} display
 */
function knownAt(place, { table, roles, shown }) {
  const here = table.ending ? [] : shown.filter((item) => item.place === place);
  const seen = here.findLast(({ label }) => !LASTING[label]);
  const lasting = here.find(({ label }) => LASTING[label]);
  const card = table.ending?.cards.find((item) => item.place === place);
  return { card, seen, lasting, seenRole: seen && roles[seen.label] ? seen.label : null };
}

/**
 * Draws a place as a button even when it cannot be tapped, so that focus stays on it as prompts come and go.
 * @param {string} place
 * @param {TableDisplay} display
 * @param {{ kind: string, description: (string | false | null | undefined)[], style?: string }} look
 * @param {Child[]} children
 */
function placeButton(place, { picker, inspect }, { kind, description, style }, ...children) {
  const open = Boolean(picker?.open.includes(place));
  const tap = picker ? open && picker.tap : Number(place) > 0 && inspect;
  const marked = open && !picker?.blind;
  return h(
    "button",
    {
      class: classes(kind, marked && "open"),
      style,
      "data-place": place,
      "aria-label": description.filter(Boolean).join(", "),
      "aria-disabled": !tap,
      "aria-pressed": marked ? picker?.chosen.includes(place) : null,
      tabindex: tap ? null : -1,
      onclick: tap ? () => tap(place) : null,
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
export function centreCard(place, label, number, display) {
  const { card, seen, seenRole } = knownAt(place, display);
  const role = card?.face ?? seenRole;
  const text = card ? display.roles[card.face]?.name : seen?.text;
  return placeButton(
    place,
    display,
    { kind: "centre-card", description: [label, text] },
    h(
      "span",
      { class: "back" },
      role ? h("span", { class: "face" }, emblem(role)) : h("span", { class: "caption" }, number),
    ),
    h("span", { class: "tags" }, text && h("span", { class: classes("tag role", card && "public") }, text)),
  );
}

/**
 * Draws a name in two parts, split where it first differs from the name most like it.
 * The first part is shortened before the second, so that Christopher and Christophe can still be told apart.
 * @param {SeatView} seat
 * @param {SeatView[]} seats
 */
function name(seat, seats) {
  const letters = [...seat.name];
  const shared = seats
    .filter((other) => other !== seat)
    .map((other) => [...other.name])
    .map((other) => [...letters, ""].findIndex((letter, index) => letter !== other[index]));
  const split = Math.min(Math.max(0, ...shared), letters.length - 3);
  // Joined scripts, such as Arabic, would come apart.
  const parts = split > 2 && /^[\p{sc=Latn}\p{sc=Hani}\p{sc=Hang}\p{N}\p{P} ]+$/u.test(seat.name);
  return h(
    "bdi",
    { class: "name" },
    (parts ? [letters.slice(0, split), letters.slice(split)] : [letters]).map((part) => h("span", {}, part.join(""))),
  );
}

/** @param {Report} report */
export const verdict = ({ wolf }) => words[wolf ? "report-wolf" : "report-good"];

/**
 * Draws what claimed seers say of a seat: who says it, and a sign. With less room "says" is left out.
 * @param {Report[]} reports
 * @param {boolean} besideBallot
 */
function reportTags(reports, besideBallot) {
  const tags = reports.length + Number(besideBallot);
  return reports.map(({ seat, wolf }) =>
    h(
      "span",
      { class: classes("tag claim", wolf ? "accused" : "cleared") },
      h("span", { class: "source" }, seat, tags === 1 && `${words[wolf ? "report-says" : "report-clears"]} `),
      // This small, the drawn wolf looks like a heart.
      wolf ? "🐺" : picture(MARK_ICONS.good),
    ),
  );
}

/**
 * @param {SeatView} seat
 * @param {string} spot The style that places it on the ring.
 * @param {TableDisplay} display
 */
export function seatButton(seat, spot, display) {
  const { table, roles, viewer, arrows, marks } = display;
  const place = String(seat.seat);
  const { card, seen, lasting, seenRole } = knownAt(place, display);
  const role = card?.face ?? seat.role;
  const earlier = card && card.dealt !== card.face ? card.dealt : !role && seenRole;
  const shownAs = seat.role && roles[seat.role]?.name;
  const secret = !seat.role && seen?.text;
  const claim = !shownAs && seat.claim && roles[seat.claim]?.name;
  const reports = shownAs ? [] : seat.reports;
  const mark = !shownAs && marks?.[place];
  const ballot = !table.ending && arrows.find((arrow) => arrow.seat === seat.seat);
  const added = display.added.filter(({ choice }) => choice === place);
  const votes = arrows.reduce((sum, { choice, weight }) => sum + (choice === place ? weight : 0), added.length);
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
    claim && `${words.claims} ${claim}`,
    reports.length > 0 &&
      `${words.reported} ${reports.map((report) => `${report.seat} ${verdict(report)}`).join(", ")}`,
    mark && `${words["is-marked"]} ${words[`mark-${mark}`]}`,
    secret,
    lasting?.text,
    ...added.map(({ label }) => label),
  ];
  const figure = `${seat.computer ? "computer" : "person"}${table.dark ? "-asleep" : ""}`;
  const kind = classes("seat", mine && "mine", seat.dead && "dead", seat.won && "won", seat.turn);
  return placeButton(
    place,
    display,
    { kind, description, style: `${spot}; ${hue(seat.seat)}` },
    h(
      "span",
      { class: "portrait" },
      h("span", { class: "face" }, role ? emblem(role) : picture(seat.dead ? "grave" : figure, "figure")),
      h("span", { class: "pip number" }, seat.seat),
      status && h("span", { class: classes("pip status", seat.turn) }, picture(status)),
      earlier && h("span", { class: "pip seen" }, emblem(earlier)),
      mark && h("span", { class: `pip mark ${mark}` }, picture(MARK_ICONS[mark])),
      votes > 0 && h("span", { class: "pip tally" }, votes),
      seat.badges.length > 0 && h("span", { class: "tag public badge" }, seat.badges.join(" · ")),
    ),
    name(seat, table.seats),
    h(
      "span",
      { class: "tags" },
      shownAs && h("span", { class: "tag public role" }, shownAs),
      h(
        "span",
        {},
        lasting && h("span", { class: "lasting" }, LASTING[lasting.label]),
        secret && !seenRole && h("span", { class: "tag secret" }, secret),
        claim && h("span", { class: "tag claim" }, `“${claim}”`),
      ),
      h(
        "span",
        {},
        ballot &&
          h(
            "span",
            { class: classes("tag ballot", ballot.choice === "pass" && "blank") },
            `→${Number(ballot.choice) || "–"}`,
          ),
        added.length > 0 && !table.ending
          ? added.map(({ role }) => h("span", { class: "added" }, emblem(role), "+1"))
          : reportTags(reports, Boolean(ballot)),
      ),
    ),
  );
}
