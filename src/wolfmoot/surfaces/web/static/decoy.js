// Makes a pretend prompt, which sends nothing, for a player with nothing to do at night.
// In one room, a phone that stayed idle would show that its player has no night action.

import { words } from "./dom.js";

/** @import { TableView } from "protocol" */
/** @import { Prompt } from "./prompts.js" */

const REST = [5_000, 14_000];

export class Decoy {
  #round = 0;
  #resting = false;
  /** @type {number | undefined} */
  #timer;

  /** @param {() => void} changed Asks for a redraw. */
  constructor(changed) {
    this.changed = changed;
  }

  /** Hides the prompt for a random while. It comes back, since a real one may come at any time of the night. */
  rest() {
    this.#round++;
    this.#resting = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.#resting = false;
        this.changed();
      },
      REST[0] + Math.random() * (REST[1] - REST[0]),
    );
  }

  /**
   * @param {TableView} table
   * @returns {Prompt[]}
   */
  prompts(table) {
    if (this.#resting) return [];
    const living = table.seats.filter(({ dead }) => !dead).map(({ seat, label }) => [String(seat), label]);
    const labels = { ...Object.fromEntries(living), ...table.centre, pass: words["decoy-pass"] };
    return [
      {
        pretend: true,
        id: `decoy-${this.#round}`,
        title: "",
        lines: [[[words.decoy]]],
        choices: Object.keys(labels),
        labels,
        paired: [],
        picks: [],
        deadline: Infinity,
        seconds: null,
        changeable: false,
        answer: null,
      },
    ];
  }
}
