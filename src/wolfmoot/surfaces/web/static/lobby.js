// Draws the lobby: the board, the invitation, the deck and the form for joining.

import { showBoard } from "./boards.js";
import { rule } from "./card.js";
import { copy } from "./copy.js";
import { byId, checked, classes, draw, emblem, h, paragraphs, picture, words } from "./dom.js";
import { controls, openSheet, toast } from "./replies.js";

/** @import { Action, Controls } from "protocol" */
/** @import { PageState } from "./main.js" */
/** @import { Press } from "./replies.js" */

/** The board has a list of its own, in place of the protocol's plain menu. */
const SETS_BOARD = / set board /;

export class Lobby {
  /**
   * The viewer's seat while the lobby was last shown, since the deal may draw another.
   * @type {number | null}
   */
  #seat = null;

  /** @param {{ send: (action: Action, evident?: boolean) => unknown, press: Press }} actions */
  constructor({ send, press }) {
    this.send = send;
    this.press = press;
    const form = checked(byId("join"), HTMLFormElement);
    const link = checked(byId("link"), HTMLInputElement);
    form.onsubmit = (event) => {
      event.preventDefault();
      send({ type: "join", name: checked(form.elements.namedItem("name"), HTMLInputElement).value });
    };
    byId("to-deck").onclick = () => byId("deck").scrollIntoView();
    link.onfocus = () => link.select();
    byId("copy").onclick = async () => (await copy(link.value, () => link.select())) && toast(words.copied);
  }

  /** @param {PageState} state */
  show(state) {
    const { table, roles, you } = state;
    byId("join").hidden = !you.controls.may_join;
    byId("lobby").hidden = table.stage !== "lobby";
    const building = Object.keys(you.controls.deck).length > 0;
    const listed = Object.keys(roles).filter((id) => you.controls.deck[id] || table.deck[id]);
    const [, [room, ...decks] = []] = you.controls.buttons;
    const menus = you.controls.menus.filter(({ options }) => !SETS_BOARD.test(options[0].action));
    showBoard(state, building ? (id) => this.send({ type: "command", text: `set board ${id}` }, true) : null);
    this.#tellNewSeat(state);
    draw(
      byId("setup-controls"),
      table.stage === "lobby" && controls({ buttons: room ? [[room]] : [], menus }, this.press),
    );
    byId("room-advice").hidden = !table.in_person;
    // The first two notes, on what is missing, are in the panel.
    draw(byId("lobby-notes"), table.stage === "lobby" && paragraphs(table.notes.slice(2)));
    draw(
      byId("deck"),
      table.stage === "lobby" && [
        h("h2", {}, words.deck),
        h("p", { class: "muted" }, words[building ? "deck-build" : "deck-read"]),
        [...new Set(listed.map((id) => roles[id].side))].map((side) => {
          const ids = listed.filter((id) => roles[id].side === side);
          const cards = ids.reduce((sum, id) => sum + (table.deck[id] ?? 0), 0);
          const tiles = ids.map((id) => this.#tile(id, state));
          return [side && h("h3", {}, `${side} · ${cards}`), h("ul", { class: "tiles" }, tiles)];
        }),
        // What changes with the deck comes after it, so that no role moves under a finger.
        controls({ buttons: [decks] }, this.press),
      ],
    );
  }

  /** @param {PageState} state */
  #tellNewSeat({ table, you: { seat } }) {
    const moved = table.stage === "playing" && seat && this.#seat && seat !== this.#seat;
    if (moved) toast(`${words["new-seat"]} ${table.seats[seat - 1].label}`);
    this.#seat = table.stage === "lobby" ? seat : null;
  }

  /** Shows the link and the QR code of the table that the page's address now names. */
  refreshInvitation() {
    // Unlike `fetch`, this parses a page, which the content security policy lets no script do.
    const request = Object.assign(new XMLHttpRequest(), { responseType: "document" });
    request.onload = () => {
      const page = request.responseXML;
      document.querySelector(".qr")?.replaceWith(checked(page?.querySelector(".qr"), Element));
      byId("link").setAttribute("value", page?.querySelector("#link")?.getAttribute("value") ?? "");
    };
    request.open("GET", location.href);
    request.send();
  }

  /**
   * Picks the controls that go in the menu. The first two groups have places on the page.
   * @param {Controls} controls
   */
  menuControls({ buttons }) {
    return { buttons: buttons.slice(2) };
  }

  /**
   * @param {string} id
   * @param {PageState} state
   */
  #tile(id, state) {
    const { name } = state.roles[id];
    const copies = state.table.deck[id] ?? 0;
    const action = state.you.controls.deck[id];
    const fewer = state.you.controls.fewer[id];
    const explain = () => openSheet(words.roles, rule(id, state));
    return h(
      "li",
      { "data-key": id },
      h(
        "button",
        {
          class: classes("tile", !copies && "out"),
          "aria-label": `${name} ×${copies}`,
          "data-repeats": Boolean(action),
          onclick: action ? () => this.press({ action }) : explain,
        },
        emblem(id),
        h("span", {}, name),
        copies > 0 && h("b", {}, `×${copies}`),
        action && picture("plus"),
      ),
      action &&
        h(
          "button",
          { class: "round about", "aria-label": `${words.rule}: ${name}`, onclick: explain },
          picture("info"),
        ),
      action &&
        h(
          "button",
          {
            class: "round fewer",
            "aria-label": `${words["one-fewer"]}: ${name}`,
            "data-repeats": true,
            disabled: !fewer,
            onclick: () => this.press({ action: fewer }),
          },
          picture("minus"),
        ),
    );
  }
}
