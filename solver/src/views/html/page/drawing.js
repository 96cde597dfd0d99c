// What never changes on a board: its tracks with their arrows, the way that pieces drop, and the points to reach.

/** @import { Spot } from "./geometry.js" */
/** @import { Point, Rules } from "./types.js" */
import { crossings, hasCrossings } from "./crossings.js";
import { shape } from "./dom.js";
import { GAP_RADIUS, distance, isStraight, outline, track } from "./geometry.js";
import { SIDES, pointName, sideName } from "./names.js";
import { plates } from "./stack.js";

/** How far outside the board the arrow of a drop stands. */
const DROP_INSET = 0.56;

/**
 * The shapes, and the middles of the tracks, which may bend beyond the outer points.
 * @param {Rules} rules
 * @param {Spot[]} spots
 */
export function drawing(rules, spots) {
  if (hasCrossings(rules)) return { shapes: [...goals(rules, spots), ...crossings(rules)], middles: [] };
  // Tracks with gaps go first, so that the gaps hide no other track.
  const tracks = tracksOf(rules, spots).sort((a, b) => b.grazed.length - a.grazed.length);
  const shapes = [
    ...(rules.layers ? plates(rules.layers) : []),
    ...goals(rules, spots),
    ...(tracks.length === 0 && !rules.layers ? guides(rules, spots) : []),
    ...tracks.flatMap(({ path, owner, name, grazed }) => [
      shape("path", { class: "track", d: path, "data-side": owner, "data-step": name }),
      ...grazed.map(({ x, y }) => shape("circle", { class: "gap", cx: x, cy: y, r: GAP_RADIUS })),
    ]),
    ...tracks.flatMap(({ arrows }) => arrows),
    ...drops(rules, spots),
    ...spots.map(({ x, y }) => shape("circle", { class: "spot", cx: x, cy: y, r: 0.06 })),
  ];
  return { shapes, middles: tracks.map(({ samples }) => samples[samples.length >> 1]) };
}

/**
 * One track for the steps between two points, with the name of the side that alone has it.
 * @param {Rules} rules
 * @param {Spot[]} spots
 */
function tracksOf(rules, spots) {
  const steps = rules.steps.map((own) => new Set(own.map(String)));
  const pairs = rules.steps.flat().map((step) => [...step].sort((a, b) => a - b));
  return [...new Map(pairs.map((pair) => [String(pair), pair])).values()].map(([a, b]) => {
    const way = track(spots, [a, b]);
    const [forth, back] = [steps.map((own) => own.has(`${a},${b}`)), steps.map((own) => own.has(`${b},${a}`))];
    const users = SIDES.filter((side) => forth[side] || back[side]);
    const bound = SIDES.filter((side) => forth[side] !== back[side]);
    const isShared = bound.length === 2 && forth[0] === forth[1];
    const arrows = bound.slice(0, isShared ? 1 : 2).map((side) => {
      const [from, to] = forth[side] ? [a, b] : [b, a];
      // Past the middle, so that arrows that cross or oppose each other stay apart.
      const along = (/** @type {"x" | "y"} */ axis, t = 0.575) =>
        (1 - t) ** 2 * spots[from][axis] + 2 * t * (1 - t) * way.control[axis] + t ** 2 * spots[to][axis];
      const made = arrowhead({ x: along("x"), y: along("y") }, spots[from], spots[to], "arrow");
      made.dataset.side = isShared ? "" : sideName(side);
      made.dataset.step = `${pointName(rules, from)}>${pointName(rules, to)}`;
      return made;
    });
    const name = `${pointName(rules, a)}-${pointName(rules, b)}`;
    return { ...way, owner: users.length === 2 ? "" : sideName(users[0]), name, arrows };
  });
}

/**
 * An arrowhead at a spot, which points as the way from one spot to another does.
 * @param {Spot} at
 * @param {Spot} from
 * @param {Spot} to
 * @param {string} kind
 */
function arrowhead(at, from, to, kind) {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `translate(${at.x} ${at.y}) rotate(${degrees})`;
  return shape("path", { class: kind, d: "M.07 0-.07 .07-.04 0-.07-.07Z", transform });
}

/**
 * An arrow before the first point of each column, towards the nearest point that supports it, and room to click it.
 * @param {Rules} rules
 * @param {Spot[]} spots
 */
function drops({ supports }, spots) {
  const supporting = new Set(supports.flat());
  return spots.flatMap((top, point) => {
    const below = supporting.has(point) ? [] : supports[point].map((each) => spots[each]);
    const nearest = Math.min(...below.map((spot) => distance(top, spot)));
    const before = (/** @type {number} */ here, /** @type {number} */ next) =>
      here - ((next - here) * DROP_INSET) / nearest;
    return below
      .filter((next) => distance(top, next) === nearest)
      .flatMap((next) => {
        const at = { x: before(top.x, next.x), y: before(top.y, next.y) };
        const mouth = shape("circle", { class: "mouth", cx: at.x, cy: at.y, r: 0.45, "data-top": point });
        return [arrowhead(at, top, next, "drop"), mouth];
      });
  });
}

/**
 * @param {Rules} rules
 * @param {Spot[]} spots
 */
function goals(rules, spots) {
  return SIDES.flatMap((side) =>
    rules.goals[side].map((point) => {
      const half = side === 1 && rules.goals[0].includes(point) ? 0.44 : 0.38;
      const [x, y, width] = [spots[point].x - half, spots[point].y - half, 2 * half];
      return shape("rect", { class: "goal", x, y, width, height: width, rx: 0.12, "data-side": sideName(side) });
    }),
  );
}

/**
 * A board without tracks shows its straight lines instead, piece by piece so that overlaps do not fill the dots.
 * Lines that leap would hide those that do not.
 * @param {Rules} rules
 * @param {Spot[]} spots
 */
function guides(rules, spots) {
  const straight = rules.lines.flat().filter((line) => isStraight(spots, line));
  const parts = [
    ...rules.links,
    ...straight.flatMap((line) => line.slice(1).map((point, index) => [line[index], point])),
  ];
  const short = parts.filter((/** @type {Point[]} */ [a, b]) => distance(spots[a], spots[b]) < 1.5);
  const paths = (2 * short.length > parts.length ? short : parts).map((part) => outline(spots, part));
  return [...new Set(paths)].map((d) => shape("path", { class: "guide", d }));
}
