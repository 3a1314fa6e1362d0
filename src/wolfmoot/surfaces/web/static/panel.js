// Draws the panel that says what to do now: the prompt or a hint, and the main buttons.

import { byId, classes, draw, h, paragraphs, plain, words } from "./dom.js";
import { recall, tablePath } from "./remember.js";
import { control, controls } from "./replies.js";
import { moved } from "./table.js";

/** @import { PageState } from "./main.js" */
/** @import { Prompts } from "./prompts.js" */
/** @import { Press } from "./replies.js" */

const ONWARD = / moveon /;
const BEGIN = / begin$/;

export class Panel {
  /** Whether the player has opened the rules, and so needs no link to them once the first night is over. */
  taught = false;
  #playedBefore = Boolean(recall("played"));

  /**
   * @param {object} parts
   * @param {Prompts} parts.prompts
   * @param {Press} parts.act Presses a button whose effect the table itself shows.
   * @param {() => void} parts.teach Opens the rules.
   * @param {() => void} parts.moveCards
   */
  constructor(parts) {
    this.parts = parts;
  }

  /**
   * @param {PageState} state
   * @param {object} moment
   * @param {string} moment.note What to read before anything else, if anything.
   * @param {boolean} moment.discreet Leaves only what cannot wait, and what is the same for every role.
   */
  show(state, { note, discreet }) {
    const { table, you } = state;
    const { prompts, act, teach } = this.parts;
    const playing = table.stage === "playing";
    // In play the controls wait in the menu, except those that the host marks as pressing.
    const inAlerts = you.alerts.flatMap(({ buttons = [] }) => buttons.flat().map(({ action }) => action));
    const pressing = you.controls.buttons
      .flat()
      .filter(({ style, action }) => style === "primary" && !inAlerts.includes(action));
    const next = pressing.find(({ action }) => ONWARD.test(action));
    const buttons = (playing ? pressing : (you.controls.buttons[0] ?? []))
      .filter((button) => button !== next)
      .map((button) => control(BEGIN.test(button.action) ? { ...button, style: "plain" } : button, act));
    // It is tapped over and over, so its place stays empty without it, and no vote or power comes under the finger.
    const paced = table.seats.some(({ computer }) => computer) && table.seats[(you.seat ?? 0) - 1]?.host;
    const onward =
      playing &&
      (next || (paced && !table.paused)) &&
      h("div", { class: "onward" }, next && control({ ...next, style: "plain" }, act));
    const newcomer = playing && table.day <= 1 && you.seat && !table.in_person && !this.#playedBefore;
    const lesson = newcomer && h("button", { class: "teach", onclick: teach }, words["first-game"]);
    // With nothing to answer they share the prompt's row, which leaves the talk more room.
    const inRow = playing && !discreet && !prompts.timed && buttons.length > 0;
    const lead = note || plain(table.notes.slice(0, 1));
    byId("now").hidden = discreet && !buttons.length && !you.alerts.length;
    draw(
      byId("doing"),
      table.ending && h("h2", { class: "outcome" }, table.ending.title),
      h(
        "div",
        { class: "alerts" },
        you.alerts.map((alert) =>
          h("div", { class: "alert", role: "alert" }, paragraphs(alert.lines), controls(alert, act)),
        ),
      ),
      h("div", { class: "lesson" }, table.dark && lesson),
      h("p", { class: "note" }, lead),
      !discreet && prompts.draw(idle(state), inRow ? buttons : !table.dark && !this.taught && !note && lesson, onward),
      h("div", { class: "row controls" }, !inRow && buttons, this.#nextLinks(state)),
    );
  }

  /**
   * Draws the links that lead away from a table that is not in play.
   * @param {PageState} state
   */
  #nextLinks({ table, you }) {
    /** @type {(href: string, text: string, style?: string) => Element} */
    const link = (href, text, style) => h("a", { class: classes("button", style), href }, text);
    if (table.stage === "closed") return link("/", words.home, you.seat ? "" : "primary");
    if (table.stage === "lobby") return table.previous && link(`/t/${table.previous}/replay`, words["last-game"]);
    return (
      table.stage === "over" && [
        table.rematch && !you.seat && link(`/t/${table.rematch}${location.search}`, words["to-rematch"], "primary"),
        link(`${tablePath}/replay`, words["see-replay"]),
        moved(table).length > 0 &&
          h("button", { class: "move-again", onclick: this.parts.moveCards }, words["move-again"]),
      ]
    );
  }
}

/**
 * Draws what to read while nothing is asked.
 * @param {PageState} state
 */
function idle({ table, you }) {
  if (table.in_person && table.dark && table.stage === "playing" && !you.seat) return h("p", {}, words["room-night"]);
  const cards = table.stage === "lobby" && paragraphs(table.notes.slice(1, 2));
  return [
    table.turn && paragraphs(table.turn.lines),
    cards,
    h("p", { class: (table.turn || cards) && "muted" }, you.hint),
  ];
}
