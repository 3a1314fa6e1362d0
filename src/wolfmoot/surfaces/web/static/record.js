// Keeps the game so far, and draws what helps a player think: a seat's sheet, and unread private results.

import { byId, classes, draw, h, paragraphs, picture, words } from "./dom.js";
import { feedItem } from "./feed.js";
import { noteTable, tableNotes } from "./remember.js";
import { openSheet } from "./replies.js";
import { MARK_ICONS, verdict } from "./seat.js";

/** @import { Item, Line } from "protocol" */
/** @import { Child } from "./dom.js" */
/** @import { PageState } from "./main.js" */

/** The pack's greeting is about the den, which one room does not have. */
const NOT_NEWS = ["reminded", "pack_met"];

export class GameRecord {
  /** @type {Item[]} */
  #items = [];
  /**
   * What the player has been told in private since nightfall.
   * @type {Line[]}
   */
  nightNews = [];

  /** @param {() => void} changed Asks for a redraw. */
  constructor(changed) {
    this.changed = changed;
  }

  /**
   * @param {Item[]} items
   * @param {boolean} afresh Forgets the earlier ones.
   */
  add(items, afresh) {
    this.#items = afresh ? items : this.#items.concat(items);
    for (const { where, lines, event, seat } of items) {
      const kind = event?.kind;
      // The pack is told of itself before the first night falls.
      if (kind === "started" || (kind === "nightfall" && this.#days().length > 1)) this.nightNews = [];
      else if (where !== "table" && !seat && !NOT_NEWS.includes(kind ?? "")) this.nightNews.push(...lines);
    }
  }

  /**
   * Shows the private results that have not been dismissed, since the talk would soon push them out of view.
   * @param {PageState} state
   */
  showResults({ table }) {
    const results = this.#items.filter(
      ({ where, lines, event }) => where === "private" && lines.length && event && event.kind !== "perished",
    );
    const unread = table.stage === "playing" && !table.in_person ? results.slice(tableNotes().dismissed ?? 0) : [];
    const dismiss = () => {
      noteTable({ dismissed: results.length });
      this.changed();
    };
    byId("results").hidden = !unread.length;
    draw(
      byId("results"),
      unread.length > 0 && [
        // The latest comes first, in a new box, so that it is read from its start.
        h(
          "div",
          { tabindex: 0, "data-key": results.length },
          paragraphs(unread.reverse().flatMap(({ lines }) => lines)),
        ),
        h("button", { onclick: dismiss }, words["got-it"]),
      ],
    );
    const box = byId("results");
    box.style.setProperty("--latest", `${box.querySelector("p")?.offsetHeight ?? 0}px`);
  }

  /**
   * Opens a seat's sheet.
   * @param {number} seat
   * @param {PageState} state
   */
  openSeat(seat, state) {
    openSheet(state.table.seats[seat - 1].label, this.#sheet(seat, state));
  }

  /**
   * @param {number} number
   * @param {PageState} state
   * @returns {Child}
   */
  #sheet(number, state) {
    const { table, roles } = state;
    const { claim, reports, role, badges, dead } = table.seats[number - 1];
    const { marks = {} } = tableNotes();
    /** @param {string} mark */
    const markButton = (mark) => {
      const onclick = () => {
        noteTable({ marks: { ...marks, [number]: marks[number] === mark ? "" : mark } });
        draw(byId("sheet-body"), this.#sheet(number, state));
        this.changed();
      };
      const attributes = { class: classes("mark", mark), "aria-pressed": marks[number] === mark, onclick };
      return h("button", attributes, picture(MARK_ICONS[mark]), words[`mark-${mark}`]);
    };
    const facts = [role && roles[role].name, ...badges, dead && words["is-dead"]].filter(Boolean);
    const said = reports.map((report) =>
      h("p", {}, h("bdi", {}, table.seats[report.seat - 1].label), `: “${verdict(report)}”`),
    );
    const past = this.#days()
      .reverse()
      .flatMap(({ day, items }) => titled(day, doings(number, items, state)));
    return [
      facts.length > 0 && h("p", {}, facts.join(" · ")),
      (claim || said.length > 0) &&
        h(
          "div",
          { class: "claims" },
          claim && h("p", {}, `${words.claims} `, h("b", {}, roles[claim].name)),
          said.length > 0 && [h("p", {}, words.reported), said],
          h("p", { class: "muted" }, words.unproven),
        ),
      table.stage === "playing" &&
        !("shared" in document.body.dataset) && [
          h("p", { class: "muted" }, words.mark),
          h("div", { class: "row marks" }, Object.keys(MARK_ICONS).map(markButton)),
        ],
      past.length ? past : h("p", { class: "muted" }, words["no-record"]),
    ];
  }

  /** Sorts the public items into days, each with the night before it. */
  #days() {
    /** @type {{ day: string, items: Item[] }[]} */
    const days = [];
    for (const item of this.#items) {
      if (item.day) days.push({ day: item.day, items: [] });
      else if (item.where === "table") days.at(-1)?.items.push(item);
    }
    return days;
  }
}

/** @type {(title: string, parts: Element[]) => Element[]} */
const titled = (title, parts) => (parts.length ? [h("h3", {}, title), ...parts] : []);

/** @type {(item: Item, kind: string, seat: number) => boolean | undefined} */
const lists = ({ event }, kind, seat) =>
  event?.kind === kind && /** @type {{ seats?: number[] }} */ (event).seats?.includes(seat);

/**
 * Draws a seat's speeches and ballots, and how it died.
 * @param {number} seat
 * @param {Item[]} items
 * @param {PageState} state
 */
function doings(seat, items, { table }) {
  return items.flatMap((item, index) => {
    const ballot = item.ballots?.find((one) => one.seat === seat);
    if (ballot) return h("div", { class: "told" }, paragraphs(item.lines.slice(0, 1)), h("bdi", {}, ballot.label));
    // The event before a death tells its cause, unless it tells only of others who died with this seat.
    const cause =
      lists(item, "fell", seat) &&
      items
        .slice(0, index)
        .findLast(
          (one) => one.lines.length && (one.event?.kind === "followed" ? lists(one, "followed", seat) : one.event),
        );
    const shown = cause || (item.seat === seat && item);
    return shown ? feedItem(shown, table.seats, null) : [];
  });
}
