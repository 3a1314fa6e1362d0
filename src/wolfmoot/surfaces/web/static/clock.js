// Draws clocks by the server's clock, since this device's clock may be wrong.

import { checked, h } from "./dom.js";

/** @typedef {{ deadline: number | null, seconds: number | null }} Timed */

const SHORT = 10;

/** Seconds by which the server's clock is ahead of `local()`. The first frame sets it. */
let ahead = 0;

const local = () => performance.now() / 1000;

/**
 * Estimates the server's clock from a frame. Every frame is a little old on arrival, so the highest estimate is kept.
 * @param {number} now
 * @param {boolean} afresh Discards the earlier estimates.
 */
export function setClock(now, afresh) {
  const estimate = now - local();
  ahead = afresh ? estimate : Math.max(ahead, estimate);
}

/** @param {Timed} timed */
export function countdown({ deadline, seconds }) {
  const clock = h("div", { class: "clock", role: "timer", "data-deadline": deadline, "data-seconds": seconds });
  tick(clock);
  return clock;
}

/**
 * Draws a clock that counts up.
 * @param {number} since
 */
export function stopwatch(since) {
  const clock = h("div", { class: "clock", role: "timer", "data-since": since });
  tick(clock);
  return clock;
}

export const serverTime = () => local() + ahead;

/** @param {HTMLElement | SVGElement} clock */
function tick(clock) {
  const { deadline, since } = clock.dataset;
  const left = Math.max(
    0,
    since ? Math.floor(serverTime() - Number(since)) : Math.ceil(Number(deadline) - serverTime()),
  );
  const [hours, minutes, seconds] = [left / 3600, (left / 60) % 60, left % 60].map(Math.floor);
  /** @param {number} number */
  const two = (number) => String(number).padStart(2, "0");
  const text = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
  if (clock.textContent !== text) clock.textContent = text;
  if (since) return;
  clock.classList.toggle("short", left <= SHORT);
  clock.style.setProperty("--left", Math.min(1, left / Number(clock.dataset.seconds)).toFixed(2));
}

setInterval(() => {
  for (const clock of document.querySelectorAll(".clock")) tick(checked(clock, HTMLElement));
}, 250);
