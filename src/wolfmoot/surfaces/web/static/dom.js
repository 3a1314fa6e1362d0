// Builds and patches elements. Text only ever becomes text nodes, so no player's text is read as markup.

/** @import { Line, Span } from "protocol" */

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child Content. Empty values are skipped. */

/**
 * @typedef {{
 *   onclick?: ((event: MouseEvent) => void) | null,
 *   onchange?: (event: Event) => void,
 *   onsubmit?: (event: SubmitEvent) => void,
 *   [name: string]: string | number | boolean | null | undefined | ((event: never) => void),
 * }} Attributes
 */

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "use", "g", "path"]);

/**
 * Returns `value` as a `type`, or throws, so that a page which lacks an element fails where it is looked for.
 * @template T
 * @param {unknown} value
 * @param {new () => T} type
 * @returns {T}
 */
export function checked(value, type) {
  if (value instanceof type) return value;
  throw new TypeError(`Expected ${type.name}, found ${value}`);
}

/** @param {string} id */
export const byId = (id) => checked(document.getElementById(id), HTMLElement);

/**
 * The page's own sentences, in the viewer's language.
 * @type {Record<string, string>}
 */
export const words = JSON.parse(byId("words").textContent);

/**
 * @param {Child} child
 * @returns {Node[]}
 */
function toNodes(child) {
  if (Array.isArray(child)) return child.flatMap(toNodes);
  if (child === null || child === undefined || child === false || child === "") return [];
  return [child instanceof Node ? child : new Text(String(child))];
}

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * Builds an element.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name === "style") element.style.cssText = String(value);
    else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  element.append(...toNodes(children));
  return element;
}

/** @param {Node} node */
const isElement = (node) => node instanceof HTMLElement || node instanceof SVGElement;

/** @param {Node} node */
const keyOf = (node) => (isElement(node) ? node.dataset.key : undefined);

/**
 * Gives `parent` these children. It reuses the elements that are there, so that focus and animations survive.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function draw(parent, ...children) {
  const wanted = toNodes(children);
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || keyOf(old) !== keyOf(node)) old.replaceWith(node);
    else if (isElement(old) && isElement(node)) patch(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * Makes `old` look and act like `node`.
 * @param {HTMLElement | SVGElement} old
 * @param {HTMLElement | SVGElement} node
 */
function patch(old, node) {
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  old.onclick = node.onclick;
  old.onchange = node.onchange;
  old.onsubmit = node.onsubmit;
  draw(old, ...node.childNodes);
}

/**
 * Draws one of the page's SVG symbols.
 * @param {string} name
 */
export const picture = (name, kind = "icon") =>
  h("svg", { class: kind, "aria-hidden": true }, h("use", { href: `#${name}` }));

/** @param {string} role */
export const emblem = (role) =>
  picture(document.getElementById(`role-${role}`) ? `role-${role}` : "role-unknown", "emblem");

/**
 * Gives the style for a seat's colour. Neighbours get hues far apart, so that they are easy to tell apart.
 * @param {number} seat
 */
export const hue = (seat) => `--hue: ${(seat * 150 + 50) % 360}`;

/**
 * Draws a player's name or text. A computer player's mark is kept small, since a speech can name a dozen of them.
 * @param {string} text
 */
function typed(text) {
  const name = text.match(/^🤖(\p{L}{1,12})$/u)?.[1];
  return name ? h("bdi", { class: "computer" }, h("small", {}, "🤖"), name) : h("bdi", {}, text);
}

/** @param {Span} span */
function span([text, kind, bold, ref]) {
  if (kind === "link") return h("a", { class: "button", href: ref }, text);
  const node = kind === "code" ? h("code", {}, text) : kind === "typed" ? typed(text) : text;
  return bold ? h("b", {}, node) : node;
}

/**
 * Stops a line from breaking between a seat's number and the name that follows it.
 * @param {Span} span
 * @param {number} index
 * @param {Line} line
 * @returns {Span}
 */
const keepNumberWithName = ([text, ...rest], index, line) => [
  line[index + 1]?.[1] === "typed" ? text.replace(/(\d[번號]?) $/, "$1\u00a0").replace(/(\d)號/, "$1\u2060號") : text,
  ...rest,
];

/** @param {Line[]} lines */
export const paragraphs = (lines) => lines.map((line) => h("p", {}, line.map(keepNumberWithName).map(span)));

/** @param {Line[]} lines */
export const plain = (lines) => lines.map((line) => line.map(([text]) => text).join("")).join(" ");

/**
 * Leaves out emoji, which a voice would spell out and a neighbour would know at a glance.
 * @param {string} text
 */
export const bare = (text) => text.replace(/\p{Extended_Pictographic}|\uFE0F/gu, "").trim();

/**
 * Draws secrets for one room, a paragraph for each part, with nothing in them that stands out.
 * @param {(Line[] | string | false | null | undefined)[]} parts
 */
export const smallPrint = (...parts) =>
  parts
    .map((part) => bare(Array.isArray(part) ? part.map((line) => plain([line])).join(" · ") : part || ""))
    .map((text) => text && h("p", {}, text));

const SMALLEST_PRINT = 10;

/**
 * Makes small print smaller until it fits its box, since what is held cannot be scrolled.
 * @param {HTMLElement | null} box
 */
export function shrinkToFit(box) {
  if (!box) return;
  box.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(box).fontSize);
  while (box.scrollHeight > box.clientHeight && size > SMALLEST_PRINT) {
    size -= 0.5;
    box.style.fontSize = `${size}px`;
  }
}
