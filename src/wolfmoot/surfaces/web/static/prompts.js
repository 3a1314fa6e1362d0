// Turns the open prompt into taps on the table and one row of buttons.

import { classes, h, paragraphs, words } from "./dom.js";

/** @import { PromptView, TableView } from "protocol" */
/** @import { Child } from "./dom.js" */
/** @import { Picker } from "./table.js" */

/** @typedef {(prompt: PromptView, choices: string[]) => Promise<boolean>} Answer Sends one. True if it was taken. */

/** Whether a choice is a seat or a centre card. */
export const isPlace = (/** @type {string} */ choice) => /^c?\d+$/.test(choice);

/**
 * Gives what is chosen after one more tap. Of paired choices it keeps the last two, and a second tap takes one back.
 * @param {string[]} paired
 * @param {string[]} chosen
 * @param {string} choice
 */
export function choose(paired, chosen, choice) {
  if (!paired.includes(choice)) return [choice];
  const kept = chosen.filter((other) => other !== choice && paired.includes(other));
  return chosen.includes(choice) ? kept : [...kept.slice(-1), choice];
}

/** @type {(prompt: PromptView, chosen: string[]) => boolean} */
export const isComplete = ({ paired }, chosen) => chosen.length === (paired.includes(chosen[0]) ? 2 : 1);

/** @type {(labels: Record<string, string>, chosen: string[]) => string} */
export const named = (labels, chosen) => chosen.map((choice) => labels[choice]).join(" + ");

/**
 * Says which taps answer a prompt that has places among its choices.
 * @param {PromptView} prompt
 */
export function howToTap({ choices, paired }) {
  return words[choices.filter(isPlace).every((place) => paired.includes(place)) ? "tap-two" : "tap-and-confirm"];
}

export class Prompts {
  /** @type {PromptView[]} */
  #prompts = [];
  /**
   * The id of what the player has opened: an offer, which is a prompt with no deadline, or a prompt's act.
   * @type {string | null}
   */
  #opened = null;
  /**
   * The id of the prompt that the player has turned to, of several that are timed.
   * @type {string | null}
   */
  #turnedTo = null;
  /** @type {string[]} */
  #chosen = [];
  /** The key of the advice on how to make a speech, if any is needed. */
  #howToSpeak = "";

  /**
   * @param {object} actions
   * @param {Answer} actions.answer
   * @param {() => void} actions.changed Asks for a redraw.
   */
  constructor({ answer, changed }) {
    this.answer = answer;
    this.changed = changed;
  }

  /**
   * Takes the prompts that are now open.
   * @param {TableView} table
   * @param {PromptView[]} prompts
   */
  update(table, prompts) {
    const [shown, timed] = [this.#shown?.id, this.timed?.id];
    this.#howToSpeak = table.seats.some(({ computer }) => computer) ? "speak-typed" : table.in_person ? "" : "speak";
    this.#prompts = table.paused ? [] : prompts;
    // A new prompt closes an open offer, so that a tap meant for the prompt does not accept the offer.
    const interrupted = this.timed && this.timed.id !== timed;
    if (interrupted || !this.#prompts.some(({ id }) => id === this.#opened)) this.#opened = null;
    if (this.#shown?.id !== shown) this.#chosen = [];
  }

  /** The prompt that the table is waiting on this player for. */
  get due() {
    return this.#prompts.find((prompt) => prompt.deadline && !prompt.answer);
  }

  get timed() {
    const timed = this.#prompts.filter(({ deadline }) => deadline);
    return timed.find(({ id }) => id === this.#turnedTo) ?? this.due ?? timed[0];
  }

  /** @returns {Picker | undefined} */
  get picker() {
    const prompt = this.#shown;
    const open = prompt?.choices.filter(isPlace) ?? [];
    if (!prompt || !open.length || (prompt.act && !this.#opened)) return undefined;
    return {
      open,
      chosen: this.#chosen.length ? this.#chosen : (prompt.answer ?? []),
      tap: (place) => {
        this.#chosen = choose(prompt.paired, this.#chosen, place);
        // An answer that can be changed goes at once. One that cannot waits to be confirmed.
        if (prompt.changeable && isComplete(prompt, this.#chosen)) this.#send(prompt, this.#chosen);
        else this.changed();
      },
    };
  }

  get #shown() {
    return this.#prompts.find(({ id }) => id === this.#opened) ?? this.timed;
  }

  /**
   * @param {PromptView} prompt
   * @param {string[]} choices
   */
  async #send(prompt, choices) {
    await this.answer(prompt, choices);
    const turned = this.#turnedTo === prompt.id;
    if (turned) this.#turnedTo = null;
    if (turned || this.#opened === prompt.id || this.#chosen === choices) this.#open(null);
  }

  /** @param {string | null} id */
  #open(id) {
    [this.#opened, this.#chosen] = [id, []];
    this.changed();
  }

  /**
   * Draws the prompt's text, and under it the buttons. The button that closes an offer lies where it was opened,
   * and the one that accepts it has a row of its own under the text, where no button was before.
   * @param {Child} idle The text for when there is no prompt to answer.
   * @param {Child} idleButtons
   * @param {Child} onward The end of the row, which is kept for the button that skips to the next speaker.
   */
  draw(idle, idleButtons, onward) {
    const prompt = this.#shown;
    const offered = prompt && !prompt.deadline;
    const close = h("button", { class: "offer", onclick: () => this.#open(null) }, words[offered ? "not-now" : "back"]);
    const buttons = offered ? close : prompt ? this.#buttons(prompt, close) : idleButtons;
    const offers = this.#prompts
      .filter(({ deadline }) => !deadline)
      .map(({ id, title }) => {
        const look = classes("offer", id === this.#opened && "opened");
        return h("button", { class: look, "data-key": id, onclick: () => this.#open(id) }, `${title}…`);
      });
    // Several offers get a row of their own. An open one leaves its place empty, so that nothing takes it.
    const apart = offers.length > 1;
    const inRow = !apart && !this.#opened && offers;
    return h(
      "div",
      { class: "prompt", "data-key": prompt?.id, "data-kind": prompt?.kind },
      this.#tabs(),
      h("div", { class: "ask" }, prompt ? this.#text(prompt) : idle),
      offered && h("div", { class: "accept" }, this.#buttons(prompt, null)),
      apart && h("div", { class: "row offers" }, offers),
      // An act's buttons need the whole row, so they are reversed: it then ends with one that sends nothing.
      h("div", { class: classes("row", prompt?.act && "reversed") }, inRow, buttons, !prompt?.act && onward),
    );
  }

  /** Draws a button for each timed prompt, if there are several, as for a wolf with a power of his own. */
  #tabs() {
    const timed = this.#prompts.filter(({ deadline }) => deadline);
    /** @param {PromptView} prompt */
    const tab = ({ id, title, answer }) => {
      const onclick = () => {
        this.#turnedTo = id;
        this.#open(null);
      };
      return h("button", { "aria-pressed": id === this.timed?.id, onclick }, answer && "✓ ", title);
    };
    return timed.length > 1 && h("div", { class: "row tabs" }, timed.map(tab));
  }

  /** @param {PromptView} prompt */
  #text(prompt) {
    if (prompt.act && this.#opened) return h("p", {}, prompt.act.ask);
    const answer = prompt.answer && named(prompt.labels, prompt.answer);
    const how = this.picker
      ? prompt.changeable
        ? words.tap
        : howToTap(prompt)
      : prompt.kind !== "discuss" && prompt.choices.join() === "done" && words[this.#howToSpeak];
    return [
      paragraphs(prompt.lines),
      answer
        ? h("p", { class: "choice" }, `${words["your-choice"]} `, h("b", {}, h("bdi", {}, answer)))
        : how && h("p", { class: "muted" }, how),
    ];
  }

  /**
   * @param {PromptView} prompt
   * @param {Child} close
   */
  #buttons(prompt, close) {
    const { id, act, choices, changeable } = prompt;
    if (act && this.#opened) return [close, this.#confirm(prompt)];
    const [others, pass] = [choices.filter((one) => !isPlace(one) && one !== "pass"), choices.includes("pass")];
    return [
      act && h("button", { class: "danger act", onclick: () => this.#open(id) }, act.label),
      [...(pass ? ["pass"] : []), ...others].map((choice) => this.#choiceButton(prompt, choice)),
      this.picker && !changeable && this.#confirm(prompt),
    ];
  }

  /**
   * Draws the button for a choice that is not a place on the table.
   * @param {PromptView} prompt
   * @param {string} choice
   */
  #choiceButton(prompt, choice) {
    return h(
      "button",
      {
        class: prompt.choices.length === 1 || (prompt.act && choice !== "pass") ? "primary" : null,
        "data-choice": choice,
        "aria-pressed": prompt.changeable ? Boolean(prompt.answer?.includes(choice)) : null,
        onclick: () => this.#send(prompt, [choice]),
      },
      prompt.labels[choice],
    );
  }

  /**
   * Draws the button that sends what is chosen. It is there from the start, so that its neighbours never move.
   * @param {PromptView} prompt
   */
  #confirm(prompt) {
    const ready = isComplete(prompt, this.#chosen);
    return h(
      "button",
      {
        class: `confirm ${prompt.act ? "danger" : "primary"}`,
        disabled: !ready,
        onclick: () => this.#send(prompt, this.#chosen),
      },
      h("span", {}, ready ? `✓ ${named(prompt.labels, this.#chosen)}` : words.confirm),
    );
  }
}
