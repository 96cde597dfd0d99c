// The page of a review: a board that steps through the game. The address holds the ply.

/** @import { Move, Played, Rules, Side } from "./types.js" */
import { Board } from "./board.js";
import { chartColumns } from "./chart.js";
import { element, find } from "./dom.js";
import { record } from "./history.js";
import { moved, startOf } from "./material.js";
import { moveName, sideName } from "./names.js";

/**
 * @typedef {object} Standing What is known of a position.
 * @property {Side} turn
 * @property {boolean} isKnown Whether its result is.
 * @property {Side | null} winner
 * @property {number | null} plies The most that the win takes.
 * @property {string} words
 * @property {Move[]} best
 */

/**
 * @typedef {object} Reviewed
 * @property {Rules} rules
 * @property {(Played & { mistake: boolean | null, blame: string | null })[]} plies
 * @property {Standing[]} standings At the start, and after each ply.
 */

/** More best moves than this are left to the board. */
const MOST_NAMED = 8;

/** @type {Reviewed} */
const review = JSON.parse(find("#review").textContent);
const { rules, plies, standings } = review;
const materials = [startOf(rules)];
plies.forEach(({ side, move }, ply) => materials.push(moved(materials[ply], side, move)));

const board = new Board(rules);
const columns = chartColumns(review);
const chips = plies.map(({ side, move, mistake }, ply) => {
  const doubt = mistake === null ? [element("small", "", "?")] : [];
  const chip = element("button", mistake ? "wrong" : "", element("small", "", `${ply + 1}`), moveName(rules, move));
  chip.append(...doubt, ...(mistake ? [element("span", "unseen", ", a mistake")] : []));
  chip.dataset.side = sideName(side);
  return chip;
});
let current = 0;

/** For each button, the ply that it leads to. */
function destinations() {
  const mistakes = plies.flatMap(({ mistake }, ply) => (mistake ? [ply + 1] : []));
  const mistake = mistakes.find((ply) => ply > current) ?? mistakes.at(0) ?? current;
  return { start: 0, back: Math.max(0, current - 1), forward: Math.min(plies.length, current + 1), mistake };
}

/** @param {number} ply */
function aboutMove(ply) {
  if (ply === 0) return "The start of the game.";
  const { side, move, mistake, blame } = plies[ply - 1];
  const verdict = blame ? `, which ${blame}` : mistake === null ? ", which could not be judged" : "";
  return `Ply ${ply}: ${sideName(side)} plays ${moveName(rules, move)}${verdict}.`;
}

/** @param {Standing} standing */
function advice({ turn, best }) {
  const names = best.slice(0, MOST_NAMED).map((move) => moveName(rules, move));
  return best.length === 0
    ? ""
    : `Best now for ${sideName(turn)}: ${names.join(", ")}${best[MOST_NAMED] ? ", …" : "."}`;
}

/** @param {number} ply */
function goTo(ply) {
  const [standing, played, isStep] = [standings[ply], plies[ply - 1] ?? null, ply === current + 1];
  const { turn, winner, words } = standing;
  current = ply;
  /** @type {"win" | "draw" | "loss"} */
  const tone = winner === null ? "draw" : winner === turn ? "win" : "loss";
  const options = standing.best.map((move) => ({ move, label: { text: "best", meaning: words, tone, merit: 0 } }));
  board.show({ ...materials[ply], turn, played }, options);
  if (isStep) board.animate(played.move);
  find("#headline").textContent = words[0].toUpperCase() + words.slice(1);
  find("#detail").textContent = aboutMove(ply);
  find("#advice").textContent = advice(standing);
  find("#status").classList.toggle("wrong", played?.mistake === true);
  columns.forEach((column, index) => column.setAttribute("aria-current", String(index === ply)));
  chips.forEach((chip, index) => chip.setAttribute("aria-current", String(index + 1 === ply)));
  for (const [id, to] of Object.entries(destinations())) find(`#${id}`).setAttribute("aria-disabled", `${to === ply}`);
  record(`#${ply}`);
}

function followAddress() {
  const ply = Number(location.hash.slice(1));
  goTo(ply in standings ? ply : 0);
}

board.buttons.forEach((button) => (button.tabIndex = -1));
find("#game").classList.toggle("crossings", board.element.classList.contains("crossings"));
find("#table").prepend(board.element);
find("#chart").append(...columns);
find("#moves").append(...chips);
columns.forEach((column, ply) => column.addEventListener("click", () => goTo(ply)));
chips.forEach((chip, ply) => chip.addEventListener("click", () => goTo(ply + 1)));
for (const id of /** @type {const} */ (["start", "back", "forward", "mistake"]))
  find(`#${id}`).addEventListener("click", () => goTo(destinations()[id]));
addEventListener("keydown", (event) => {
  const { back, forward } = destinations();
  const to = { ArrowLeft: back, ArrowRight: forward, Home: 0, End: plies.length }[event.key];
  if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(to);
});
addEventListener("hashchange", followAddress);
followAddress();
