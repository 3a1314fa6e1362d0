// Turns open prompts into taps on the table and buttons beneath it.

import { h, paragraphs, words } from "./dom.js";

export class Prompts {
  #prompts = [];
  #places = new Set();
  #armed = null;
  #chosen = [];

  /** `answer(prompt, choices)` sends one; `changed()` asks for a redraw. */
  constructor({ answer, changed }) {
    Object.assign(this, { answer, changed });
  }

  update(table, prompts) {
    const before = this.#picking?.id;
    this.#places = new Set([...table.seats.map(({ seat }) => String(seat)), ...Object.keys(table.centre)]);
    this.#prompts = table.paused ? [] : prompts;
    // A slip of the finger must not take up an offer in place of answering a new prompt.
    if (this.#prompts.some((prompt) => prompt.deadline && !this.seen?.has(prompt.id) && this.#placesOf(prompt).length)) this.#armed = null;
    this.seen = new Set(prompts.map(({ id }) => id));
    if (this.#picking?.id !== before) this.#chosen = [];
  }

  /** The prompt that the table is waiting on this player for. */
  get due() {
    return this.#prompts.find((prompt) => prompt.deadline && !prompt.answer);
  }

  get timed() {
    return this.#prompts.find((prompt) => prompt.deadline);
  }

  get picker() {
    const prompt = this.#picking;
    return prompt && {
      open: this.#placesOf(prompt),
      chosen: this.#chosen.length ? this.#chosen : (prompt.answer ?? []),
      tap: (place) => this.#tap(prompt, place),
    };
  }

  /** The one prompt that taps on the table go to. */
  get #picking() {
    return this.#prompts.find(({ id }) => id === this.#armed)
      ?? this.#prompts.find((prompt) => prompt.deadline && this.#placesOf(prompt).length);
  }

  #placesOf = (prompt) => prompt.choices.filter((choice) => this.#places.has(choice));

  #complete = (prompt) => this.#chosen.length === (prompt.paired.includes(this.#chosen[0]) ? 2 : 1);

  #tap(prompt, place) {
    const pairs = prompt.paired.includes(place);
    const kept = this.#chosen.filter((other) => other !== place && pairs && prompt.paired.includes(other));
    this.#chosen = this.#chosen.includes(place) ? kept : [...kept.slice(-1), place];
    // An answer that can be changed goes at once. One that cannot waits to be confirmed.
    if (prompt.changeable && this.#complete(prompt)) this.#send(prompt, this.#chosen);
    else this.changed();
  }

  #send(prompt, choices) {
    this.#arm(null);
    this.answer(prompt, choices);
  }

  #arm(id) {
    [this.#armed, this.#chosen] = [id, []];
    this.changed();
  }

  /** The open prompts, with `extra` in the small print of each. Offers wait behind a button. */
  draw(extra) {
    const spelt = (prompt) => prompt === this.#picking || (prompt.deadline && !this.#placesOf(prompt).length);
    const folded = this.#prompts.filter((prompt) => !spelt(prompt));
    return [
      this.#prompts.filter(spelt).map((prompt) => this.#prompt(prompt, extra)),
      folded.length > 0 && h("div", { class: "row" }, folded.map(({ id, title }) =>
        h("button", { class: "offer", "data-key": id, onclick: () => this.#arm(id) }, `${title}…`))),
    ];
  }

  #prompt(prompt, extra) {
    const places = this.#placesOf(prompt);
    const others = prompt.choices.filter((choice) => !places.includes(choice));
    const confirm = places.length > 0 && !prompt.changeable;
    const complete = this.#complete(prompt);
    const how = prompt.changeable ? words[prompt.answer ? "may-change" : "tap"] : words["tap-and-confirm"];
    return h("div", { class: "prompt", "data-key": prompt.id, "data-kind": prompt.kind },
      h("div", { class: "small-print" },
        extra,
        paragraphs(prompt.lines),
        places.length > 0 && h("p", { class: "muted" }, how),
        h("ul", { class: "picks" }, prompt.picks.map(({ label }) => h("li", {}, label)))),
      h("div", { class: "row" },
        confirm && h("button", { class: "primary confirm", disabled: !complete, onclick: () => this.#send(prompt, this.#chosen) },
          picked(prompt, complete ? this.#chosen : [])),
        others.map((choice) => h("button", {
          class: prompt.choices.length === 1 ? "primary" : null,
          "data-choice": choice,
          "aria-pressed": prompt.changeable ? Boolean(prompt.answer?.includes(choice)) : null,
          onclick: () => this.#send(prompt, [choice]),
        }, prompt.labels[choice])),
        !prompt.deadline && h("button", { onclick: () => this.#arm(null) }, words["not-now"])));
  }
}

const picked = (prompt, choices) =>
  choices.length ? `✓ ${choices.map((choice) => prompt.labels[choice]).join(" + ")}` : words.confirm;
