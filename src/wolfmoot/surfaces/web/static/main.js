// Runs the table's page: keeps what the server last sent, and has each part draw it.

import { RoleCard, ruleBook } from "./card.js";
import { Decoy } from "./decoy.js";
import { byId, checked, classes, draw, h, paragraphs, plain, words } from "./dom.js";
import { Feed } from "./feed.js";
import { headline } from "./headline.js";
import { Lobby } from "./lobby.js";
import { Narrator } from "./narrator.js";
import { Prompts } from "./prompts.js";
import { recall, remember } from "./remember.js";
import { closeDialogs, control, controls, openSheet, showReply, toast } from "./replies.js";
import { Settings } from "./settings.js";
import { TableSocket } from "./socket.js";
import { moved, TableRenderer } from "./table.js";
import { TurnAlert } from "./turn-alert.js";

/** @import { Action, Arrow, Line, RoleSheet, TableView, Update, You } from "protocol" */
/** @import { Prompt } from "./prompts.js" */
/** @import { Press } from "./replies.js" */

/**
 * @typedef {object} PageState The latest of each part that the server has sent.
 * @property {TableView} table
 * @property {Record<string, RoleSheet>} roles
 * @property {You} you
 */

const BALLOTS_KEPT_FOR = 6_000;

const { body } = document;
const shared = "shared" in body.dataset;
/** It is empty until the first update, which holds every part. Nothing is drawn before then. */
const state = /** @type {PageState} */ ({});
/** @type {Arrow[]} */
let recentBallots = [];
/** @type {number | null} */
let unveiledNight = null;
/**
 * What this player has been told in private since nightfall.
 * @type {Line[]}
 */
let nightNews = [];
let folded = false;
/** @type {string | undefined} */
let pickerId;

const renderer = new TableRenderer(byId("table-view"));
const card = new RoleCard(render);
const feed = new Feed(send);
const lobby = new Lobby({ send, press });
const settings = new Settings((action) => socket.send(action));
const decoy = new Decoy(render);
const prompts = new Prompts({ answer, changed: render });
const turnAlert = shared ? null : new TurnAlert();
const narrator = shared ? new Narrator() : null;
const socket = new TableSocket(
  { lang: document.documentElement.lang, ...(shared && { shared: "" }) },
  {
    onUpdate,
    onLost: () => showConnection(false),
  },
);

/**
 * @param {Update} update
 * @param {boolean} first
 */
function onUpdate({ table, roles, you, feed: items = [], reset = false }, first) {
  const afresh = first || reset;
  Object.assign(state, table && { table }, roles && { roles }, you && { you });
  if (first) showConnection(true);
  for (const { where, lines, event, seat } of items) {
    if (event?.kind === "nightfall" || event?.kind === "started") nightNews = [];
    else if (where !== "table" && !seat) nightNews.push(...lines);
    if (event?.kind === "vote_closed" && !afresh) keepBallots(state.table.ballots);
  }
  render();
  feed.add(items, state, afresh);
  if (!afresh) headline(items);
  // A shared screen goes to either rematch by itself, since nobody is there to press its buttons.
  if (state.table.rematch && (shared || state.table.again)) goTo(state.table.rematch);
  narrator?.tell(state.table, afresh ? [] : items);
}

/**
 * Goes to another table. This one leaves the history, since its address would only lead back there.
 * @param {string} code
 */
function goTo(code) {
  location.replace(`/t/${code}${shared ? "?shared" : ""}`);
}

/**
 * Keeps a vote's arrows on the table long enough to be read, since night can fall just after it.
 * @param {Arrow[]} ballots
 */
function keepBallots(ballots) {
  recentBallots = ballots;
  setTimeout(() => {
    if (recentBallots === ballots) recentBallots = [];
    render();
  }, BALLOTS_KEPT_FOR);
}

function render() {
  const { table, roles, you } = state;
  const playing = table.stage === "playing";
  const inOneRoom = playing && table.in_person && you.seat !== null;
  const dead = inOneRoom && table.seats.some(({ seat, dead }) => seat === you.seat && dead);
  // By day, a wait in which nobody is openly asked is for a shot, which only the dead can have.
  const discreet = inOneRoom && (table.dark ? !dead : dead && !table.turn);
  const pretending = discreet && !you.prompts.length;
  prompts.update(table, pretending ? decoy.prompts(table) : you.prompts, discreet);

  body.dataset.stage = table.stage;
  body.dataset.look = playing ? (table.dark ? "night" : "day") : "dusk";
  body.classList.toggle("private-room", inOneRoom);
  body.classList.toggle("discreet", discreet);
  byId("title").textContent = table.title;
  byId("now").hidden = false;
  byId("side").hidden = table.stage === "lobby" || !table.day;
  showVeil(discreet && table.dark && unveiledNight !== table.day);

  showFolded(playing && !discreet);
  if (table.stage === "over" && you.seat) remember("played", "yes");

  const picks = discreet ? [] : you.prompts.flatMap((prompt) => prompt.picks);
  renderer.show({
    table,
    roles,
    viewer: you.seat,
    shown: inOneRoom ? [] : you.shown,
    arrows: picks.length ? picks : table.dark ? recentBallots : table.ballots,
    timed: discreet ? null : (table.turn ?? prompts.timed),
    picker: prompts.picker,
  });
  card.show(state);
  showActions(discreet);
  lobby.show(state);
  settings.show(state);
  feed.show(state);
  turnAlert?.show(table, prompts.due, discreet);
  const story = table.ending?.lines ?? (table.stage === "closed" ? table.notes.slice(1) : []);
  byId("story").hidden = !story.length;
  draw(byId("story"), story.length > 0 && [h("h2", {}, words.story), paragraphs(story), paragraphs(table.score)]);
  draw(
    byId("controls"),
    inOneRoom && prompts.offers(closeDialogs),
    controls(table.stage === "lobby" ? lobby.menuControls(you.controls) : you.controls, press),
  );
}

/**
 * Folds the table away to make room for the talk, if the player asked. A new prompt to tap unfolds it.
 * @param {boolean} allowed
 */
function showFolded(allowed) {
  const id = prompts.picker?.id;
  folded &&= allowed && (!id || id === pickerId);
  pickerId = id;
  body.classList.toggle("reading", folded);
  byId("widen").hidden = !allowed;
  byId("widen").setAttribute("aria-pressed", String(folded));
}

/**
 * Draws what the player can do now: the prompts, or a hint, and the main buttons.
 * @param {boolean} discreet
 */
function showActions(discreet) {
  const { table, you } = state;
  const news = discreet && table.dark && paragraphs(nightNews);
  const idle = [news, table.turn && paragraphs(table.turn.lines), h("p", { class: table.turn && "muted" }, you.hint)];
  // In play the controls wait in the menu, except those that the host marks as pressing.
  const inAlerts = you.alerts.flatMap(({ buttons = [] }) => buttons.flat().map(({ action }) => action));
  const pressing = [
    you.controls.buttons.flat().filter(({ style, action }) => style === "primary" && !inAlerts.includes(action)),
  ];
  const buttons = table.stage === "playing" ? pressing : you.controls.buttons.slice(0, 1);
  const newcomer = table.stage === "playing" && table.day === 1 && you.seat && !table.in_person && !recall("played");
  const teach = () => send({ type: "command", text: "help howto" });
  /** @type {Press} */
  const act = ({ action }) => send({ type: "press", action }, true);
  draw(
    byId("doing"),
    table.ending && h("h2", { class: "outcome" }, table.ending.title),
    you.alerts.map((alert) =>
      h("div", { class: "alert", role: "alert" }, paragraphs(alert.lines), controls(alert, act)),
    ),
    h(
      "p",
      { class: "note" },
      card.unread ? words["hold-first"] : plain(table.notes.slice(0, 1)),
      newcomer && !card.unread && h("button", { onclick: teach }, words["first-game"]),
    ),
    prompts.draw(idle, news),
    // In one room, a button that only some roles have waits in the menu.
    !table.in_person && prompts.offers(),
    h(
      "div",
      { class: "row" },
      buttons.flat().map((button) => control(button, act)),
      nextLinks(),
    ),
  );
}

/** Draws the links that lead on from a table that is over or closed. */
function nextLinks() {
  const { table, you } = state;
  /** @type {(href: string, text: string, style?: string) => Element} */
  const link = (href, text, style) => h("a", { class: classes("button", style), href }, text);
  if (table.stage === "closed") return link("/", words.home, you.seat ? "" : "primary");
  if (table.stage === "lobby") return table.previous && link(`/t/${table.previous}/replay`, words["last-game"]);
  return (
    table.stage === "over" && [
      table.rematch &&
        !you.seat &&
        link(`/t/${table.rematch}${shared ? "?shared" : ""}`, words["to-rematch"], "primary"),
      link(`${location.pathname}/replay`, words["see-replay"]),
      moved(table).length > 0 &&
        h("button", { class: "move-again", onclick: () => renderer.moveCards(700) }, words["move-again"]),
    ]
  );
}

/**
 * Covers the page at nightfall until it is tapped, so that in one room a player can first hide the phone.
 * @param {boolean} veiled
 */
function showVeil(veiled) {
  const veil = byId("veil");
  if (veil.hidden === !veiled) return;
  veil.hidden = !veiled;
  for (const part of [byId("table-view"), byId("now"), checked(document.querySelector(".bar"), HTMLElement)])
    part.inert = veiled;
  if (!veiled) return;
  closeDialogs();
  veil.focus();
}

/** @param {boolean} connected */
function showConnection(connected) {
  body.toggleAttribute("data-offline", !connected);
  draw(byId("connection"), !connected && words.reconnecting);
}

/**
 * Sends an action, and shows or follows its reply.
 * @param {Action} action
 * @param {boolean} evident Whether the table itself shows that it was done, so that only a refusal needs showing.
 */
async function send(action, evident = false) {
  const reply = await socket.send(action);
  if (!reply) toast(words["not-sent"]);
  else if (reply.table && !location.pathname.endsWith(`/${reply.table}`)) goTo(reply.table);
  else if (reply.refused || !evident) showReply(reply, press);
  return reply;
}

/**
 * @param {Prompt} prompt
 * @param {string[]} choices
 */
function answer(prompt, choices) {
  if (body.classList.contains("discreet")) decoy.rest();
  if (prompt.pretend) render();
  else send({ type: "answer", prompt: prompt.id, choices }, true);
}

/** @type {Press} */
function press({ action }, values = {}) {
  closeDialogs();
  send({ type: "press", action, values });
}

byId("veil").onclick = () => {
  unveiledNight = state.table.day;
  render();
};
byId("widen").onclick = () => {
  folded = !folded;
  render();
};
byId("open-roles").onclick = () => state.table && openSheet(words.roles, ruleBook(state));
byId("open-menu").onclick = () => checked(byId("menu"), HTMLDialogElement).showModal();
for (const button of document.querySelectorAll("button")) {
  const text = button.dataset.command;
  if (text) button.onclick = () => send({ type: "command", text });
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclick = ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  };
}
