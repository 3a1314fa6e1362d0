// Draws the lobby's settings as one form, and sends each of the host's changes as it is made.

import { byId, checked, draw, h, plain, words } from "./dom.js";

/** @import { Action, SettingView } from "protocol" */
/** @import { PageState } from "./main.js" */
/** @import { Send } from "./socket.js" */

/** @typedef {HTMLInputElement | HTMLSelectElement} Input */

export class Settings {
  #dialog = checked(byId("settings"), HTMLDialogElement);
  /** @type {PageState | undefined} */
  #state;

  /** @param {Send} request */
  constructor(request) {
    this.request = request;
    byId("open-settings").onclick = () => {
      draw(byId("settings-status"));
      this.#dialog.showModal();
    };
  }

  /** @param {PageState} state */
  show(state) {
    this.#state = state;
    const {
      table: { settings },
      you: {
        controls: { presets },
      },
    } = state;
    if (!settings.length) this.#dialog.close();
    const hosting = presets.length > 0;
    /** @param {boolean} timers */
    const fields = (timers) =>
      settings.filter(({ options }) => timers === !options.length).map((one) => this.#field(one, hosting));
    draw(
      byId("settings-body"),
      h("p", { class: "muted" }, words[hosting ? "settings-live" : "settings-read"]),
      h("h3", {}, words.pace),
      h(
        "div",
        { class: "row" },
        presets.map(({ label, action }) =>
          h("button", { onclick: () => this.#change({ type: "press", action }) }, label),
        ),
      ),
      h("div", { class: "fields" }, fields(true)),
      h("h3", {}, words["house-rules"]),
      h("div", { class: "fields wide" }, fields(false)),
    );
    // Values are set directly, since a field that has been edited no longer follows its attributes.
    for (const { name, value } of settings) {
      const field = /** @type {Input} */ (this.#dialog.querySelector(`[name="${name}"]`));
      if (field !== document.activeElement) field.value = value;
    }
  }

  /**
   * @param {SettingView} setting
   * @param {boolean} hosting
   */
  #field({ name, label, about, options, implied }, hosting) {
    /** @param {Event} event */
    const onchange = ({ target }) => {
      const { value } = /** @type {Input} */ (target);
      this.#change({ type: "command", text: `set ${name} ${value.trim() || 0}` }, name);
    };
    const common = { name, onchange, disabled: !hosting };
    return h(
      "label",
      { class: "field" },
      label,
      options.length
        ? [
            h(
              "select",
              common,
              options.map(([value, text]) => h("option", { value }, text)),
            ),
            h("small", {}, implied && h("b", { class: "implied" }, `(${implied}) `), about),
          ]
        : h("input", { ...common, title: about, inputmode: "numeric", maxlength: 5 }),
    );
  }

  /**
   * Sends a change and shows the reply. If it was not made, the fields go back to their values.
   * @param {Action} action
   * @param {string} [name] The setting's name in commands. The reply is given with its label instead.
   */
  async #change(action, name) {
    const reply = await this.request(action);
    const status = byId("settings-status");
    const setting = this.#state?.table.settings.find((one) => one.name === name);
    // What else a change has set shows in the fields themselves.
    const said = reply ? plain(reply.messages.flatMap(({ lines }) => lines.slice(0, 1))) : words["not-sent"];
    draw(status, setting && reply?.refused ? said.replace(setting.name, setting.label) : said);
    status.classList.toggle("trouble", !reply || Boolean(reply.refused));
    if (this.#state && (!reply || reply.refused)) this.show(this.#state);
  }
}
