// The table's page: keeps what the server last sent, and has each part draw it.

import { RoleCard, ruleBook } from "./card.js";
import { Decoy } from "./decoy.js";
import { byId, classes, draw, h, paragraphs, plain, words } from "./dom.js";
import { Feed } from "./feed.js";
import { headline } from "./headline.js";
import { Lobby } from "./lobby.js";
import { Narrator } from "./narrator.js";
import { Prompts } from "./prompts.js";
import { recall, remember } from "./remember.js";
import { closeDialogs, control, controls, openSheet, showReply, toast } from "./replies.js";
import { Settings } from "./settings.js";
import { Signals } from "./signals.js";
import { Connection } from "./socket.js";
import { moved, TableView } from "./table.js";

const BALLOTS_LINGER = 6_000;

const { body } = document;
const shared = "shared" in body.dataset;
const screen = {};
let lingering = [];
let unveiled = null;
let tonight = [];
let reading = false;
let picking;

const view = new TableView(byId("board"));
const card = new RoleCard(render);
const feed = new Feed(send);
const lobby = new Lobby({ send, press });
const settings = new Settings((action) => connection.send(action));
const decoy = new Decoy(render);
const prompts = new Prompts({ answer, changed: render });
const signals = shared ? null : new Signals();
const narrator = shared ? new Narrator() : null;
const connection = new Connection({ lang: document.documentElement.lang, ...(shared && { shared: "" }) }, {
  onUpdate,
  onLost: () => showConnection(false),
});

function onUpdate({ table, roles, you, feed: items = [], reset }, first) {
  const afresh = first || reset;
  Object.assign(screen, table && { table }, roles && { roles }, you && { you });
  if (first) showConnection(true);
  for (const { where, lines, event, seat } of items) {
    if (event?.kind === "nightfall" || event?.kind === "started") tonight = [];
    else if (where !== "table" && !seat) tonight.push(...lines);
    if (event?.kind === "vote_closed" && !afresh) linger(screen.table.ballots);
  }
  render();
  feed.add(items, screen, afresh);
  if (!afresh) headline(items);
  // Nobody stands by a television to press a button.
  if (shared && screen.table.rematch && !first) location.assign(`/t/${screen.table.rematch}?shared`);
  narrator?.tell(screen.table, afresh ? [] : items);
}

/** Night can fall on the heels of a vote: its arrows stay long enough to be read. */
function linger(ballots) {
  lingering = ballots;
  setTimeout(() => {
    if (lingering === ballots) lingering = [];
    render();
  }, BALLOTS_LINGER);
}

function render() {
  const { table, roles, you } = screen;
  const playing = table.stage === "playing";
  const inOneRoom = playing && table.in_person && you.seat !== null;
  const dead = inOneRoom && table.seats[you.seat - 1].dead;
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
  showVeil(discreet && table.dark && unveiled !== table.day);

  showFold(playing && !discreet);
  if (table.stage === "over" && you.seat) remember("played", "yes");

  const picks = discreet ? [] : you.prompts.flatMap((prompt) => prompt.picks);
  view.show({
    table,
    roles,
    seat: you.seat,
    shown: inOneRoom ? [] : you.shown,
    arrows: picks.length ? picks : table.dark ? lingering : table.ballots,
    timed: discreet ? null : (table.turn ?? prompts.timed),
    picker: prompts.picker,
  });
  card.show(screen);
  showDoing(discreet);
  lobby.show(screen);
  settings.show(screen);
  feed.show(screen);
  signals?.show(table, prompts.due, discreet);
  byId("story").hidden = !table.ending;
  draw(byId("story"), table.ending && [h("h2", {}, words.story), paragraphs(table.ending.lines)]);
  draw(byId("controls"),
    inOneRoom && prompts.offers(closeDialogs),
    controls(table.stage === "lobby" ? lobby.seldom(you.controls) : you.controls, press));
}

/** A table that was folded away for the talk comes back whenever it is newly to be tapped. */
function showFold(allowed) {
  const id = prompts.picker?.id;
  reading &&= allowed && (!id || id === picking);
  picking = id;
  body.classList.toggle("reading", reading);
  byId("widen").hidden = !allowed;
  byId("widen").setAttribute("aria-pressed", reading);
}

function showDoing(discreet) {
  const { table, you } = screen;
  const news = discreet && table.dark && paragraphs(tonight);
  const idle = [news, table.turn && paragraphs(table.turn.lines), h("p", { class: table.turn && "muted" }, you.hint)];
  // In play the controls wait in the menu, except those that the host marks as pressing.
  const pressing = [you.controls.buttons.flat().filter(({ style }) => style === "primary")];
  const buttons = table.stage === "playing" ? pressing : you.controls.buttons.slice(0, 1);
  const newcomer = table.stage === "playing" && table.day === 1 && you.seat && !table.in_person && !recall("played");
  const teach = () => send({ type: "command", text: "help howto" });
  const act = ({ action }) => send({ type: "press", action }, true);
  draw(byId("doing"),
    table.ending && h("h2", { class: "outcome" }, table.ending.title),
    h("p", { class: "note" },
      card.unread ? words["hold-first"] : plain(table.notes.slice(0, 1)),
      newcomer && !card.unread && h("button", { onclick: teach }, words["first-game"])),
    prompts.draw(idle, news),
    // In one room, a button that only some roles have waits in the menu.
    !table.in_person && prompts.offers(),
    h("div", { class: "row" }, buttons.flat().map((button) => control(button, act)), onward()));
}

/** Where to go from a table that is done with. */
function onward() {
  const { table, you } = screen;
  const link = (href, text, style) => h("a", { class: classes("button", style), href }, text);
  if (table.stage === "closed") return link("/", words.home, "primary");
  return table.stage === "over" && [
    table.rematch && !you.seat && link(`/t/${table.rematch}${shared ? "?shared" : ""}`, words["to-rematch"], "primary"),
    link(`${location.pathname}/replay`, words["see-replay"]),
    moved(table).length > 0 && h("button", { class: "move-again", onclick: () => view.moveCards(700) }, words["move-again"]),
  ];
}

function showVeil(veiled) {
  const veil = byId("veil");
  if (veil.hidden === !veiled) return;
  veil.hidden = !veiled;
  for (const part of [byId("board"), byId("now"), document.querySelector(".bar")]) part.inert = veiled;
  if (!veiled) return;
  closeDialogs();
  veil.focus();
}

function showConnection(connected) {
  body.toggleAttribute("data-offline", !connected);
  draw(byId("connection"), !connected && words.reconnecting);
}

/** `evident` if the table itself shows that it was done, so that only a refusal needs telling. */
async function send(action, evident = false) {
  const reply = await connection.send(action);
  if (!reply) toast(words["not-sent"]);
  else if (reply.table && !location.pathname.endsWith(`/${reply.table}`)) location.assign(`/t/${reply.table}`);
  else if (reply.refused || !evident) showReply(reply, press);
  return reply;
}

function answer(prompt, choices) {
  if (body.classList.contains("discreet")) decoy.rest();
  if (prompt.pretend) render();
  else send({ type: "answer", prompt: prompt.id, choices }, true);
}

function press({ action }, values = {}) {
  closeDialogs();
  send({ type: "press", action, values });
}

byId("veil").onclick = () => {
  unveiled = screen.table.day;
  render();
};
byId("widen").onclick = () => {
  reading = !reading;
  render();
};
byId("open-roles").onclick = () => screen.table && openSheet(words.roles, ruleBook(screen));
byId("open-menu").onclick = () => byId("menu").showModal();
for (const button of document.querySelectorAll("[data-command]")) {
  button.onclick = () => send({ type: "command", text: button.dataset.command });
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclick = ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  };
}
