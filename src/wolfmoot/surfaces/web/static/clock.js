// Countdowns by the server's clock, whatever this device's says.

import { h } from "./dom.js";

const SHORT = 10;
let ahead = null;

const local = () => performance.now() / 1000;

/** A frame is always a little old on arrival, so the freshest one gives the best estimate. */
export function setClock(now, afresh) {
  const estimate = now - local();
  ahead = afresh || ahead === null ? estimate : Math.max(ahead, estimate);
}

export function countdown({ deadline, seconds }) {
  const clock = h("div", { class: "clock", role: "timer", "data-deadline": deadline, "data-seconds": seconds });
  tick(clock);
  return clock;
}

function tick(clock) {
  const left = Math.ceil(Math.max(0, clock.dataset.deadline - local() - ahead));
  const [hours, minutes, seconds] = [left / 3600, (left / 60) % 60, left % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  const text = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("short", left <= SHORT);
  clock.style.setProperty("--left", Math.min(1, left / clock.dataset.seconds).toFixed(2));
}

setInterval(() => document.querySelectorAll(".clock").forEach(tick), 250);
