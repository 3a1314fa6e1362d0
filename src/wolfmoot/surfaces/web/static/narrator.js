// Reads the public game aloud on a shared screen, with the browser's own voice.

import { bare, byId, plain, words } from "./dom.js";

/** @import { Item, TableView } from "protocol" */

export class Narrator {
  #on = false;
  /** @type {TableView | undefined} */
  #table;

  constructor() {
    const button = byId("narrate");
    button.hidden = !window.speechSynthesis;
    button.onclick = () => {
      this.#on = !this.#on;
      button.setAttribute("aria-pressed", String(this.#on));
      speechSynthesis.cancel();
      this.#say(this.#table?.heading);
      if (this.#table?.in_person && this.#table.dark) this.#say(words["room-night"]);
    };
  }

  /**
   * Reads new items aloud. Of the talk it reads only computer players', since people in the room speak for themselves.
   * @param {TableView} table
   * @param {Item[]} items
   */
  tell(table, items) {
    const before = this.#table;
    this.#table = table;
    if (before && dawnInOneRoom(before, table)) this.#say(words["room-dawn"]);
    for (const { seat, lines, event } of items) {
      const speaker = seat && table.seats[seat - 1];
      if (!speaker) this.#say(plain(lines));
      else if (speaker.computer) this.#say(`${speaker.name}: ${plain(lines)}`);
      if (event?.kind === "ended") this.#say(reason(table));
    }
    const [turn, earlier] = [table, before].map((one) => plain(one?.turn?.lines ?? []));
    if (turn !== earlier) this.#say(turn);
  }

  /** @param {string | undefined} text */
  #say(text) {
    if (!this.#on || !text) return;
    const utterance = new SpeechSynthesisUtterance(bare(text).replaceAll("#", ""));
    utterance.lang = document.documentElement.lang;
    speechSynthesis.speak(utterance);
  }
}

/** @type {(before: TableView, now: TableView) => boolean} */
export const dawnInOneRoom = (before, now) => now.in_person && now.stage === "playing" && before.dark && !now.dark;

/**
 * Gives why the game ended as it did, which is the ending's first paragraph.
 * @param {TableView} table
 */
function reason({ ending }) {
  const lines = ending?.lines ?? [];
  const blank = lines.findIndex((line) => !plain([line]));
  return plain(blank < 0 ? lines : lines.slice(0, blank));
}
