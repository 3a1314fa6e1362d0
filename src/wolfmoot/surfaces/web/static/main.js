// Runs the table's page: keeps what the server last sent, and has each part draw it.

import { RoleCard, ruleBook } from "./card.js";
import { followViewport, WakeLock } from "./device.js";
import { DiscreetScreen } from "./discreet.js";
import { byId, checked, draw, h, paragraphs, words } from "./dom.js";
import { Feed } from "./feed.js";
import { headline } from "./headline.js";
import { Lobby } from "./lobby.js";
import { dawnInOneRoom, Narrator } from "./narrator.js";
import { Panel } from "./panel.js";
import { Prompts } from "./prompts.js";
import { GameRecord } from "./record.js";
import { remember, tableNotes, tablePath } from "./remember.js";
import { closeDialogs, controls, openSheet, showReply, toast } from "./replies.js";
import { Settings } from "./settings.js";
import { TableSocket } from "./socket.js";
import { moment, TableRenderer } from "./table.js";
import { TurnAlert } from "./turn-alert.js";
import { Waiting } from "./waiting.js";

/** @import { Action, PromptView, RoleSheet, TableView, Update, You } from "protocol" */
/** @import { Answer } from "./prompts.js" */
/** @import { Press } from "./replies.js" */

/**
 * @typedef {object} PageState The latest of each part that the server has sent.
 * @property {TableView} table
 * @property {Record<string, RoleSheet>} roles
 * @property {You} you
 */

const BALLOTS_KEPT_FOR = 6_000;
const DAWN_NOTE_FOR = 15_000;

const { body } = document;
const shared = "shared" in body.dataset;
/** It is empty until the first update, which holds every part. Nothing is drawn before then. */
const state = /** @type {PageState} */ ({});
/** @type {Pick<TableView, "ballots" | "added">} */
const NO_VOTE = { ballots: [], added: [] };
let recentVote = NO_VOTE;
let justDawned = false;
/** Whether a shared screen has come from another table, so that all of this one is news. */
let justMoved = false;
/** Whether, by day in one room, the player has asked for the discreet screen. */
let usingPower = false;

const renderer = new TableRenderer(byId("table-view"));
const card = new RoleCard(render);
const feed = new Feed(send);
const record = new GameRecord(render);
const lobby = new Lobby({ send, press });
const settings = new Settings((action) => socket.send(action));
const prompts = new Prompts({ answer, changed: render });
const discreetScreen = new DiscreetScreen({
  answer: answerQuietly,
  confirmed: () => usePower(false),
  changed: render,
});
const panel = new Panel({
  prompts,
  teach,
  act: ({ action }) => send({ type: "press", action }, true),
  moveCards: () => renderer.moveCards(700),
});
const wakeLock = new WakeLock();
const turnAlert = shared ? null : new TurnAlert();
const narrator = shared ? new Narrator() : null;
const waiting = new Waiting((action) => socket.send(action));
const socket = new TableSocket(
  { lang: document.documentElement.lang, guided: "", ...(shared && { shared: "" }) },
  {
    onUpdate,
    onLost: (blocked) => showConnection(words[blocked ? "blocked" : "reconnecting"]),
  },
);

/**
 * @param {Update} update
 * @param {boolean} first
 */
function onUpdate({ table, roles, you, feed: items = [], reset = false }, first) {
  const afresh = first || reset;
  if (table && state.table && dawnInOneRoom(state.table, table)) noteDawn();
  if (table?.inviting && state.table?.inviting === false) lobby.refreshInvitation();
  const hadFloor = ownTurn() === "speaking";
  Object.assign(state, table && { table }, roles && { roles }, you && { you });
  // Whoever has spoken or voted knows their card, if only from a chat or another device.
  const talked = items.some(({ seat, where }) => seat === state.you.seat && where === "table");
  if (talked || ownTurn() === "answered" || (hadFloor && ownTurn() !== "speaking")) card.markRead();
  if (first) showConnection("");
  record.add(items, afresh);
  if (!afresh && items.some(({ event }) => event?.kind === "vote_closed")) keepBallots(state.table);
  render();
  feed.add(items, state, afresh);
  if (!afresh) headline(items);
  narrator?.tell(state.table, afresh && !justMoved ? [] : items);
  justMoved = false;
  // A shared screen goes to either rematch by itself, since nobody is there to press its buttons.
  if (state.table.rematch && (shared || state.table.again)) goTo(state.table.rematch);
}

function ownTurn() {
  return state.table?.seats.find(({ seat }) => seat === state.you.seat)?.turn;
}

/**
 * Goes to another table. This one leaves the history, since its address would only lead back there.
 * @param {string} code
 */
function goTo(code) {
  if (!shared) return location.replace(`/t/${code}`);
  // Loading a page would silence the narrator until someone taps the screen.
  history.replaceState(null, "", `/t/${code}?shared`);
  justMoved = true;
  socket.moveTo(location.pathname);
  lobby.refreshInvitation();
}

/**
 * Keeps a vote's arrows on the table long enough to be read, since night can fall just after it.
 * @param {TableView} table
 */
function keepBallots(table) {
  recentVote = table;
  setTimeout(() => {
    if (recentVote === table) recentVote = NO_VOTE;
    render();
  }, BALLOTS_KEPT_FOR);
}

function noteDawn() {
  justDawned = true;
  setTimeout(() => {
    justDawned = false;
    render();
  }, DAWN_NOTE_FOR);
}

/** Whether a prompt is a power that would name its holder. Everyone knows who may withdraw from an election. */
const isSecretOffer = (/** @type {PromptView} */ { deadline, kind }) => !deadline && kind !== "withdraw";

function render() {
  const { table, roles, you } = state;
  const playing = table.stage === "playing";
  const inOneRoom = playing && table.in_person && you.seat !== null;
  const dead = table.seats.some(({ seat, dead }) => seat === you.seat && dead);
  const deciding = you.prompts.some(({ deadline, choices }) => deadline && choices.length > 1);
  const mayUsePower = inOneRoom && !table.dark && !dead && !deciding;
  usingPower &&= mayUsePower;
  // By day, a wait in which nobody is openly asked is for a shot, which only the dead can have.
  const discreet = inOneRoom && (usingPower || (table.dark ? !dead : dead && !table.turn));
  const secret = usingPower ? you.prompts.filter(isSecretOffer) : you.prompts;
  prompts.update(table, discreet ? [] : you.prompts.filter((prompt) => !(inOneRoom && isSecretOffer(prompt))));

  if (discreet && !body.classList.contains("discreet")) closeDialogs();
  body.dataset.stage = table.stage;
  body.dataset.look = playing ? (table.dark ? "night" : "day") : "dusk";
  body.classList.toggle("private-room", inOneRoom);
  body.classList.toggle("discreet", discreet);
  byId("invite").hidden = !table.inviting;
  byId("title").textContent = table.title;
  byId("side").hidden = byId("say").hidden = discreet || table.stage === "lobby" || !table.day;
  byId("open-ballots").hidden = shared || !table.day;
  if (table.stage === "over" && you.seat) remember("played", "yes");
  wakeLock.keepAwake(playing || (shared && table.stage !== "closed"));

  const picks = inOneRoom ? [] : you.prompts.flatMap((prompt) => prompt.picks);
  const vote = picks.length || (table.dark && discreet) ? NO_VOTE : table.dark ? recentVote : table;
  const timed = table.turn ?? prompts.timed;
  draw(byId("moment"), moment({ table, timed }));
  renderer.show({
    table,
    roles,
    timed,
    viewer: you.seat,
    shown: inOneRoom ? [] : you.shown,
    marks: inOneRoom || shared ? {} : tableNotes().marks,
    arrows: picks.length ? picks : vote.ballots,
    added: vote.added,
    picker: discreet ? discreetScreen.picker : prompts.picker,
    inspect: table.day ? (place) => record.openSeat(Number(place), state) : undefined,
  });
  card.show(state, discreet);
  discreetScreen.show(state, discreet ? secret : null, record.nightNews);
  const note = card.unread ? words["hold-first"] : justDawned && !table.dark && playing ? words["room-dawn"] : "";
  panel.show(state, { note, discreet });
  record.showResults(state);
  lobby.show(state);
  waiting.show(state, card.unread);
  settings.show(state);
  feed.show(state);
  turnAlert?.show(table, prompts.due);
  const story = table.ending?.lines ?? (table.stage === "closed" ? table.notes.slice(1) : []);
  byId("story").hidden = !story.length;
  draw(byId("story"), story.length > 0 && [h("h2", {}, words.story), paragraphs(story), paragraphs(table.score)]);
  // Everyone has this button, with a power or without. One Night, which has a centre, has no power to use by day.
  byId("use-power").hidden = !mayUsePower || Object.keys(table.centre).length > 0;
  draw(byId("controls"), controls(table.stage === "lobby" ? lobby.menuControls(you.controls) : you.controls, press));
}

/** @param {boolean} using */
function usePower(using) {
  usingPower = using;
  render();
}

/** @param {string} trouble */
function showConnection(trouble) {
  body.toggleAttribute("data-offline", Boolean(trouble));
  draw(byId("connection"), trouble);
}

/**
 * Sends an action, and shows or follows its reply.
 * @param {Action} action
 * @param {boolean} evident Whether the table itself shows that it was done, so that only a refusal needs showing.
 */
async function send(action, evident = false) {
  const reply = await socket.send(action);
  if (!reply) toast(words["not-sent"]);
  else if (reply.table && !tablePath.endsWith(`/${reply.table}`)) goTo(reply.table);
  else if (reply.refused || !evident) showReply(reply, press);
  return reply;
}

/** @type {Answer} */
async function answer({ id }, choices) {
  return (await send({ type: "answer", prompt: id, choices }, true))?.refused === "";
}

/**
 * Shows nothing of a refusal, which would give away that the prompt was real.
 * @type {Answer}
 */
async function answerQuietly({ id }, choices) {
  return (await socket.send({ type: "answer", prompt: id, choices }))?.refused === "";
}

/** @type {Press} */
function press({ action }, values = {}) {
  closeDialogs();
  send({ type: "press", action, values });
}

/** Opens how the game is played, led by how this player wins unless others could see it. */
async function teach() {
  const reply = await socket.send({ type: "command", text: "help howto" });
  if (!reply) return toast(words["not-sent"]);
  const { table, you } = state;
  const goal = table.stage === "playing" && !table.in_person && you.goal.length > 0;
  showReply(reply, press, goal && h("div", { class: "goal" }, h("h3", {}, words.goal), paragraphs(you.goal)));
  panel.taught = true;
  render();
}

followViewport();
for (const note of document.querySelectorAll(".may-sleep")) note.toggleAttribute("hidden", !WakeLock.lacking);
byId("open-roles").onclick = () => state.table && openSheet(words.roles, ruleBook(state));
byId("open-menu").onclick = () => checked(byId("menu"), HTMLDialogElement).showModal();
byId("use-power").onclick = () => usePower(true);
if (!shared) byId("how-to").onclick = teach;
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
