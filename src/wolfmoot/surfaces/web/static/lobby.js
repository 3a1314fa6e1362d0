// Before the deal: the invitation, the deck and joining.

import { rule } from "./card.js";
import { byId, classes, draw, emblem, h, paragraphs, picture, words } from "./dom.js";
import { rememberName } from "./remember.js";
import { controls, openSheet, toast } from "./replies.js";

export class Lobby {
  constructor({ send, press }) {
    this.press = press;
    rememberName(byId("join"));
    byId("join").onsubmit = (event) => {
      event.preventDefault();
      send({ type: "join", name: event.target.elements.name.value });
    };
    byId("link").onfocus = ({ target }) => target.select();
    byId("copy").onclick = copyLink;
  }

  show(screen) {
    const { table, roles, you } = screen;
    byId("join").hidden = !you.controls.may_join;
    byId("lobby").hidden = table.stage !== "lobby";
    const building = Object.keys(you.controls.deck).length > 0;
    const listed = Object.keys(roles).filter((id) => you.controls.deck[id] || table.deck[id]);
    const { buttons: [, setup = []], menus } = you.controls;
    draw(byId("setup-controls"), table.stage === "lobby" && controls({ buttons: [setup], menus }, this.press));
    draw(byId("deck"), table.stage === "lobby" && [
      h("h2", {}, words.deck),
      h("div", {}, paragraphs(table.notes)),
      h("p", { class: "muted" }, words[building ? "deck-build" : "deck-read"]),
      h("ul", { class: "tiles" }, listed.map((id) => this.#tile(id, screen))),
    ]);
  }

  /** The controls that wait in the menu. */
  seldom({ buttons }) {
    return { buttons: buttons.slice(2) };
  }

  #tile(id, screen) {
    const { name } = screen.roles[id];
    const copies = screen.table.deck[id] ?? 0;
    const action = screen.you.controls.deck[id];
    const fewer = screen.you.controls.fewer[id];
    const explain = () => openSheet(words.roles, rule(id, screen));
    return h("li", { "data-key": id },
      h("button", {
        class: classes("tile", !copies && "out"),
        "aria-label": `${name} ×${copies}`,
        onclick: action ? () => this.press({ action }) : explain,
      }, emblem(id), name, copies > 0 && h("span", { class: "pip" }, copies)),
      action && h("button", { class: "round about", "aria-label": `${words.rule}: ${name}`, onclick: explain }, picture("info")),
      fewer && h("button", {
        class: "round fewer",
        "aria-label": `${words["one-fewer"]}: ${name}`,
        onclick: () => this.press({ action: fewer }),
      }, picture("minus")));
  }
}

async function copyLink() {
  const link = byId("link");
  link.select();
  // Browsers offer the clipboard only over HTTPS, which a table on a home network lacks.
  const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) toast(words.copied);
}
