// Makes a button show something for as long as it is held.

const LONGEST_TAP = 250;

/**
 * @param {HTMLElement} button
 * @param {(held: boolean) => void} changed
 * @param {() => boolean} sticks Whether a quick tap leaves it showing until the next tap.
 * @returns {() => void} Lets go of it.
 */
export function whileHeld(button, changed, sticks = () => false) {
  let held = false;
  /** @type {number | null} */
  let pressed = null;
  /** @param {boolean} now */
  const set = (now) => {
    if (now === held) return;
    held = now;
    button.setAttribute("aria-expanded", String(held));
    changed(held);
  };
  const letGo = () => set(false);
  button.onpointerdown = (event) => {
    button.setPointerCapture(event.pointerId);
    pressed = held ? null : event.timeStamp;
    set(!held);
  };
  button.onpointerup = button.onpointercancel = ({ timeStamp }) =>
    set(pressed !== null && timeStamp - pressed < LONGEST_TAP && sticks());
  // Keyboards and screen readers cannot hold: they click, with no pointer.
  button.onclick = ({ detail }) => detail === 0 && set(!held);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onblur = letGo;
  addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
  addEventListener("click", (event) => event.composedPath().includes(button) || letGo());
  return letGo;
}
