// Makes a double tap do one thing. For a moment after a tap, an unseen cover lies under the finger, so the second tap
// reaches neither the same control nor one that has taken its place. Controls marked `data-repeats` are left uncovered.

import { recall, remember } from "./remember.js";

const DOUBLE_TAP = 500;

export function guardTaps() {
  // A modal dialog lies above all else, so each needs a cover of its own.
  const covers = [document.body, ...document.querySelectorAll("dialog")].map((parent) => {
    const cover = parent.appendChild(document.createElement("i"));
    Object.assign(cover, { className: "tap-guard", hidden: true });
    cover.onmousedown = (event) => event.preventDefault();
    cover.onclick = (event) => event.stopPropagation();
    return cover;
  });
  /** @type {number | undefined} */
  let timer;

  /** @type {(x: number, y: number, at: number) => void} */
  const guard = (x, y, at) => {
    const left = at + DOUBLE_TAP - Date.now();
    if (!(left > 0 && left <= DOUBLE_TAP)) return;
    for (const cover of covers) {
      cover.style.cssText = `left: ${x}px; top: ${y}px`;
      cover.hidden = false;
    }
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const cover of covers) cover.hidden = true;
    }, left);
  };

  /** @param {MouseEvent} event */
  const tapped = ({ target, detail, clientX, clientY }) => {
    // A click with no `detail` comes from a keyboard.
    if (!detail || !(target instanceof Element) || target.closest("[data-repeats], .tap-guard")) return;
    if (!target.closest("button, a, summary, .role-card") && !target.matches("dialog")) return;
    guard(clientX, clientY, Date.now());
    remember("tap", [clientX, clientY, Date.now()].join());
  };
  addEventListener("click", tapped, true);
  // The tap may have led here from another page.
  const [x, y, at] = recall("tap").split(",").map(Number);
  guard(x, y, at);
}
