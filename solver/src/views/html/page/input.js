// Clicks, taps, drags and keys on the board, turned into picks of points.

/** @import { Board } from "./board.js" */
/** @import { Point } from "./types.js" */
import { isRepeat } from "./dom.js";
import { neighbour } from "./geometry.js";

/**
 * @typedef {object} Actions
 * @property {(point: Point, isRepeated: boolean) => void} pick
 * @property {(point: Point) => void} aim A finger picks a point that is small, or whose lines it may want to see.
 * @property {(point: Point) => void} lift A drag begins.
 * @property {(point: Point) => void} drop
 * @property {() => void} cancel
 */

/** @type {Record<string, { x: number, y: number } | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A press that wanders less than this many pixels is still a click. */
const DRAG_THRESHOLD = 8;
/** A finger can miss a point that is fewer pixels wide than this. */
const FINGER_WIDTH = 30;

/**
 * @param {Board} board
 * @param {Actions} actions
 */
export function listen({ rules, grid, buttons, spots }, actions) {
  grid.addEventListener("click", (event) => {
    const top = event.target instanceof SVGElement ? event.target.dataset.top : undefined;
    if (top !== undefined) actions.pick(Number(top), isRepeat(event));
  });
  const aims = (/** @type {HTMLElement} */ button) =>
    rules.isPlacing && (rules.layers !== null || button.offsetWidth < FINGER_WIDTH);
  buttons.forEach((button, point) => {
    listenToPointer(buttons, point, aims, actions);
    // The board is one stop for the Tab key.
    button.addEventListener("focus", () => buttons.forEach((each) => (each.tabIndex = each === button ? 0 : -1)));
    button.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const direction = ARROWS[event.key];
      if (!direction) return;
      buttons[neighbour(spots, point, direction)].focus();
      event.preventDefault();
    });
  });
}

/**
 * @param {HTMLElement[]} buttons
 * @param {Point} point
 * @param {(button: HTMLElement) => boolean} aims Whether a finger aims first, and then confirms.
 * @param {Actions} actions
 */
function listenToPointer(buttons, point, aims, actions) {
  const button = buttons[point];
  /** @type {PointerEvent | null} */
  let press = null;
  let isDragging = false;
  let isByFinger = false;

  button.addEventListener("click", (event) => {
    const mayMiss = isByFinger && aims(button);
    isByFinger = false;
    if (mayMiss && !button.classList.contains("pending")) actions.aim(point);
    else if (!isDragging) actions.pick(point, !mayMiss && isRepeat(event));
  });
  button.addEventListener("pointerdown", (event) => {
    [isDragging, isByFinger] = [false, event.pointerType === "touch"];
    if (event.button !== 0 || !button.classList.contains("movable")) return;
    press = event;
    button.setPointerCapture(event.pointerId);
  });
  button.addEventListener("pointermove", (event) => {
    if (!press) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!isDragging && Math.hypot(x, y) < DRAG_THRESHOLD) return;
    if (!isDragging) actions.lift(point);
    isDragging = true;
    button.classList.add("dragged");
    button.style.setProperty("--drag", `${x}px ${y}px`);
  });

  const release = (/** @type {PointerEvent} */ event) => {
    press = null;
    button.classList.remove("dragged");
    if (!isDragging) return;
    // The click that ends a drag comes before this timer, and is no pick.
    setTimeout(() => (isDragging = false));
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const target = buttons.findIndex((each) => under.includes(each));
    if (event.type === "pointercancel" || target === -1) actions.cancel();
    else if (target !== point) actions.drop(target);
  };
  button.addEventListener("pointerup", release);
  button.addEventListener("pointercancel", release);
}
