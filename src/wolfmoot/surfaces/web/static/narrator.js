// Reads the public game aloud on a shared screen, with the browser's own voice.

import { byId, plain } from "./dom.js";

/** @import { Item, TableView } from "protocol" */

const UNSPOKEN = /#|\p{Extended_Pictographic}|\uFE0F/gu;

export class Narrator {
  #on = false;
  #heading = "";
  #turn = "";

  constructor() {
    const button = byId("narrate");
    button.hidden = !window.speechSynthesis;
    button.onclick = () => {
      this.#on = !this.#on;
      button.setAttribute("aria-pressed", String(this.#on));
      speechSynthesis.cancel();
      this.#say(this.#heading);
    };
  }

  /**
   * Reads new items aloud. Of the talk it reads only computer players', since people in the room speak for themselves.
   * @param {TableView} table
   * @param {Item[]} items
   */
  tell(table, items) {
    this.#heading = table.heading;
    for (const { seat, lines } of items) {
      const speaker = seat && table.seats[seat - 1];
      if (!speaker) this.#say(plain(lines));
      else if (speaker.computer) this.#say(`${speaker.name}: ${plain(lines)}`);
    }
    const turn = plain(table.turn?.lines ?? []);
    if (turn !== this.#turn) this.#say(turn);
    this.#turn = turn;
  }

  /** @param {string} text */
  #say(text) {
    if (!this.#on || !text) return;
    const utterance = new SpeechSynthesisUtterance(text.replace(UNSPOKEN, ""));
    utterance.lang = document.documentElement.lang;
    speechSynthesis.speak(utterance);
  }
}
