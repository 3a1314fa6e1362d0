// Turns open prompts into taps on the table and buttons beneath it.

import { h, paragraphs, words } from "./dom.js";

/** @import { PromptView, TableView } from "protocol" */
/** @import { Child } from "./dom.js" */
/** @import { Picker } from "./table.js" */

/** @typedef {Omit<PromptView, "kind"> & { kind?: string, pretend?: boolean }} Prompt The server's, or a decoy. */

export class Prompts {
  /** @type {Prompt[]} */
  #prompts = [];
  /** @type {Set<string>} */
  #places = new Set();
  /**
   * The id of the offer, a prompt with no deadline, that the player has opened.
   * @type {string | null}
   */
  #openedOffer = null;
  /** @type {string[]} */
  #chosen = [];
  /** @type {Set<string>} */
  #seen = new Set();
  #discreet = false;
  #inPerson = false;

  /**
   * @param {object} actions
   * @param {(prompt: Prompt, choices: string[]) => void} actions.answer Sends an answer.
   * @param {() => void} actions.changed Asks for a redraw.
   */
  constructor({ answer, changed }) {
    this.answer = answer;
    this.changed = changed;
  }

  /**
   * Takes the prompts that are now open.
   * @param {TableView} table
   * @param {Prompt[]} prompts
   * @param {boolean} discreet Gives every prompt one shape, small print above one button, so a glance tells nothing.
   */
  update(table, prompts, discreet) {
    const before = this.#picking?.id;
    [this.#discreet, this.#inPerson] = [discreet, table.in_person];
    this.#places = new Set([...table.seats.map(({ seat }) => String(seat)), ...Object.keys(table.centre)]);
    this.#prompts = table.paused ? [] : prompts;
    // A new prompt closes an open offer, so that a tap meant for the prompt does not accept the offer.
    if (this.#prompts.some((prompt) => prompt.deadline && !this.#seen.has(prompt.id) && this.#placesOf(prompt).length))
      this.#openedOffer = null;
    if (!this.#prompts.some(({ id }) => id === this.#openedOffer)) this.#openedOffer = null;
    this.#seen = new Set(prompts.map(({ id }) => id));
    if (this.#picking?.id !== before) this.#chosen = [];
  }

  /** The prompt that the table is waiting on this player for. */
  get due() {
    return this.#prompts.find((prompt) => prompt.deadline && !prompt.answer);
  }

  get timed() {
    return this.#prompts.find((prompt) => prompt.deadline);
  }

  /** @returns {Picker | undefined} */
  get picker() {
    const prompt = this.#picking;
    return (
      prompt && {
        id: prompt.id,
        open: this.#placesOf(prompt),
        chosen: this.#chosen.length ? this.#chosen : (prompt.answer ?? []),
        tap: (place) => this.#tap(prompt, place),
      }
    );
  }

  /** The one prompt that taps on the table go to. */
  get #picking() {
    return (
      this.#prompts.find(({ id }) => id === this.#openedOffer) ??
      this.#prompts.find((prompt) => prompt.deadline && (this.#discreet || this.#placesOf(prompt).length))
    );
  }

  /** @param {Prompt} prompt */
  #placesOf = (prompt) => prompt.choices.filter((choice) => this.#places.has(choice));

  /** @param {Prompt} prompt */
  #complete = (prompt) => this.#chosen.length === (prompt.paired.includes(this.#chosen[0]) ? 2 : 1);

  /** @param {Prompt} prompt */
  #sendsAtOnce = (prompt) => prompt.changeable && !this.#discreet;

  /**
   * @param {Prompt} prompt
   * @param {string} place
   */
  #tap(prompt, place) {
    const pairs = prompt.paired.includes(place);
    const kept = this.#chosen.filter((other) => other !== place && pairs && prompt.paired.includes(other));
    this.#chosen = this.#chosen.includes(place) ? kept : [...kept.slice(-1), place];
    // An answer that can be changed goes at once. One that cannot waits to be confirmed.
    if (this.#sendsAtOnce(prompt) && this.#complete(prompt)) this.#send(prompt, this.#chosen);
    else this.changed();
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} choices
   */
  #send(prompt, choices) {
    this.#openOffer(null);
    this.answer(prompt, choices);
  }

  /** @param {string | null} id */
  #openOffer(id) {
    [this.#openedOffer, this.#chosen] = [id, []];
    this.changed();
  }

  /**
   * Draws the open prompts.
   * @param {Child} idle Is drawn when there is no prompt to answer.
   * @param {Child} news Goes in each prompt's small print.
   */
  draw(idle, news) {
    return [
      !this.timed &&
        !this.#openedOffer &&
        h(
          "div",
          { class: "prompt" },
          h("div", { class: "small-print" }, idle),
          h("div", { class: "row" }, this.#discreet && this.#confirm(null)),
        ),
      this.#prompts.filter(this.#shownInFull).map((prompt) => this.#prompt(prompt, news)),
    ];
  }

  /**
   * Draws a button for each prompt that is not shown in full.
   * @param {() => void} [opened] Is called when one is pressed.
   */
  offers(opened) {
    return h(
      "div",
      { class: "row" },
      this.#prompts
        .filter((prompt) => !this.#shownInFull(prompt))
        .map(({ id, title }) => {
          const onclick = () => {
            opened?.();
            this.#openOffer(id);
          };
          return h("button", { class: "offer", "data-key": id, onclick }, `${title}…`);
        }),
    );
  }

  /** @param {Prompt} prompt */
  #shownInFull = (prompt) => prompt === this.#picking || (prompt.deadline && !this.#placesOf(prompt).length);

  /**
   * @param {Prompt} prompt
   * @param {Child} news
   */
  #prompt(prompt, news) {
    const places = this.#placesOf(prompt);
    const others = prompt.choices
      .filter((choice) => !places.includes(choice))
      .map((choice) => this.#choiceButton(prompt, choice));
    const ready = prompt === this.#picking && this.#complete(prompt);
    return h(
      "div",
      { class: "prompt", "data-key": prompt.id, "data-kind": prompt.kind },
      h(
        "div",
        { class: "small-print" },
        news,
        paragraphs(prompt.lines),
        h("p", { class: "muted" }, this.#instructions(prompt, places)),
        h(
          "ul",
          { class: "picks" },
          prompt.picks.map(({ label }) => h("li", {}, label)),
        ),
        this.#discreet && others,
      ),
      h(
        "div",
        { class: "row" },
        this.#discreet
          ? this.#confirm(ready ? prompt : null)
          : [
              others,
              !prompt.deadline && h("button", { onclick: () => this.#openOffer(null) }, words["not-now"]),
              ready && this.#confirm(prompt),
            ],
      ),
    );
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} places
   */
  #instructions(prompt, places) {
    if (!places.length) return prompt.choices.join() === "done" && !this.#inPerson && words.speak;
    if (!this.#sendsAtOnce(prompt)) return words["tap-and-confirm"];
    return words[prompt.answer ? "may-change" : "tap"];
  }

  /**
   * Draws the button for a choice that is not a place on the table.
   * @param {Prompt} prompt
   * @param {string} choice
   */
  #choiceButton(prompt, choice) {
    const pressed = this.#discreet ? this.picker?.chosen.includes(choice) : prompt.answer?.includes(choice);
    return h(
      "button",
      {
        class: prompt.choices.length === 1 ? "primary" : null,
        "data-choice": choice,
        "aria-pressed": prompt.changeable || this.#discreet ? Boolean(pressed) : null,
        onclick: () => (this.#discreet ? this.#tap(prompt, choice) : this.#send(prompt, [choice])),
      },
      prompt.labels[choice],
    );
  }

  /**
   * Draws the button that sends what is chosen. With no prompt it is disabled.
   * @param {Prompt | null} prompt
   */
  #confirm(prompt) {
    const text = prompt ? `✓ ${this.#chosen.map((choice) => prompt.labels[choice]).join(" + ")}` : words.confirm;
    return h(
      "button",
      { class: "primary confirm", disabled: !prompt, onclick: () => prompt && this.#send(prompt, this.#chosen) },
      text,
    );
  }
}
