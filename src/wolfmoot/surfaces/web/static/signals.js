// Tells a player that it is their turn: a chime, the tab's title, and the screen reader.

import { byId, draw, picture, plain, words } from "./dom.js";
import { recall, remember } from "./remember.js";

const NOTES = [659, 988];
const AWAKE_FOR = 2_000;

export class Signals {
  #muted = recall("muted") === "yes";
  #audio;
  #dozing;
  #last;

  constructor() {
    const button = byId("mute");
    const drawButton = () => {
      button.setAttribute("aria-pressed", !this.#muted);
      draw(button, picture(this.#muted ? "muted" : "sound"));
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

  /** `due` is the prompt that waits for this player, if any. */
  show(table, due, discreet) {
    const aloud = due && !discreet;
    document.title = [aloud && `● ${words["your-turn"]}`, table.heading, "Wolfmoot"].filter(Boolean).join(" · ");
    byId("now").classList.toggle("your-turn", Boolean(aloud));
    if (due?.id === this.#last) return;
    this.#last = due?.id;
    draw(byId("announcer"), due && plain(due.lines));
    if (aloud && !table.in_person && !this.#muted) this.#chime();
  }

  /** Left running, it would play silence for the whole game and drain the battery. */
  #wake() {
    const audio = (this.#audio ??= new AudioContext());
    audio.resume();
    clearTimeout(this.#dozing);
    this.#dozing = setTimeout(() => audio.suspend(), AWAKE_FOR);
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
