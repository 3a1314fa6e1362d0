// Tells a player that it is their turn, by a chime, the tab's title and the screen reader.

import { byId, draw, picture, plain, words } from "./dom.js";
import { recall, remember } from "./remember.js";

/** @import { PromptView, TableView } from "protocol" */

const NOTES = [659, 988];
const AWAKE_FOR = 2_000;

export class TurnAlert {
  #muted = recall("muted") === "yes";
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {number | undefined} */
  #suspendTimer;
  /** @type {string | undefined} */
  #lastPromptId;

  constructor() {
    const button = byId("mute");
    const drawButton = () => {
      button.setAttribute("aria-pressed", String(!this.#muted));
      draw(button, picture(this.#muted ? "muted" : "sound"), words.sound);
    };
    button.onclick = () => {
      this.#muted = !this.#muted;
      remember("muted", this.#muted ? "yes" : "no");
      drawButton();
    };
    drawButton();
    // A browser lets a page make sound only once it has been touched.
    const unlock = () => (!this.#audio || this.#audio.state === "interrupted") && this.#wake();
    for (const touch of ["click", "keydown"]) addEventListener(touch, unlock);
  }

  /**
   * @param {TableView} table
   * @param {PromptView | undefined} due The prompt that waits for this player.
   */
  show(table, due) {
    document.title = [due && `● ${words["your-turn"]}`, table.heading, "Wolfmoot"].filter(Boolean).join(" · ");
    byId("now").classList.toggle("your-turn", Boolean(due));
    if (due?.id === this.#lastPromptId) return;
    this.#lastPromptId = due?.id;
    draw(byId("announcer"), due && plain(due.lines));
    if (due && !table.in_person && !this.#muted) this.#chime();
  }

  /** Runs the audio for a moment. Left running, it would play silence for the whole game and drain the battery. */
  #wake() {
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    audio.resume();
    clearTimeout(this.#suspendTimer);
    this.#suspendTimer = setTimeout(() => audio.suspend(), AWAKE_FOR);
    return audio;
  }

  #chime() {
    if (!this.#audio && !navigator.userActivation?.hasBeenActive) return;
    const audio = this.#wake();
    NOTES.forEach((frequency, index) => {
      const start = audio.currentTime + index * 0.14;
      const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.16, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.6);
    });
  }
}
