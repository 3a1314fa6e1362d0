// Fits the page to a phone: it stays above the keyboard, and keeps the screen on during a game.

/** Sets `--height` and `--top` to what is in view. An iPhone's keyboard covers the page instead of resizing it. */
export function followViewport() {
  const view = window.visualViewport;
  if (!view) return;
  const { body } = document;
  const fit = () => {
    if (view.scale > 1.01) return;
    body.style.setProperty("--height", `${view.height}px`);
    body.style.setProperty("--top", `${view.offsetTop}px`);
    body.classList.toggle("cramped", view.height < (view.width < 540 ? 480 : 280));
  };
  view.onresize = view.onscroll = fit;
  fit();
}

export class WakeLock {
  #wanted = false;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #lock = null;

  /** Browsers offer the lock only over HTTPS, which a table on a home network lacks. */
  static lacking = !("wakeLock" in navigator) && matchMedia("(pointer: coarse)").matches;

  constructor() {
    // The browser lets go of the lock whenever the page is hidden, and Safari grants it only after a tap.
    document.addEventListener("visibilitychange", () => this.#take());
    addEventListener("click", () => this.#take());
  }

  /** @param {boolean} wanted */
  keepAwake(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted) this.#take();
    else this.#lock?.then((lock) => lock?.release());
  }

  #take() {
    if (!this.#wanted || this.#lock || document.hidden || !("wakeLock" in navigator)) return;
    const forget = () => (this.#lock = null);
    this.#lock = navigator.wakeLock
      .request("screen")
      .then((lock) => Object.assign(lock, { onrelease: forget }), forget);
  }
}
