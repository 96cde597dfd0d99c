// Where things are drawn. Neighbouring points are one unit apart, and y grows downwards.

/** @import { Layers, Point, Rules } from "./types.js" */

/** @typedef {{ x: number, y: number }} Spot */

/**
 * @param {Rules} rules
 * @returns {Spot[]}
 */
export function spotsOf({ points, layers }) {
  if (!layers) return points.map(([column, row]) => ({ x: column, y: -row }));
  const period = layers.width + 1;
  return points.map(([column, row]) => inStack(layers, Math.floor(column / period), column % period, row));
}

/** Binary fractions, so that a straight line through the layers stays exactly straight. */
const STACK = { column: 1.75, slant: 0.4375, gap: 0.75 };

/**
 * The layers are seen from above and from the front, with the first at the bottom.
 * @param {Layers} layers
 * @param {number} layer
 * @param {number} column Within the layer.
 * @param {number} row
 * @returns {Spot}
 */
export function inStack({ height }, layer, column, row) {
  return { x: STACK.column * column + STACK.slant * row, y: -row - layer * (height + STACK.gap) };
}

/** How far a track keeps from a point that is not on it: a little more than a piece's radius. */
const CLEARANCE = 0.42;
/** A track that cannot keep this far from a point is broken off round it. */
export const GAP_RADIUS = 0.22;
const BULGES = [0.3, 0.5, 0.62, 0.8, 1.1, 1.5];

/** @param {Spot[]} some */
function centreOf(some) {
  const mean = (/** @type {"x" | "y"} */ axis) => some.reduce((sum, spot) => sum + spot[axis], 0) / some.length;
  return { x: mean("x"), y: mean("y") };
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * A parabola between two spots, whose middle lies `bulge` to one side of the straight way.
 * @param {Spot} a
 * @param {Spot} b
 * @param {number} bulge
 */
function arc(a, b, bulge) {
  const [middle, reach] = [centreOf([a, b]), (2 * bulge) / distance(a, b)];
  const control = { x: middle.x + (a.y - b.y) * reach, y: middle.y + (b.x - a.x) * reach };
  const count = Math.ceil(distance(a, b) * 8);
  const samples = Array.from({ length: count + 1 }, (_, index) => {
    const t = index / count;
    const along = (/** @type {"x" | "y"} */ axis) =>
      (1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * b[axis];
    return { x: along("x"), y: along("y") };
  });
  return { path: `M${a.x} ${a.y}Q${control.x} ${control.y} ${b.x} ${b.y}`, control, samples };
}

/**
 * The way of a step: straight, unless it would then seem to touch another point. It bends outwards if it can.
 * @param {Spot[]} spots
 * @param {Point[]} step
 */
export function track(spots, [from, to]) {
  const [a, b, centre] = [spots[from], spots[to], centreOf(spots)];
  const outwards = distance(arc(a, b, 1).control, centre) >= distance(arc(a, b, -1).control, centre) ? 1 : -1;
  const others = spots.filter((spot) => spot !== a && spot !== b);
  const gap = (/** @type {Spot} */ spot, /** @type {Spot[]} */ samples) =>
    Math.min(...samples.map((sample) => distance(spot, sample)));
  let best = { way: arc(a, b, 0), room: -1 };
  for (const bulge of [0, ...BULGES.flatMap((size) => [size * outwards, -size * outwards])]) {
    const way = arc(a, b, bulge);
    const room = Math.min(...others.map((spot) => gap(spot, way.samples)));
    if (room > best.room) best = { way, room };
    if (room >= CLEARANCE) break;
  }
  return { ...best.way, grazed: others.filter((spot) => gap(spot, best.way.samples) < GAP_RADIUS) };
}

/**
 * @param {Spot[]} spots
 * @param {Point[]} line
 */
export function isStraight(spots, line) {
  const [a, b = a, ...rest] = line.map((point) => spots[point]);
  return rest.every((c) => (b.x - a.x) * (c.y - a.y) === (b.y - a.y) * (c.x - a.x));
}

/**
 * A line's points from end to end, or round it if it is a square or the like.
 * @param {Spot[]} spots
 * @param {Point[]} line In rising order.
 */
export function inTurn(spots, line) {
  const centre = centreOf(line.map((point) => spots[point]));
  const angle = (/** @type {Point} */ point) => Math.atan2(centre.y - spots[point].y, spots[point].x - centre.x);
  return isStraight(spots, line) ? line : [...line].sort((a, b) => angle(a) - angle(b));
}

/**
 * @param {Spot[]} spots
 * @param {Point[]} line In rising order.
 */
export function outline(spots, line) {
  const corners = inTurn(spots, line).map((point) => spots[point]);
  return `M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}${isStraight(spots, line) ? "" : "Z"}`;
}

/**
 * The point that an arrow key leads to. Left and right run on into the next row, so every point can be reached.
 * @param {Spot[]} spots
 * @param {Point} from
 * @param {Spot} direction
 */
export function neighbour(spots, from, direction) {
  const here = spots[from];
  if (direction.x !== 0) {
    const inReadingOrder = [...spots].sort((a, b) => a.y - b.y || a.x - b.x);
    return spots.indexOf(inReadingOrder[inReadingOrder.indexOf(here) + direction.x] ?? here);
  }
  const cost = (/** @type {Spot} */ spot) => Math.abs(spot.y - here.y) + 4 * Math.abs(spot.x - here.x);
  const ahead = spots.filter((spot) => (spot.y - here.y) * direction.y > 0);
  return spots.indexOf(ahead.sort((a, b) => cost(a) - cost(b))[0] ?? here);
}
