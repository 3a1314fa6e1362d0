// Runs the screen for acting in secret while others are in the room.
//
// What it shows with nothing held follows from the player's taps alone, never from their role. The question shows only
// while its button is held. Someone with nothing to do reads a pretend one, which takes the same taps and sends nothing.
// Taps answer only the question that was last read, so one that arrives later cannot be answered by accident.

import { countdown, serverTime } from "./clock.js";
import { byId, draw, smallPrint, words } from "./dom.js";
import { whileHeld } from "./hold.js";
import { choose, isComplete, isPlace, named } from "./prompts.js";

/** @import { Line, PromptView } from "protocol" */
/** @import { PageState } from "./main.js" */
/** @import { Answer } from "./prompts.js" */
/** @import { Picker } from "./table.js" */

/** @typedef {{ prompt: PromptView | undefined, decoy: string, deadline: number, chosen: string[], acting: boolean }} Reading */

/** Milliseconds without a touch before everyone is asked to read again, since a real question can come at any time. */
const READ_AGAIN_AFTER = 8_000;
const PRETEND_SECONDS = [25, 55];
/** What the pretend questions ask for. The common taps are listed more often. */
const DECOYS = {
  plain: ["seat", "seat", "seat", "a", "b", "pass"],
  withCentre: ["seat", "seat", "two", "centre", "a"],
};

export class DiscreetScreen {
  /** @type {PageState | undefined} */
  #state;
  /** @type {PromptView | undefined} */
  #open;
  /** @type {Reading | null} */
  #reading = null;
  /** @type {"read" | "answer" | "chosen" | "wait"} */
  #step = "read";
  #held = false;
  /** The id of a prompt whose answer was incomplete or refused. */
  #notTaken = "";
  /** @type {number | undefined} */
  #timer;
  #letGo;

  /**
   * @param {object} actions
   * @param {Answer} actions.answer
   * @param {() => void} actions.confirmed Is called after every Confirm, real or pretend.
   * @param {() => void} actions.changed Asks for a redraw.
   */
  constructor({ answer, confirmed, changed }) {
    this.changed = changed;
    this.#letGo = whileHeld(byId("peek"), (held) => this.#hold(held));
    for (const key of ["a", "b", "pass"]) byId(`key-${key}`).onclick = () => this.#tap(key);
    byId("key-confirm").onclick = () => {
      if (this.#reading) this.#confirm(this.#reading, answer);
      confirmed();
    };
  }

  /** @returns {Picker} */
  get picker() {
    return { open: Object.keys(this.#places), chosen: [], blind: true, tap: (place) => this.#tap(place) };
  }

  /**
   * @param {PageState} state
   * @param {PromptView[] | null} prompts Null puts the screen away.
   * @param {Line[]} news What the player has been told in private since nightfall.
   */
  show(state, prompts, news) {
    this.#state = state;
    this.#open = prompts?.find(({ answer }) => !answer) ?? prompts?.[0];
    byId("discreet").hidden = !prompts;
    if (!prompts) {
      this.#letGo();
      clearTimeout(this.#timer);
      [this.#reading, this.#step] = [null, "read"];
    }
    byId("instruction").textContent = words[`step-${this.#step}`];
    byId("discreet").dataset.step = this.#step;
    const print = byId("whisper");
    print.hidden = !this.#held;
    print.dataset.kind = (this.#held && this.#reading?.prompt?.kind) || "";
    draw(print, this.#held && this.#reading && this.#smallPrint(this.#reading, state, news));
  }

  /** Every seat and centre card, with its label. */
  get #places() {
    const { seats = [], centre = {} } = this.#state?.table ?? {};
    return { ...Object.fromEntries(seats.map(({ seat, label }) => [String(seat), label])), ...centre };
  }

  /** @param {boolean} held */
  #hold(held) {
    this.#held = held;
    if (held && (!this.#reading || this.#reading.prompt?.id !== this.#open?.id)) {
      const decoys = DECOYS[Object.keys(this.#state?.table.centre ?? {}).length ? "withCentre" : "plain"];
      const [least, most] = PRETEND_SECONDS;
      this.#reading = {
        prompt: this.#open,
        decoy: decoys[Math.floor(Math.random() * decoys.length)],
        deadline: serverTime() + least + Math.random() * (most - least),
        chosen: [],
        acting: false,
      };
    }
    this.#goTo("answer");
  }

  /** @param {string} key A place, a letter or `pass`. */
  #tap(key) {
    const reading = this.#reading;
    if (!reading) return this.#goTo("read");
    const { prompt } = reading;
    const choice = (prompt && letters(prompt)[key]) || key;
    if (!prompt) reading.chosen = [...reading.chosen.slice(-1), key];
    else if (prompt.act && key === "b") Object.assign(reading, { acting: true, chosen: [] });
    else if (!isPlace(key)) Object.assign(reading, { acting: false, chosen: [choice] });
    // A seat counts as an act's target only after the act's own letter.
    else if (!prompt.act || reading.acting) reading.chosen = choose(prompt.paired, reading.chosen, key);
    this.#goTo("chosen");
  }

  /**
   * @param {Reading} reading
   * @param {Answer} answer
   */
  async #confirm({ prompt, chosen }, answer) {
    this.#reading = null;
    this.#goTo("wait");
    const declined = !prompt?.deadline && chosen.every((choice) => choice === "pass");
    if (!prompt || declined || (prompt.answer && !chosen.length)) return;
    // Whatever was tapped, a question that leaves no choice gets its one answer.
    const choices = prompt.deadline && prompt.choices.length === 1 ? prompt.choices : chosen;
    const lawful = isComplete(prompt, choices) && choices.every((choice) => prompt.choices.includes(choice));
    this.#notTaken = lawful && (await answer(prompt, choices)) ? "" : prompt.id;
  }

  /** @param {"read" | "answer" | "chosen" | "wait"} step */
  #goTo(step) {
    this.#step = step;
    clearTimeout(this.#timer);
    if (step !== "read") this.#timer = setTimeout(() => this.#goTo("read"), READ_AGAIN_AFTER);
    queueMicrotask(this.changed);
  }

  /**
   * @param {Reading} reading
   * @param {PageState} state
   * @param {Line[]} news
   */
  #smallPrint({ prompt, decoy, deadline, chosen, acting }, { roles, you }, news) {
    const role = roles[you.role ?? ""];
    const heading = smallPrint(`${role.name} · ${role.team}`, news);
    const open = this.#open;
    if (prompt?.id !== open?.id) return [heading, smallPrint(words["read-again"])];
    const labels = { ...this.#places, a: "A", b: "B", pass: words.pass, ...open?.labels };
    const choice = named(labels, chosen.length ? chosen : (open?.answer ?? [])) || (acting && open?.act?.label);
    return [
      heading,
      open
        ? smallPrint(
            open.id === this.#notTaken && words["not-taken"],
            open.lines,
            ...keys(open),
            open.picks.map(({ label }) => label).join(" · "),
          )
        : smallPrint(words.decoy, words[`decoy-${decoy}`]),
      smallPrint(`${words["your-choice"]} ${choice || words["no-choice"]}`),
      countdown({ deadline: open?.deadline ?? deadline, seconds: null }),
      smallPrint(you.goal.slice(0, 1), role.about.slice(-1)),
    ];
  }
}

/**
 * Gives a letter to each choice that is a word, since the word itself would name the role.
 * @param {PromptView} prompt
 * @returns {Record<string, string | undefined>}
 */
function letters({ choices }) {
  const [a, b] = choices.filter((choice) => !isPlace(choice) && choice !== "pass");
  return { a, b };
}

/**
 * Says which taps give which answer.
 * @param {PromptView} prompt
 */
function keys(prompt) {
  const { act, choices, labels } = prompt;
  return [
    ...Object.entries(letters(prompt)).map(([key, choice]) => choice && `${key.toUpperCase()} = ${labels[choice]}`),
    act ? `B, ${words["then-seat"]} = ${act.label}` : choices.some(isPlace) && words["tap-and-confirm"],
    choices.includes("pass") && labels.pass !== words.pass && `${words.pass} = ${labels.pass}`,
  ];
}
