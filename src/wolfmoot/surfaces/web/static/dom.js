// Builds and patches elements. Text only ever becomes text nodes.

const SVG = "http://www.w3.org/2000/svg";
const DRAWN = new Set(["svg", "use", "g", "path"]);
const HANDLERS = ["onclick", "onchange", "onsubmit"];

export const byId = (id) => document.getElementById(id);

/** The page's own sentences, in the viewer's language. */
export const words = JSON.parse(byId("words").textContent);

const present = (children) =>
  children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false && child !== "");

export const classes = (...names) => names.filter(Boolean).join(" ");

export function h(tag, attributes = {}, ...children) {
  const element = DRAWN.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (HANDLERS.includes(name)) element[name] = value;
    else if (name === "style") element.style.cssText = value;
    else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

/** Gives `parent` these children, keeping the elements it has, and so focus and animations. */
export function draw(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || old.dataset?.key !== node.dataset?.key) old.replaceWith(node);
    else if (node instanceof Element) patch(old, node);
    else if (old.data !== node.data) old.data = node.data;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function patch(old, node) {
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = node[name];
  draw(old, ...node.childNodes);
}

export const picture = (name, kind = "icon") =>
  h("svg", { class: kind, "aria-hidden": true }, h("use", { href: `#${name}` }));

export const emblem = (role) => picture(byId(`role-${role}`) ? `role-${role}` : "role-unknown", "emblem");

/** A seat's colour. Neighbours are far apart on the wheel. */
export const hue = (seat) => `--hue: ${(seat * 150 + 50) % 360}`;

/** A computer player's mark is kept small, since a speech can name a dozen of them. */
function typed(text) {
  const name = text.match(/^🤖(\p{L}{1,12})$/u)?.[1];
  return name ? h("bdi", { class: "computer" }, h("small", {}, "🤖"), name) : h("bdi", {}, text);
}

function span([text, kind, bold]) {
  const node = kind === "code" ? h("code", {}, text) : kind === "typed" ? typed(text) : text;
  return bold ? h("b", {}, node) : node;
}

/** A seat's number stays on the line of the name that follows it. */
const joined = ([text, ...rest], index, line) =>
  [line[index + 1]?.[1] === "typed" ? text.replace(/(\d[번號]?) $/, "$1\u00a0").replace(/(\d)號/, "$1\u2060號") : text, ...rest];

export const paragraphs = (lines) => lines.map((line) => h("p", {}, line.map(joined).map(span)));

export const plain = (lines) => lines.map((line) => line.map(([text]) => text).join("")).join(" ");
