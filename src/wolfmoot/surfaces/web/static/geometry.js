// Works out where seats and arrows lie on a table of a given size.

/** @typedef {{ x: number, y: number }} Point */

const STEPS = 360;

/**
 * Spaces points evenly round the rim, clockwise from the bottom, as fractions of the size.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
export function rim(count, width, height) {
  /** @param {number} step */
  const at = (step) => {
    const angle = (2 * Math.PI * step) / STEPS;
    return { x: 0.5 - Math.sin(angle) / 2, y: 0.5 + Math.cos(angle) / 2 };
  };
  const walked = [0];
  for (let step = 1; step <= STEPS; step++) {
    const [from, to] = [at(step - 1), at(step)];
    walked.push(walked[step - 1] + Math.hypot((to.x - from.x) * width, (to.y - from.y) * height));
  }
  return Array.from({ length: count }, (_, index) =>
    at(walked.findIndex((distance) => distance >= (walked[STEPS] * index) / count)),
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 */
const toward = (from, to, distance) => {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
};

/**
 * @param {Point} point
 * @param {Point} about
 * @param {number} angle
 */
const turned = (point, about, angle) => {
  const [x, y] = [point.x - about.x, point.y - about.y];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: about.x + x * cos - y * sin, y: about.y + x * sin + y * cos };
};

/** @param {Point} point */
const xy = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/**
 * Gives the path data for an arrow that bows toward `middle` and stops `gap` short of each seat.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} middle
 * @param {number} gap
 */
export function arrow(from, to, middle, gap) {
  const half = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  // Stepping aside keeps two seats' votes for each other apart.
  const aside = turned(toward(half, to, gap / 2), half, Math.PI / 2);
  const bow = { x: aside.x + (middle.x - half.x) * 0.7, y: aside.y + (middle.y - half.y) * 0.7 };
  const start = toward(from, bow, gap);
  const tip = from === to ? turned(start, to, 0.6) : toward(to, bow, gap);
  const back = toward(tip, bow, 11);
  return {
    shaft: `M${xy(start)}Q${xy(bow)} ${xy(tip)}`,
    head: `M${xy(tip)}L${xy(turned(back, tip, 0.45))}L${xy(turned(back, tip, -0.45))}z`,
  };
}
