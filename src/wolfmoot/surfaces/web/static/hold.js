// Makes a button show something for as long as it is held.

const LONGEST_TAP = 250;

/**
 * @param {HTMLElement} button
 * @param {(held: boolean, brief: boolean) => void} changed Brief: it was let go too soon to have been read.
 * @param {() => boolean} sticks Whether a quick tap leaves it showing until the next tap.
 * @returns {() => void} Lets go of it.
 */
export function whileHeld(button, changed, sticks = () => false) {
  let held = false;
  /** @type {number | null} */
  let pressed = null;
  /** @param {boolean} now */
  const set = (now, brief = false) => {
    if (now === held) return;
    held = now;
    button.setAttribute("aria-expanded", String(held));
    changed(held, brief);
  };
  const letGo = () => set(false);
  button.onpointerdown = (event) => {
    button.setPointerCapture(event.pointerId);
    pressed = held ? null : event.timeStamp;
    set(!held);
  };
  button.onpointerup = button.onpointercancel = ({ timeStamp }) => {
    const tapped = pressed !== null && timeStamp - pressed < LONGEST_TAP;
    set(tapped && sticks(), tapped);
  };
  // Keyboards and screen readers cannot hold: they click, with no pointer.
  button.onclick = ({ detail }) => detail === 0 && set(!held);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onblur = letGo;
  addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
  addEventListener("click", (event) => event.composedPath().includes(button) || letGo());
  return letGo;
}
