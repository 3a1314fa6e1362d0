// Steps through a finished game, with every secret shown or as one seat saw it.

import { byId, draw, h, plain, words } from "./dom.js";
import { feedItem } from "./feed.js";
import { drawChart } from "./replay-chart.js";
import { TableView } from "./table.js";

const ALL_SEEING = 0;
const MOVE_DELAY = 250;

const replay = JSON.parse(byId("replay").textContent);
const { seats } = replay.boards[0];
const view = new TableView(byId("board"));
const [slider, menu] = [byId("slider"), byId("viewer")];

let viewer = ALL_SEEING;
let steps = [];
let index = 0;

/** Changes whose eyes it is seen through, and stays at the same moment. */
function watchAs(seat) {
  const now = replay.steps.indexOf(steps[index]);
  viewer = seat;
  menu.value = seat;
  steps = replay.steps.filter(({ viewers }) => viewers?.includes(seat) ?? true);
  slider.max = steps.length - 1;
  const past = new Set(replay.steps.slice(0, now + 1));
  show(steps.findLastIndex((step) => past.has(step)));
}

function show(wanted) {
  index = Math.max(0, Math.min(wanted, steps.length - 1));
  const step = steps[index];
  const past = steps.slice(0, index + 1);
  const scene = sceneAt(past);
  const { dark, stage } = scene.table;
  document.body.dataset.look = dark ? "night" : stage === "playing" ? "day" : "dusk";
  view.show(scene);
  view.moveCards(MOVE_DELAY);
  drawFeed(past.filter(({ chapter }) => chapter === step.chapter));
  drawControls(step);
  if (byId("chart")) {
    const until = Math.max(step.at + 1, steps[index + 1]?.at ?? Infinity);
    drawChart(replay, { viewer, steps, until, jump: (at) => go(steps.findLastIndex((one) => one.at <= at)) });
  }
}

function go(wanted) {
  show(wanted);
  const { chapter, item } = steps[index];
  const heard = item.understood?.length ? `${words.understood} ${item.understood.join(" ")}` : "";
  draw(byId("announcer"), [chapter, seats[item.seat - 1]?.name, plain(item.lines) || heard].filter(Boolean).join(". "));
}

function sceneAt(past) {
  const step = past.at(-1);
  const board = replay.boards[step.board];
  const over = board.stage === "over";
  const lying = viewer === ALL_SEEING || over ? past.findLast(({ cards }) => cards).cards : null;
  const cards = lying?.map((card) => (step.cards ? card : { ...card, origin: card.place }));
  const chairs = board.seats.map((chair, n) => ({
    ...chair,
    role: cards && !over ? cards[n].face : chair.role,
    turn: chair.seat === step.item.seat ? "speaking" : null,
  }));
  return {
    table: { ...board, seats: chairs, ending: cards && { cards } },
    roles: replay.roles,
    seat: viewer || null,
    shown: past.flatMap(({ shown }) => shown?.[viewer] ?? []),
    arrows: step.arrows ?? board.ballots,
  };
}

function drawFeed(told) {
  const feed = byId("feed");
  draw(feed, told.map(({ item }) => feedItem(item, seats, viewer)));
  const latest = feed.lastElementChild;
  // A long step is read from its top.
  feed.scrollTop = Math.min(feed.scrollHeight, latest.offsetTop - 8);
}

const openings = () => steps.flatMap((step, n) => (step.chapter === steps[n - 1]?.chapter ? [] : [n]));

function drawControls({ chapter }) {
  slider.value = index;
  slider.setAttribute("aria-valuetext", `${chapter}, ${index + 1} / ${steps.length}`);
  // Not `disabled`, which would drop the focus at either end.
  byId("back").setAttribute("aria-disabled", index === 0);
  byId("forward").setAttribute("aria-disabled", index === steps.length - 1);
  const row = byId("chapters");
  draw(row, openings().map((n) =>
    h("button", { "aria-current": steps[n].chapter === chapter, onclick: () => go(n) }, steps[n].chapter)));
  const current = row.querySelector('[aria-current="true"]');
  row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
}

menu.onchange = () => watchAs(Number(menu.value));
slider.oninput = () => go(slider.valueAsNumber);
byId("back").onclick = () => go(index - 1);
byId("forward").onclick = () => go(index + 1);
document.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!way || event.altKey || event.ctrlKey || event.metaKey || event.target.closest("select, #figures")) return;
  event.preventDefault();
  const opening = way > 0 ? openings().find((n) => n > index) : openings().findLast((n) => n < index);
  go(event.shiftKey ? (opening ?? index) : index + way);
});

document.title = `${replay.title} · ${words.replay} · Wolfmoot`;
watchAs(ALL_SEEING);
