// The pieces on the board and in hand.

/** @import { Material, Move, Point, Rules, Side } from "./types.js" */
import { SIDES } from "./names.js";

/**
 * @param {Rules} rules
 * @returns {Material}
 */
export function startOf(rules) {
  const owners = rules.points.map((_, point) => SIDES.find((side) => rules.pieces[side].includes(point)) ?? null);
  return { owners, hand: rules.hand };
}

/**
 * @param {Material} material
 * @param {Side} side
 * @param {Move} move
 * @returns {Material}
 */
export function moved(material, side, [from, to, captures]) {
  const [owners, hand] = [[...material.owners], [...material.hand]];
  if (from !== null) owners[from] = null;
  else if (to !== null) hand[side] -= 1;
  // A piece may land where it captures.
  for (const point of captures) owners[point] = null;
  if (to !== null) owners[to] = side;
  return { owners, hand };
}

/**
 * The full lines in which the piece on a point stands.
 * @param {Rules} rules
 * @param {Material} material
 * @param {Point | null} point
 */
export function linesThrough(rules, { owners }, point) {
  const side = point === null ? null : owners[point];
  if (point === null || side === null) return [];
  const isHeld = (/** @type {Point} */ each) => owners[each] === side;
  return rules.lines[side].filter(
    (line, index) => line.includes(point) && line.every(isHeld) && !rules.beside[side][index].some(isHeld),
  );
}
