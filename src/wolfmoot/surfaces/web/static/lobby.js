// Draws the lobby: the invitation, the deck and the form for joining.

import { rule } from "./card.js";
import { byId, checked, classes, draw, emblem, h, paragraphs, picture, words } from "./dom.js";
import { controls, openSheet, toast } from "./replies.js";

/** @import { Controls } from "protocol" */
/** @import { PageState } from "./main.js" */
/** @import { Press } from "./replies.js" */
/** @import { Send } from "./socket.js" */

export class Lobby {
  /** @param {{ send: Send, press: Press }} actions */
  constructor({ send, press }) {
    this.press = press;
    const form = checked(byId("join"), HTMLFormElement);
    const link = checked(byId("link"), HTMLInputElement);
    form.onsubmit = (event) => {
      event.preventDefault();
      send({ type: "join", name: checked(form.elements.namedItem("name"), HTMLInputElement).value });
    };
    link.onfocus = () => link.select();
    byId("copy").onclick = () => copyLink(link);
  }

  /** @param {PageState} state */
  show(state) {
    const { table, roles, you } = state;
    byId("join").hidden = !you.controls.may_join;
    byId("lobby").hidden = table.stage !== "lobby";
    const building = Object.keys(you.controls.deck).length > 0;
    const listed = Object.keys(roles).filter((id) => you.controls.deck[id] || table.deck[id]);
    const {
      buttons: [, setup = []],
      menus,
    } = you.controls;
    draw(byId("setup-controls"), table.stage === "lobby" && controls({ buttons: [setup], menus }, this.press));
    draw(
      byId("deck"),
      table.stage === "lobby" && [
        h("h2", {}, words.deck),
        h("div", {}, paragraphs(table.notes)),
        h("p", { class: "muted" }, words[building ? "deck-build" : "deck-read"]),
        h(
          "ul",
          { class: "tiles" },
          listed.map((id) => this.#tile(id, state)),
        ),
      ],
    );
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
          onclick: action ? () => this.press({ action }) : explain,
        },
        emblem(id),
        name,
        copies > 0 && h("span", { class: "pip" }, copies),
      ),
      action &&
        h(
          "button",
          { class: "round about", "aria-label": `${words.rule}: ${name}`, onclick: explain },
          picture("info"),
        ),
      fewer &&
        h(
          "button",
          {
            class: "round fewer",
            "aria-label": `${words["one-fewer"]}: ${name}`,
            onclick: () => this.press({ action: fewer }),
          },
          picture("minus"),
        ),
    );
  }
}

/** @param {HTMLInputElement} link */
async function copyLink(link) {
  link.select();
  // Browsers offer the clipboard only over HTTPS, which a table on a home network lacks.
  const copied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  if (copied || document.execCommand("copy")) toast(words.copied);
}
