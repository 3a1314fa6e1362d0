// Draws the QR code and the Copy button of a link that opens this seat on another device.

import { copy } from "./copy.js";
import { checked, h, words } from "./dom.js";

/** @import { Message } from "protocol" */

const THIS_MACHINE = /^http:\/\/(localhost:|127\.|\[::1\])/;

/** @param {Message} message */
export function seatLink({ lines }) {
  const link = lines.flat().find(([, kind, , ref]) => kind === "link" && ref?.startsWith("/s/"));
  if (!link) return null;
  const [address, , , path] = link;
  /** @param {MouseEvent} event */
  const onclick = async ({ target }) => {
    const button = checked(target, HTMLElement);
    const shown = checked(button.parentElement?.querySelector("a"), Element);
    if (await copy(address, () => getSelection()?.selectAllChildren(shown))) button.textContent = words.copied;
  };
  return [
    h("button", { onclick }, words["copy-link"]),
    h("img", { class: "seat-qr", src: `${path}?qr`, alt: words["link-qr"], width: 200, height: 200 }),
    THIS_MACHINE.test(address) && h("p", { class: "muted" }, words["link-is-local"]),
  ];
}
