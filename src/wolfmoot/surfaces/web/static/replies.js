// Draws the host's messages, buttons, menus and forms, without knowing what they are for.

import { byId, checked, draw, h, paragraphs, plain, words } from "./dom.js";
import { seatLink } from "./seat-link.js";

/** @import { Answered, Button, Field, Form, Menu } from "protocol" */
/** @import { Child } from "./dom.js" */

/** @typedef {(control: { action: string }, values?: Record<string, string>) => void} Press */

/** The buttons that are meant to be tapped several times running. */
const REPEATS = / (add|remove)bot$/;

/** @type {number | undefined} */
let toastTimer;

/** @param {string} text */
export function toast(text) {
  closeDialogs();
  const seats = document.getElementById("table-view")?.getBoundingClientRect();
  byId("toast").style.setProperty("--under-seats", `${seats?.bottom ?? 0}px`);
  draw(byId("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => draw(byId("toast")), 3_000 + text.length * 40);
}

/**
 * Opens a dialog with this content, in place of any other.
 * @param {string} title
 * @param {Child[]} content
 */
export function openSheet(title, ...content) {
  closeDialogs();
  byId("sheet-title").textContent = title;
  draw(byId("sheet-body"));
  draw(byId("sheet-body"), content);
  checked(byId("sheet"), HTMLDialogElement).showModal();
  byId("sheet").scrollTop = 0;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.open) dialog.close();
}

/**
 * @param {Button} button
 * @param {Press} press
 */
export const control = (button, press) =>
  h(
    "button",
    {
      class: button.style,
      "data-key": button.action,
      "data-repeats": REPEATS.test(button.action),
      onclick: () => press(button),
    },
    button.label,
  );

/**
 * Draws rows of buttons and menus.
 * @param {{ buttons?: Button[][], menus?: Menu[] }} controls
 * @param {Press} press Is called with whichever is chosen.
 */
export function controls({ buttons = [], menus = [] }, press) {
  /** @param {Menu} menu */
  const menu = ({ placeholder, options }) =>
    h(
      "select",
      {
        "aria-label": placeholder,
        onchange: ({ target }) => {
          const select = checked(target, HTMLSelectElement);
          const chosen = options[select.selectedIndex - 1];
          select.selectedIndex = 0;
          if (chosen) press(chosen);
        },
      },
      h("option", {}, placeholder),
      options.map(({ label }) => h("option", {}, label)),
    );
  return [
    buttons.map((group) =>
      h(
        "div",
        { class: "row" },
        group.map((button) => control(button, press)),
      ),
    ),
    menus.length > 0 && h("div", { class: "row" }, menus.map(menu)),
  ];
}

/**
 * Shows a reply: a refusal or a single line as a toast, and anything longer in a dialog.
 * @param {Answered} reply
 * @param {Press} press
 * @param {Child} [lead] Goes first in the dialog.
 */
export function showReply({ messages, form, refused }, press, lead) {
  const [first] = messages;
  const brief =
    messages.length === 1 &&
    !first.buttons?.length &&
    !first.menus?.length &&
    !first.lines.flat().some(([, kind]) => kind === "link") &&
    (refused || (!first.title && first.lines.length === 1));
  if (form) openSheet(form.title, fields(form, press));
  else if (brief) toast(plain(first.lines));
  else if (first) {
    openSheet(
      first.title ?? words.notice,
      lead,
      messages.map((message) =>
        h(
          "div",
          { class: "message" },
          message !== first && message.title && h("h3", {}, message.title),
          paragraphs(message.lines),
          seatLink(message),
          controls(message, press),
        ),
      ),
    );
  }
}

/**
 * @param {Form} form
 * @param {Press} press
 */
function fields(form, press) {
  /** @param {Field} field */
  const field = ({ name, label, value, options, longest }) =>
    h(
      "label",
      { class: "field" },
      label,
      options.length
        ? h(
            "select",
            { name },
            options.map(([option, text]) => h("option", { value: option, selected: option === value }, text)),
          )
        : h("input", { name, value, maxlength: longest }),
    );
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const entries = [...new FormData(checked(event.target, HTMLFormElement))];
    press(form, Object.fromEntries(entries.map(([name, value]) => [name, String(value)])));
  };
  return h("form", { onsubmit }, form.fields.map(field), h("button", { class: "primary" }, form.submit));
}
