// A small picture of a game's start, on the same drawing as the board.

/** @import { Spot } from "../page/geometry.js" */
/** @import { Rules, Side } from "../page/types.js" */
import { hasCrossings } from "../page/crossings.js";
import { shape } from "../page/dom.js";
import { drawing } from "../page/drawing.js";
import { spotsOf } from "../page/geometry.js";
import { SIDES, sideName } from "../page/names.js";

const RADIUS = 0.3;
const PILE_STEP = 2.2 * RADIUS;

/**
 * @param {Rules} rules
 * @param {boolean} showsHands Whether there is room beside the board for the pieces in hand.
 */
export function thumbnail(rules, showsHands) {
  const spots = spotsOf(rules);
  const { shapes, middles } = drawing(rules, spots);
  const hands = SIDES.map((side) =>
    showsHands && !hasCrossings(rules) && !rules.layers ? pile(spots, side, rules.hand[side]) : [],
  );
  const margin = 0.45 + 0.08 * extent(spots, "y")[1];
  const [left, width] = extent([...spots, ...middles, ...hands.flat()], "x", margin);
  const [top, height] = extent([...spots, ...middles], "y", margin);
  const pieces = SIDES.flatMap((side) =>
    [...rules.pieces[side].map((point) => spots[point]), ...hands[side]].map(({ x, y }) =>
      shape("circle", { class: "stone", cx: x, cy: y, r: RADIUS, "data-side": sideName(side) }),
    ),
  );
  const frame = { class: "thumbnail", viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": "true" };
  const made = shape("svg", frame, ...shapes, ...pieces);
  made.style.setProperty("--across", String(Math.max(width, height)));
  return made;
}

/**
 * Where some spots begin along an axis, and how far they reach.
 * @param {Spot[]} spots
 * @param {"x" | "y"} axis
 */
function extent(spots, axis, margin = 0) {
  const along = spots.map((spot) => spot[axis]);
  return [Math.min(...along) - margin, Math.max(...along) - Math.min(...along) + 2 * margin];
}

/**
 * As much of a hand as fits in a column beside the board.
 * @param {Spot[]} spots
 * @param {Side} side
 * @param {number} hand
 */
function pile(spots, side, hand) {
  const [[left, width], [top, height]] = [extent(spots, "x", 1), extent(spots, "y")];
  const count = Math.min(hand, 1 + Math.floor(height / PILE_STEP));
  const y = (/** @type {number} */ index) => top + height / 2 + PILE_STEP * ((count - 1) / 2 - index);
  return Array.from({ length: count }, (_, index) => ({ x: left + side * width, y: y(index) }));
}
