// Runs the screen for acting in secret while others are in the room.
//
// What it shows with nothing held follows from the player's taps alone, never from their role. The question shows only
// while its button is held. Someone with nothing to do reads a pretend one, which takes the same taps and sends nothing.
// Taps answer only the question that was last read, so one that arrives later cannot be answered by accident.
// After every Confirm everyone is told to hold again, since only the held text may say whether the answer was taken.

import { countdown, serverTime } from "./clock.js";
import { bare, byId, draw, h, shrinkToFit, smallPrint, words } from "./dom.js";
import { whileHeld } from "./hold.js";
import { choose, howToTap, isComplete, isPlace, named } from "./prompts.js";

/** @import { Line, PromptView } from "protocol" */
/** @import { PageState } from "./main.js" */
/** @import { Answer } from "./prompts.js" */
/** @import { Picker } from "./table.js" */

/** @typedef {"read" | "too-brief" | "answer" | "chosen" | "check" | "checked" | "again"} Step */

/**
 * @typedef {object} Reading A question as it was read, and the taps since.
 * @property {PromptView | undefined} prompt
 * @property {string} decoy
 * @property {number} deadline
 * @property {string[]} chosen
 * @property {boolean} acting
 * @property {boolean} [stray] Whether a seat was tapped without the letter that it needs.
 */

/** Milliseconds without a touch before everyone is asked to read again, since a real question can come at any time. */
const READ_AGAIN_AFTER = 8_000;
const PRETEND_SECONDS = [25, 55];
/** How often a check brings a pretend question at once, so that choosing again does not point to a real one. */
const PRETEND_AGAIN = 1 / 3;
/** What the pretend questions ask for. The common taps are listed more often. */
const DECOYS = {
  plain: ["seat", "seat", "seat", "two", "a", "b", "pass"],
  withCentre: ["seat", "seat", "two", "centre", "a"],
};

export class DiscreetScreen {
  /** @type {PageState | undefined} */
  #state;
  /** @type {PromptView | undefined} */
  #open;
  /** @type {Reading | null} */
  #reading = null;
  /** @type {Step} */
  #step = "read";
  #held = false;
  /** What became of the last Confirm. `retry` is the id of its prompt, if the answer was not taken. */
  #receipt = { text: "", retry: "" };
  #unchecked = false;
  /**
   * What had been read before this hold, which a quick tap goes back to.
   * @type {Reading | null}
   */
  #readBefore = null;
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
    this.#letGo = whileHeld(byId("peek"), (held, brief) => this.#hold(held, brief));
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
      [this.#reading, this.#step, this.#unchecked] = [null, "read", false];
    }
    byId("instruction").textContent = words[`step-${this.#step}`];
    byId("discreet").dataset.step = this.#step;
    const print = byId("whisper");
    print.hidden = !this.#held;
    print.dataset.kind = (this.#held && this.#reading?.prompt?.kind) || "";
    draw(print, this.#held && this.#reading && this.#smallPrint(this.#reading, state, news));
    if (this.#held) shrinkToFit(print);
  }

  /** Every seat and centre card, with its label. */
  get #places() {
    const { seats = [], centre = {} } = this.#state?.table ?? {};
    return { ...Object.fromEntries(seats.map(({ seat, label }) => [String(seat), label])), ...centre };
  }

  /**
   * @param {boolean} held
   * @param {boolean} brief
   */
  #hold(held, brief) {
    this.#held = held;
    if (brief) {
      this.#reading = this.#readBefore;
      return this.#goTo("too-brief");
    }
    if (held) {
      this.#readBefore = this.#reading;
      const current = this.#reading && this.#reading.prompt?.id === this.#open?.id;
      // Someone who was told to rest is given a pretend question when everyone is asked to read again.
      const rested = this.#reading?.decoy === "rest" && !this.#open && this.#step !== "checked";
      if (!current || rested) this.#reading = this.#newReading();
    } else this.#unchecked = false;
    const checking = this.#unchecked || this.#step === "checked";
    this.#goTo(checking ? "checked" : "answer");
  }

  /** @returns {Reading} */
  #newReading() {
    const decoys = DECOYS[Object.keys(this.#state?.table.centre ?? {}).length ? "withCentre" : "plain"];
    const [least, most] = PRETEND_SECONDS;
    const rest = this.#unchecked && Math.random() > PRETEND_AGAIN;
    return {
      prompt: this.#open,
      decoy: rest ? "rest" : decoys[Math.floor(Math.random() * decoys.length)],
      deadline: serverTime() + least + Math.random() * (most - least),
      chosen: [],
      acting: false,
    };
  }

  /** @param {string} key A place, a letter or `pass`. */
  #tap(key) {
    const reading = this.#reading;
    if (!reading) return this.#goTo(this.#unchecked ? "check" : "read");
    const { prompt } = reading;
    const choice = (prompt && letters(prompt)[key]) || key;
    if (!prompt) reading.chosen = [...reading.chosen.slice(-1), key];
    else if (prompt.act && key === "b") Object.assign(reading, { acting: true, chosen: [] });
    else if (!isPlace(key)) Object.assign(reading, { acting: false, chosen: [choice] });
    // A seat counts as an act's target only after the act's own letter.
    else if (!prompt.act || reading.acting) reading.chosen = choose(prompt.paired, reading.chosen, key);
    else reading.stray = true;
    this.#goTo("chosen");
  }

  /**
   * @param {Reading} reading
   * @param {Answer} answer
   */
  async #confirm({ prompt, chosen, stray }, answer) {
    [this.#reading, this.#unchecked] = [null, true];
    this.#receipt = { text: words["nothing-sent"], retry: "" };
    this.#goTo("check");
    const declined = !prompt?.deadline && chosen.every((choice) => choice === "pass");
    if (!prompt || declined || (prompt.answer && !chosen.length)) return;
    // Whatever was tapped, a question that leaves no choice gets its one answer.
    const choices = prompt.deadline && prompt.choices.length === 1 ? prompt.choices : chosen;
    const what = named(this.#labels(prompt), choices);
    const fault = choices.some((choice) => !prompt.choices.includes(choice))
      ? `${words["not-allowed"]} ${what}`
      : !isComplete(prompt, choices) && words[stray ? "needs-letter" : "incomplete"];
    const why = fault || (!(await answer(prompt, choices)) && words["not-received"]);
    this.#receipt = why
      ? { text: `${words["not-taken"]} ${why}`, retry: prompt.id }
      : { text: `${words.taken} ${what}`, retry: "" };
    this.changed();
  }

  /** @param {Step} step */
  #goTo(step) {
    this.#step = step;
    clearTimeout(this.#timer);
    const prompting = ["read", "check", "again"].includes(step);
    if (!prompting && !this.#held) this.#timer = setTimeout(() => this.#goTo("again"), READ_AGAIN_AFTER);
    queueMicrotask(this.changed);
  }

  /** @param {PromptView | undefined} prompt */
  #labels(prompt) {
    return { ...this.#places, a: "A", b: "B", pass: words.pass, ...prompt?.labels };
  }

  /**
   * @param {Reading} reading
   * @param {PageState} state
   * @param {Line[]} news
   */
  #smallPrint({ prompt, decoy, deadline, chosen, acting }, { roles, you }, news) {
    const role = roles[you.present_role ?? ""];
    const open = this.#open;
    const retry = this.#receipt.retry === open?.id;
    const receipt = (retry || this.#step === "checked") && this.#receipt.text;
    /** @param {(Line[] | string | false)[]} question */
    const lead = (...question) => h("div", { class: "lead" }, smallPrint(receipt, ...question));
    const known = h("div", { class: "aside" }, smallPrint(`${role.name} · ${you.team}`, news));
    // A real question says what the role does, so the rule takes its place only in a pretend one.
    const rules = h("div", { class: "aside fine" }, smallPrint(you.goal, !open && role.about.slice(-1)));
    if (prompt?.id !== open?.id) return [lead(words["read-again"]), known];
    if (!open && decoy === "rest") return [lead(words["decoy-rest"]), known, rules];
    const choice =
      named(this.#labels(open), chosen.length ? chosen : (open?.answer ?? [])) || (acting && open?.act?.label);
    return [
      open ? lead(retry && words["choose-again"], open.lines) : lead(words.decoy),
      open
        ? smallPrint(...keys(open), open.picks.map(({ label }) => label).join(" · "))
        : smallPrint(words[`decoy-${decoy}`]),
      h(
        "div",
        {},
        `${words["your-choice"]} ${bare(choice || words["no-choice"])} · ${words["time-left"]} `,
        countdown({ deadline: open?.deadline ?? deadline, seconds: null }),
      ),
      known,
      rules,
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
    act ? `B, ${words["then-seat"]} = ${act.label}` : choices.some(isPlace) && howToTap(prompt),
    choices.includes("pass") && labels.pass !== words.pass && `${words.pass} = ${labels.pass}`,
  ];
}
