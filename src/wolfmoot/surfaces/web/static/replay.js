// Runs the replay page, which steps through a finished game with every secret shown or as one seat saw it.

import { byId, checked, draw, h, plain, words } from "./dom.js";
import { feedItem } from "./feed.js";
import { drawChart } from "./replay-chart.js";
import { TableRenderer } from "./table.js";

/** @import { AllSeeing, Replay, ReplayStep } from "protocol" */
/** @import { TableDisplay } from "./table.js" */

/** @type {AllSeeing} */
const ALL_SEEING = 0;
const MOVE_DELAY = 250;

/** @type {Replay} */
const replay = JSON.parse(byId("replay").textContent);
const { seats } = replay.tables[0];
const renderer = new TableRenderer(byId("table-view"));
const slider = checked(byId("slider"), HTMLInputElement);
const menu = checked(byId("viewer"), HTMLSelectElement);

/** @type {number} */
let viewer = ALL_SEEING;
/** @type {ReplayStep[]} */
let steps = [];
let index = 0;

/**
 * Changes the viewer, and stays at the same moment of the game.
 * @param {number} seat
 */
function watchAs(seat) {
  const now = replay.steps.indexOf(steps[index]);
  viewer = seat;
  menu.value = String(seat);
  steps = replay.steps.filter(({ viewers }) => viewers?.includes(seat) ?? true);
  slider.max = String(steps.length - 1);
  const past = new Set(replay.steps.slice(0, now + 1));
  show(steps.findLastIndex((step) => past.has(step)));
}

/**
 * Draws the viewer's step with this index, or the nearest that there is.
 * @param {number} wanted
 */
function show(wanted) {
  index = Math.max(0, Math.min(wanted, steps.length - 1));
  const step = steps[index];
  const past = steps.slice(0, index + 1);
  const display = displayAt(past);
  const { dark, stage } = display.table;
  document.body.dataset.look = dark ? "night" : stage === "playing" ? "day" : "dusk";
  renderer.show(display);
  renderer.moveCards(MOVE_DELAY);
  drawFeed(past.filter(({ chapter }) => chapter === step.chapter));
  drawControls(step);
  if (document.getElementById("chart")) {
    const until = Math.max(step.at + 1, steps[index + 1]?.at ?? Infinity);
    drawChart(replay, { viewer, steps, until, jump: (at) => go(steps.findLastIndex((one) => one.at <= at)) });
  }
}

/**
 * Shows a step, and announces it to screen readers.
 * @param {number} wanted
 */
function go(wanted) {
  show(wanted);
  const { chapter, item } = steps[index];
  const heard = item.understood?.length ? `${words.understood} ${item.understood.join(" ")}` : "";
  const speaker = item.seat && `${seats[item.seat - 1].name}${item.stand_in ? ` ${words["stand-in"]}` : ""}`;
  draw(byId("announcer"), [chapter, speaker, plain(item.lines) || heard].filter(Boolean).join(". "));
}

/**
 * Works out what the table shows after these steps.
 * @param {ReplayStep[]} past
 * @returns {TableDisplay}
 */
function displayAt(past) {
  const step = past[past.length - 1];
  const table = replay.tables[step.table];
  const over = table.stage === "over";
  const lying = viewer === ALL_SEEING || over ? past.findLast(({ cards }) => cards)?.cards : null;
  const cards = lying?.map((card) => (step.cards ? card : { ...card, origin: card.place }));
  const shownSeats = table.seats.map((seat, n) => ({
    ...seat,
    role: cards && !over ? cards[n].face : seat.role,
    turn: seat.seat === step.item.seat ? /** @type {const} */ ("speaking") : null,
  }));
  return {
    table: { ...table, seats: shownSeats, ending: cards ? { cards } : null },
    roles: replay.roles,
    viewer: viewer || null,
    shown: past.flatMap(({ shown }) => shown?.[viewer] ?? []),
    arrows: step.arrows ?? table.ballots,
    added: step.arrows ? [] : table.added,
  };
}

/** @param {ReplayStep[]} told */
function drawFeed(told) {
  const feed = byId("feed");
  draw(
    feed,
    told.map(({ item }) => feedItem(item, seats, viewer)),
  );
  const latest = checked(feed.lastElementChild, HTMLElement);
  // Scrolls no further than the latest step's top, so that a long one is read from its start.
  feed.scrollTop = Math.min(feed.scrollHeight, latest.offsetTop - 8);
}

const chapterStarts = () => steps.flatMap((step, n) => (step.chapter === steps[n - 1]?.chapter ? [] : [n]));

/** @param {ReplayStep} step */
function drawControls({ chapter }) {
  slider.value = String(index);
  // Another language is another page, which opens at this step.
  for (const link of document.querySelectorAll(".languages a"))
    checked(link, HTMLAnchorElement).hash = `${viewer}-${index}`;
  slider.setAttribute("aria-valuetext", `${chapter}, ${index + 1} / ${steps.length}`);
  // Not `disabled`, which would drop the focus at either end.
  byId("back").setAttribute("aria-disabled", String(index === 0));
  byId("forward").setAttribute("aria-disabled", String(index === steps.length - 1));
  const row = byId("chapters");
  draw(
    row,
    chapterStarts().map((n) =>
      h("button", { "aria-current": steps[n].chapter === chapter, onclick: () => go(n) }, steps[n].chapter),
    ),
  );
  const current = checked(row.querySelector('[aria-current="true"]'), HTMLElement);
  row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
}

menu.onchange = () => watchAs(Number(menu.value));
slider.oninput = () => go(slider.valueAsNumber);
byId("back").onclick = () => go(index - 1);
byId("forward").onclick = () => go(index + 1);
document.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target instanceof Element && event.target.closest("select, #figures")) return;
  event.preventDefault();
  const start = way > 0 ? chapterStarts().find((n) => n > index) : chapterStarts().findLast((n) => n < index);
  go(event.shiftKey ? (start ?? index) : index + way);
});

document.title = `${replay.title} · ${words.replay} · Wolfmoot`;
const [, seat = ALL_SEEING, step = 0] = location.hash.match(/^#(\d+)-(\d+)$/)?.map(Number) ?? [];
watchAs(seat <= seats.length ? seat : ALL_SEEING);
if (step) show(step);
