// Draws the QR code of a link that opens this seat on another device.

import { h, words } from "./dom.js";

/** @import { Message } from "protocol" */

const THIS_MACHINE = /^http:\/\/(localhost:|127\.|\[::1\])/;

/** @param {Message} message */
export function seatLink({ lines }) {
  const link = lines.flat().find(([, kind, , ref]) => kind === "link" && ref?.startsWith("/s/"));
  if (!link) return null;
  const [address, , , path] = link;
  return [
    h("img", { class: "seat-qr", src: `${path}?qr`, alt: words["link-qr"], width: 200, height: 200 }),
    THIS_MACHINE.test(address) && h("p", { class: "muted" }, words["link-is-local"]),
  ];
}
