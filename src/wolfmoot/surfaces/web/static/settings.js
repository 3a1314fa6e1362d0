// The lobby's settings, as one form. The host's changes are sent as they are made.

import { byId, draw, h, plain, words } from "./dom.js";

export class Settings {
  #dialog = byId("settings");

  constructor(request) {
    this.request = request;
    byId("open-settings").onclick = () => {
      draw(byId("settings-status"));
      this.#dialog.showModal();
    };
  }

  show(screen) {
    this.screen = screen;
    const { table: { settings }, you: { controls: { presets } } } = screen;
    if (!settings.length) this.#dialog.close();
    const hosting = presets.length > 0;
    const fields = (timers) => settings.filter(({ options }) => timers === !options.length).map((one) => this.#field(one, hosting));
    draw(byId("settings-body"),
      h("p", { class: "muted" }, words[hosting ? "settings-live" : "settings-read"]),
      h("h3", {}, words.pace),
      h("div", { class: "row" }, presets.map(({ label, action }) =>
        h("button", { onclick: () => this.#change({ type: "press", action }) }, label))),
      h("div", { class: "fields" }, fields(true)),
      h("h3", {}, words["house-rules"]),
      h("div", { class: "fields wide" }, fields(false)));
    // A field that has been touched no longer follows its attributes.
    for (const { name, value } of settings) {
      const field = this.#dialog.querySelector(`[name="${name}"]`);
      if (field !== document.activeElement) field.value = value;
    }
  }

  #field({ name, label, about, options }, hosting) {
    const onchange = ({ target }) => this.#change({ type: "command", text: `set ${name} ${target.value}` });
    const common = { name, onchange, disabled: !hosting };
    return h("label", { class: "field" }, label, options.length
      ? [h("select", common, options.map(([value, text]) => h("option", { value }, text))), h("small", {}, about)]
      : h("input", { ...common, title: about, inputmode: "numeric", maxlength: 5 }));
  }

  async #change(action) {
    const reply = await this.request(action);
    const status = byId("settings-status");
    draw(status, reply ? plain(reply.messages.flatMap(({ lines }) => lines)) : words["not-sent"]);
    status.classList.toggle("trouble", !reply || Boolean(reply.refused));
    if (!reply || reply.refused) this.show(this.screen);
  }
}
