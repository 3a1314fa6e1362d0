// The host's own messages, buttons, menus and forms, whatever they are for.

import { byId, draw, h, paragraphs, plain, words } from "./dom.js";

let fading;

export function toast(text) {
  closeDialogs();
  draw(byId("toast"), text);
  clearTimeout(fading);
  fading = setTimeout(() => draw(byId("toast")), 3_000 + text.length * 40);
}

export function openSheet(title, ...content) {
  closeDialogs();
  byId("sheet-title").textContent = title;
  draw(byId("sheet-body"));
  draw(byId("sheet-body"), content);
  byId("sheet").showModal();
  byId("sheet").scrollTop = 0;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

export const control = (button, press) =>
  h("button", { class: button.style, "data-key": button.action, onclick: () => press(button) }, button.label);

/** `press(button, values)` is called with whichever is chosen. */
export function controls({ buttons = [], menus = [] }, press) {
  const menu = ({ placeholder, options }) => h("select", {
    "aria-label": placeholder,
    onchange: ({ target }) => {
      const chosen = options[target.selectedIndex - 1];
      target.selectedIndex = 0;
      if (chosen) press(chosen);
    },
  }, h("option", {}, placeholder), options.map(({ label }) => h("option", {}, label)));
  return [
    buttons.map((group) => h("div", { class: "row" }, group.map((button) => control(button, press)))),
    menus.length > 0 && h("div", { class: "row" }, menus.map(menu)),
  ];
}

export function showReply({ messages, form, refused }, press) {
  const [first] = messages;
  const brief = messages.length === 1 && !first.buttons?.length && !first.menus?.length
    && (refused || (!first.title && first.lines.length === 1));
  if (form) openSheet(form.title, fields(form, press));
  else if (brief) toast(plain(first.lines));
  else if (first) {
    openSheet(first.title ?? words.notice, messages.map((message) => h("div", { class: "message" },
      message !== first && message.title && h("h3", {}, message.title),
      paragraphs(message.lines),
      controls(message, press))));
  }
}

function fields(form, press) {
  const field = ({ name, label, value, options, longest }) => h("label", { class: "field" }, label,
    options.length
      ? h("select", { name }, options.map(([option, text]) => h("option", { value: option, selected: option === value }, text)))
      : h("input", { name, value, maxlength: longest }));
  const onsubmit = (event) => {
    event.preventDefault();
    press(form, Object.fromEntries(new FormData(event.target)));
  };
  return h("form", { onsubmit }, form.fields.map(field), h("button", { class: "primary" }, form.submit));
}
