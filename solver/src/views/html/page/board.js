// The board: a drawing of the tracks, under one button for each point.

/** @import { Draft } from "./draft.js" */
/** @import { Material, Move, Option, Played, Point, Rules, Side } from "./types.js" */
import { hasCrossings } from "./crossings.js";
import { element, prefersStillness, shape } from "./dom.js";
import { NOTHING_PICKED, fitting, landing } from "./draft.js";
import { drawing } from "./drawing.js";
import { outline, spotsOf } from "./geometry.js";
import { linesThrough, moved, startOf } from "./material.js";
import { columnName, pointName, sideName } from "./names.js";
import { stackLabels } from "./stack.js";
import { say } from "./words.js";

/** Room round the outer points, for pieces and coordinates. */
const MARGIN = 0.72;
const LABEL_INSET = 0.17;
/** Round the middle of a label that does not stand at the edge. */
const LABEL_ROOM = { x: 0.95, y: 0.45 };
/** Stones fill their points, and coordinates need more room beside them. */
const STONE_MARGINS = { labelled: 1.2, plain: 0.65, inset: 0.36 };

/** @param {Side} side */
export function piece(side) {
  const mark = side === 0 ? shape("path", { d: "M-3-3 3 3M3-3-3 3" }) : shape("circle", { r: 3.7 });
  const made = element("span", "piece", shape("svg", { viewBox: "-10 -10 20 20", "aria-hidden": "true" }, mark));
  made.dataset.side = sideName(side);
  return made;
}

export class Board {
  #fullLines = shape("g", { class: "full-lines" });
  #sights = shape("path", { class: "sights" });
  /** @type {(Point | undefined)[]} For each point, where a click on it places a piece. */
  #landings = [];
  /** @type {Side} */
  #turn = 0;

  /**
   * Shows the start. Add `element` to a page.
   * @param {Rules} rules
   */
  constructor(rules) {
    this.rules = rules;
    this.spots = spotsOf(rules);
    this.buttons = rules.points.map(() => element("button", "point", element("small", "value")));
    this.grid = element("div", "board");
    this.grid.setAttribute("role", "group");
    this.grid.setAttribute("aria-label", say(rules, "points"));
    this.element = element("div", "mat", this.grid);
    this.element.classList.toggle("crossings", hasCrossings(rules));
    this.element.classList.toggle("stack", rules.layers !== null);
    this.#draw();
    this.show({ ...startOf(rules), turn: rules.turn, played: null });
  }

  #draw() {
    const { shapes, middles } = drawing(this.rules, this.spots);
    const ofStack = this.rules.layers && stackLabels(this.rules, this.rules.layers);
    const { labelled, plain, inset } = hasCrossings(this.rules)
      ? STONE_MARGINS
      : { labelled: MARGIN, plain: MARGIN, inset: LABEL_INSET };
    const extent = (/** @type {"x" | "y"} */ axis) => {
      const [before, after] = axis === "x" ? [labelled, plain] : [plain, labelled];
      const ends = [
        ...this.spots.flatMap((spot) => [spot[axis] - before, spot[axis] + after]),
        ...middles.flatMap((middle) => [middle[axis] - 2.5 * LABEL_INSET, middle[axis] + 2.5 * LABEL_INSET]),
        ...(ofStack ?? []).flatMap((label) => [label[axis] - LABEL_ROOM[axis], label[axis] + LABEL_ROOM[axis]]),
      ];
      return [Math.min(...ends), Math.max(...ends) - Math.min(...ends)];
    };
    const [[left, width], [top, height]] = [extent("x"), extent("y")];
    this.grid.style.setProperty("--across", String(width));
    this.grid.style.setProperty("--down", String(height));

    const distinct = (/** @type {"x" | "y"} */ axis) => [...new Set(this.spots.map((spot) => spot[axis]))];
    const place = (/** @type {HTMLElement} */ placed, /** @type {number} */ x, /** @type {number} */ y) => {
      Object.assign(placed.style, { left: `${(100 * (x - left)) / width}%`, top: `${(100 * (y - top)) / height}%` });
      return placed;
    };
    const coordinates = ofStack ?? [
      ...distinct("x").map((x) => ({ x, y: top + height - inset, text: columnName(x), kind: "" })),
      ...distinct("y").map((y) => ({ x: left + inset, y, text: String(1 - y), kind: "" })),
    ];
    const labels = coordinates.map(({ x, y, text, kind = "" }) => place(element("span", `label ${kind}`, text), x, y));
    for (const label of labels) label.setAttribute("aria-hidden", "true");
    this.buttons.forEach((button, point) => {
      place(button, this.spots[point].x, this.spots[point].y).dataset.point = pointName(this.rules, point);
      button.tabIndex = point === 0 ? 0 : -1;
      button.addEventListener("pointerenter", () => this.#aim(point));
      button.addEventListener("pointerleave", () => this.#aim(undefined));
      button.addEventListener("focus", () => this.#trace(point));
      button.addEventListener("blur", () => this.#trace(undefined));
    });
    const frame = { class: "drawing", viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": "true" };
    this.grid.append(shape("svg", frame, ...shapes, this.#sights, this.#fullLines), ...labels, ...this.buttons);
  }

  /**
   * @param {Material & { turn: Side, played: Played | null }} position
   * @param {Option[]} options What the reader may play. Their labels are shown.
   * @param {Draft} draft
   * @param {boolean} marksReplies Whether the options that matter are marked.
   */
  show(position, options = [], draft = NOTHING_PICKED, marksReplies = false) {
    const { rules } = this;
    this.sight(undefined);
    const isCapturing = draft[1] !== null;
    const shown = isCapturing ? moved(position, position.turn, draft) : position;
    const [from, to, captures] = isCapturing ? draft : (position.played?.move ?? NOTHING_PICKED);
    const lines = linesThrough(rules, shown, to);
    const isLit = (/** @type {Point[]} */ link) => lines.some((line) => link.every((point) => line.includes(point)));
    const strokes = rules.links.length > 0 ? rules.links.filter(isLit) : lines;
    this.#fullLines.replaceChildren(...strokes.map((line) => shape("path", { d: outline(this.spots, line) })));
    this.#turn = position.turn;
    this.grid.dataset.side = sideName(position.turn);

    const begun = fitting(options, draft);
    this.#landings = rules.points.map((_, point) => (isCapturing ? undefined : landing(rules, begun, point)));
    this.buttons.forEach((button, point) => {
      const starting = isCapturing ? [] : options.filter(({ move }) => move[0] === point);
      const ending = isCapturing ? [] : begun.filter(({ move }) => move[1] === point);
      const canFall = isCapturing && point !== to && shown.owners[point] !== null;
      const taking = canFall ? begun.filter(({ move }) => move[2].includes(point)) : [];
      const marks = {
        movable: starting.length > 0,
        selected: !isCapturing && draft[0] === point,
        target: ending.length > 0,
        matters: marksReplies && ending.some(({ matters }) => matters),
        chute: this.#landings[point] !== undefined,
        prey: taking.length > 0,
        left: from === point,
        reached: to === point,
        captured: captures.includes(point) && to !== point,
        "in-line": lines.some((line) => line.includes(point)),
      };
      for (const [name, isOn] of Object.entries(marks)) button.classList.toggle(name, isOn);
      this.#fill(point, shown.owners[point], [...(draft[0] === null ? starting : []), ...ending, ...taking]);
    });
    const hovered = this.buttons.findIndex((button) => button.matches(":hover"));
    this.#aim(hovered === -1 ? undefined : hovered);
    // They would hide the answer to a move.
    this.#trace(undefined);
  }

  /**
   * @param {Point} point
   * @param {Side | null} owner
   * @param {Option[]} options Those to which a pick of this point leads.
   */
  #fill(point, owner, options) {
    const { rules } = this;
    const [button, ownerName] = [this.buttons[point], owner === null ? "" : sideName(owner)];
    const value = /** @type {HTMLElement} */ (button.lastElementChild);
    // A piece that stays keeps its element, which a finger may be dragging.
    if (button.dataset.owner !== ownerName) button.replaceChildren(...(owner === null ? [] : [piece(owner)]), value);
    button.dataset.owner = ownerName;
    const best = options
      .flatMap(({ label }) => label ?? [])
      .sort((a, b) => b.merit - a.merit)
      .at(0);
    value.textContent = best?.text ?? "";
    value.dataset.tone = best?.tone ?? "";
    button.title = best?.meaning ?? "";
    const offers = /** @type {const} */ (["selected", "movable", "target", "prey"]);
    const offer = offers.find((mark) => button.classList.contains(mark));
    const parts = [
      pointName(rules, point),
      ownerName || say(rules, "empty"),
      offer && say(rules, offer),
      button.classList.contains("matters") && say(rules, "matters"),
      best?.meaning,
    ];
    button.setAttribute("aria-label", parts.filter(Boolean).join(say(rules, "comma")));
  }

  /**
   * Marks where a click on the point under the mouse would place a piece.
   * @param {Point | undefined} hovered
   */
  #aim(hovered) {
    const aimed = hovered === undefined ? undefined : this.#landings[hovered];
    this.buttons.forEach((button, point) => button.classList.toggle("aimed", point === aimed));
    this.#trace(hovered);
  }

  /**
   * In a stack, where they are hard to see, draws the lines of the side to move that pass through a point.
   * @param {Point | undefined} traced
   */
  #trace(traced) {
    if (!this.rules.layers) return;
    const lines = this.rules.lines[this.#turn].filter((line) => line.some((point) => point === traced));
    this.#sights.setAttribute("d", lines.map((line) => outline(this.spots, line)).join(""));
    const inSight = new Set(lines.flat());
    this.buttons.forEach((button, point) => button.classList.toggle("in-sight", inSight.has(point)));
  }

  /**
   * Marks a point that waits for a second tap, with its row and column, since the finger hides the point itself.
   * @param {Point | undefined} pending
   */
  sight(pending) {
    this.buttons.forEach((button, point) => button.classList.toggle("pending", point === pending));
    if (this.rules.layers) return this.#trace(pending);
    const [at, first, last] = [this.spots[pending ?? 0], this.spots[0], this.spots[this.spots.length - 1]];
    const lines = `M${first.x} ${at.y}H${last.x}M${at.x} ${first.y}V${last.y}`;
    this.#sights.setAttribute("d", pending === undefined ? "" : lines);
  }

  /**
   * Brings in the piece of a move that is already shown.
   * @param {Move} move
   */
  animate([from, to]) {
    if (to === null || prefersStillness()) return;
    const { spots, rules } = this;
    const above = rules.supports.flatMap((below, point) => (below.includes(to) ? [point] : []));
    const origin = from ?? above.sort((a, b) => rules.supports[b].length - rules.supports[a].length).at(0);
    const shift = (/** @type {"x" | "y"} */ axis) =>
      `${(spots[origin ?? to][axis] - spots[to][axis]) * this.buttons[to].offsetWidth}px`;
    const start =
      origin === undefined
        ? { transform: "scale(1.35)", opacity: 0 }
        : { transform: `translate(${shift("x")}, ${shift("y")})` };
    const timing = { duration: 240, easing: "ease-out" };
    this.buttons[to].querySelector(".piece")?.animate([start, { transform: "none", opacity: 1 }], timing);
  }
}
