// A cube, or any other board of layers, drawn as a stack of plates.

/** @import { Spot } from "./geometry.js" */
/** @import { Layers, Rules } from "./types.js" */
import { shape } from "./dom.js";
import { inStack } from "./geometry.js";
import { columnName } from "./names.js";
import { say } from "./words.js";

/** How far a plate reaches beyond its outer points, and how far out its coordinates stand, in columns and rows. */
const RIM = { column: 0.36, row: 0.5 };
const LABELS = { column: 0.58, row: 0.76 };

/** @param {number} length */
const upTo = (length) => [...Array(length).keys()];

/**
 * Each plate, with its rows and columns.
 * @param {Layers} layers
 */
export function plates(layers) {
  const [right, back] = [layers.width - 1, layers.height - 1];
  return upTo(layers.count).flatMap((layer) => {
    const through = (/** @type {number[][]} */ ...places) => {
      const spots = places.map(([column, row]) => inStack(layers, layer, column, row));
      return `M${spots.map(({ x, y }) => `${x} ${y}`).join("L")}`;
    };
    const [west, east, south, north] = [-RIM.column, right + RIM.column, -RIM.row, back + RIM.row];
    const rim = through([west, south], [east, south], [east, north], [west, north]);
    const rows = upTo(layers.height).map((row) => through([0, row], [right, row]));
    const columns = upTo(layers.width).map((column) => through([column, 0], [column, back]));
    return [
      shape("path", { class: "plate", d: `${rim}Z` }),
      shape("path", { class: "ruling", d: [...rows, ...columns].join("") }),
    ];
  });
}

/**
 * Each plate has its own letters in front of it, the numbers of its rows to its left, and its name to its right.
 * @param {Rules} rules
 * @param {Layers} layers
 * @returns {(Spot & { text: string, kind?: string })[]}
 */
export function stackLabels(rules, layers) {
  const { count, width, height } = layers;
  return upTo(count).flatMap((layer) => [
    ...upTo(width).map((column) => ({
      ...inStack(layers, layer, column, -LABELS.row),
      text: columnName(layer * (width + 1) + column),
    })),
    ...upTo(height).map((row) => ({ ...inStack(layers, layer, -LABELS.column, row), text: String(row + 1) })),
    { ...inStack(layers, layer, width, -RIM.row / 2), text: say(rules, "layer", { n: layer + 1 }), kind: "layer" },
  ]);
}
