// In one room, a player with nothing to do at night gets a pretend prompt, which sends nothing.

import { words } from "./dom.js";

const REST = [5_000, 14_000];

export class Decoy {
  #round = 0;
  #resting = false;

  constructor(changed) {
    this.changed = changed;
  }

  /** It comes back now and then, as a real prompt may come at any time of the night. */
  rest() {
    this.#round++;
    this.#resting = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.#resting = false;
      this.changed();
    }, REST[0] + Math.random() * (REST[1] - REST[0]));
  }

  prompts(table) {
    if (this.#resting) return [];
    const living = table.seats.filter(({ dead }) => !dead).map(({ seat, label }) => [String(seat), label]);
    const labels = { ...Object.fromEntries(living), ...table.centre, pass: words["decoy-pass"] };
    return [{
      pretend: true,
      id: `decoy-${this.#round}`,
      lines: [[[words.decoy]]],
      choices: Object.keys(labels),
      labels,
      paired: [],
      picks: [],
      deadline: Infinity,
    }];
  }
}
