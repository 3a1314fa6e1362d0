// Turns open prompts into taps on the table and buttons beneath it.

import { h, paragraphs, words } from "./dom.js";

export class Prompts {
  #prompts = [];
  #places = new Set();
  #armed = null;
  #chosen = [];
  #discreet = false;
  #aloud = false;

  /** `answer(prompt, choices)` sends one; `changed()` asks for a redraw. */
  constructor({ answer, changed }) {
    Object.assign(this, { answer, changed });
  }

  /** When `discreet`, every prompt has the same shape: small print above one button. */
  update(table, prompts, discreet) {
    const before = this.#picking?.id;
    [this.#discreet, this.#aloud] = [discreet, table.in_person];
    this.#places = new Set([...table.seats.map(({ seat }) => String(seat)), ...Object.keys(table.centre)]);
    this.#prompts = table.paused ? [] : prompts;
    // A slip of the finger must not take up an offer in place of answering a new prompt.
    if (this.#prompts.some((prompt) => prompt.deadline && !this.seen?.has(prompt.id) && this.#placesOf(prompt).length)) this.#armed = null;
    if (!this.#prompts.some(({ id }) => id === this.#armed)) this.#armed = null;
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
      id: prompt.id,
      open: this.#placesOf(prompt),
      chosen: this.#chosen.length ? this.#chosen : (prompt.answer ?? []),
      tap: (place) => this.#tap(prompt, place),
    };
  }

  /** The one prompt that taps on the table go to. */
  get #picking() {
    return this.#prompts.find(({ id }) => id === this.#armed)
      ?? this.#prompts.find((prompt) => prompt.deadline && (this.#discreet || this.#placesOf(prompt).length));
  }

  #placesOf = (prompt) => prompt.choices.filter((choice) => this.#places.has(choice));

  #complete = (prompt) => this.#chosen.length === (prompt.paired.includes(this.#chosen[0]) ? 2 : 1);

  #atOnce = (prompt) => prompt.changeable && !this.#discreet;

  #tap(prompt, place) {
    const pairs = prompt.paired.includes(place);
    const kept = this.#chosen.filter((other) => other !== place && pairs && prompt.paired.includes(other));
    this.#chosen = this.#chosen.includes(place) ? kept : [...kept.slice(-1), place];
    // An answer that can be changed goes at once. One that cannot waits to be confirmed.
    if (this.#atOnce(prompt) && this.#complete(prompt)) this.#send(prompt, this.#chosen);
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

  /** The open prompts with `news` in their small print, else `idle`. */
  draw(idle, news) {
    return [
      !this.timed && !this.#armed && h("div", { class: "prompt" },
        h("div", { class: "small-print" }, idle),
        h("div", { class: "row" }, this.#discreet && this.#confirm(null))),
      this.#prompts.filter(this.#spelt).map((prompt) => this.#prompt(prompt, news)),
    ];
  }

  /** The other prompts, each behind a button. */
  offers(opened) {
    return h("div", { class: "row" }, this.#prompts.filter((prompt) => !this.#spelt(prompt)).map(({ id, title }) => {
      const onclick = () => {
        opened?.();
        this.#arm(id);
      };
      return h("button", { class: "offer", "data-key": id, onclick }, `${title}…`);
    }));
  }

  #spelt = (prompt) => prompt === this.#picking || (prompt.deadline && !this.#placesOf(prompt).length);

  #prompt(prompt, news) {
    const places = this.#placesOf(prompt);
    const others = prompt.choices.filter((choice) => !places.includes(choice)).map((choice) => this.#word(prompt, choice));
    const ready = prompt === this.#picking && this.#complete(prompt);
    return h("div", { class: "prompt", "data-key": prompt.id, "data-kind": prompt.kind },
      h("div", { class: "small-print" },
        news,
        paragraphs(prompt.lines),
        h("p", { class: "muted" }, this.#how(prompt, places)),
        h("ul", { class: "picks" }, prompt.picks.map(({ label }) => h("li", {}, label))),
        this.#discreet && others),
      h("div", { class: "row" }, this.#discreet ? this.#confirm(ready && prompt) : [
        others,
        !prompt.deadline && h("button", { onclick: () => this.#arm(null) }, words["not-now"]),
        ready && this.#confirm(prompt),
      ]));
  }

  #how(prompt, places) {
    if (!places.length) return prompt.choices.join() === "done" && !this.#aloud && words.speak;
    if (!this.#atOnce(prompt)) return words["tap-and-confirm"];
    return words[prompt.answer ? "may-change" : "tap"];
  }

  /** A choice that is no place on the table. */
  #word(prompt, choice) {
    const pressed = this.#discreet ? this.picker.chosen.includes(choice) : Boolean(prompt.answer?.includes(choice));
    return h("button", {
      class: prompt.choices.length === 1 ? "primary" : null,
      "data-choice": choice,
      "aria-pressed": prompt.changeable || this.#discreet ? pressed : null,
      onclick: () => (this.#discreet ? this.#tap(prompt, choice) : this.#send(prompt, [choice])),
    }, prompt.labels[choice]);
  }

  #confirm(prompt) {
    const text = prompt ? `✓ ${this.#chosen.map((choice) => prompt.labels[choice]).join(" + ")}` : words.confirm;
    return h("button", { class: "primary confirm", disabled: !prompt, onclick: () => this.#send(prompt, this.#chosen) }, text);
  }
}
