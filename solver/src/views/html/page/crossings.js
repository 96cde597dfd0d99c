// A large board of a placing game, as players know it: stones on the crossings of a grid.

/** @import { Spot } from "./geometry.js" */
/** @import { Rules } from "./types.js" */
import { shape } from "./dom.js";

const MOST_POINTS_OF_A_SMALL_BOARD = 64;

/** @param {Rules} rules */
function sizeOf({ points }) {
  return [0, 1].map((axis) => 1 + Math.max(...points.map((point) => point[axis])));
}

/**
 * Whether the board is a large rectangle without holes. A grid would hide which points touch in a game of chains.
 * @param {Rules} rules
 */
export function hasCrossings(rules) {
  const [{ isPlacing, points, links }, [width, height]] = [rules, sizeOf(rules)];
  const isLarge = points.length > MOST_POINTS_OF_A_SMALL_BOARD;
  return isPlacing && isLarge && points.length === width * height && links.length === 0;
}

/**
 * The grid, with the star points by which players find their way.
 * @param {Rules} rules
 */
export function crossings(rules) {
  const [right, top] = sizeOf(rules).map((count) => count - 1);
  const columns = Array.from({ length: right + 1 }, (_, x) => `M${x} 0V${-top}`);
  const rows = Array.from({ length: top + 1 }, (_, row) => `M0 ${-row}H${right}`);
  const inset = Math.min(right, top) >= 12 ? 3 : 2;
  /** @type {Spot[]} */
  const corners = [inset, right - inset].flatMap((x) => [inset, top - inset].map((row) => ({ x, y: -row })));
  const centre = right % 2 === 0 && top % 2 === 0 ? [{ x: right / 2, y: -top / 2 }] : [];
  const stars = Math.min(right, top) >= 8 ? [...corners, ...centre] : [];
  return [
    shape("path", { class: "grid", d: [...columns, ...rows].join("") }),
    shape("rect", { class: "grid rim", x: 0, y: -top, width: right, height: top }),
    ...stars.map(({ x, y }) => shape("circle", { class: "spot", cx: x, cy: y, r: 0.11 })),
  ];
}
