// The elements of a table. Each part's name is its class and, after a prefix, its id.

/** @import { Board } from "./board.js" */
/** @import { Phrases } from "./types.js" */
import { hasCrossings } from "./crossings.js";
import { element } from "./dom.js";
import { SIDES, sideName } from "./names.js";
import { say } from "./words.js";

const MOST_COLUMNS_BESIDE_PANEL = 12;

/** @typedef {ReturnType<typeof layOut>} Parts */

/**
 * @param {Board} board
 * @param {string} prefix Keeps the ids of several tables in one document apart.
 */
export function layOut({ rules, spots, grid, element: mat }, prefix) {
  const part = (/** @type {string} */ tag, /** @type {string} */ name, /** @type {(Node | string)[]} */ ...children) =>
    Object.assign(element(tag, name, ...children), { id: prefix + name });
  const button = (/** @type {keyof Phrases} */ name) =>
    Object.assign(part("button", name, say(rules, name, { side: "", ply: "" })), { type: "button" });
  const section = (/** @type {"board" | "play"} */ label, /** @type {string} */ name, /** @type {Node[]} */ inner) => {
    const made = element("section", name, ...inner);
    made.setAttribute("aria-label", say(rules, label));
    return made;
  };

  const players = SIDES.map((side) => {
    const [who, hand] = [element("span", "who"), element("span", "hand")];
    const whole = Object.assign(element("div", "player", who, hand), { id: `${prefix}player-${sideName(side)}` });
    whole.dataset.side = sideName(side);
    return { whole, who, hand };
  });
  const keyWords = say(rules, "keys").split(/\[(.+?)\]/);
  const keys = part("p", "keys", ...keyWords.map((text, index) => (index % 2 ? element("kbd", "", text) : text)));
  grid.id = `${prefix}board`;
  grid.setAttribute("aria-describedby", keys.id);

  const [headline, detail] = [part("p", "headline"), part("p", "detail")];
  const status = part("div", "status", headline, detail);
  status.setAttribute("role", "status");
  const controls = { undo: button("undo"), restart: button("restart"), pass: button("pass"), swap: button("swap") };
  const retry = button("retry");
  const [matter, matterNote] = [button("matter"), part("p", "matter-note")];
  matterNote.setAttribute("aria-live", "polite");
  const sequel = Object.assign(part("pre", "sequel"), { hidden: true });
  const [count, tally, bar] = [part("span", "count"), part("p", "tally"), part("span", "bar")];
  const [options, optionsMeaning] = [part("div", "options"), part("span", "options-meaning")];
  const optionsTitle = element("h2", "", say(rules, "yourMoves"), " ", optionsMeaning);
  const defences = Object.assign(part("div", "defences", optionsTitle, options), { tabIndex: -1 });
  const moves = part("ol", "moves");
  moves.dataset.empty = say(rules, "noMoves");
  for (const list of [options, moves]) list.classList.add("chips");

  const panel = [
    status,
    element("div", "controls", ...Object.values(controls), retry, matter),
    matterNote,
    sequel,
    element("div", "clock", tally, bar),
    defences,
    element("h2", "", say(rules, "movesSoFar")),
    moves,
  ];
  const wide = Object.assign(part("p", "wide", say(rules, "wide")), { hidden: true });
  new ResizeObserver(() => (wide.hidden = mat.scrollWidth <= mat.clientWidth)).observe(mat);
  const tip = rules.layers ? [element("p", "tip", say(rules, "linesThrough"))] : [];
  const table = [element("div", "players", ...players.map(({ whole }) => whole)), mat, wide, ...tip, keys];
  const whole = part("div", "game", section("board", "table", table), section("play", "panel", panel));
  const isBroad = !hasCrossings(rules) && spots.some(({ x }) => x >= MOST_COLUMNS_BESIDE_PANEL);
  whole.classList.toggle("broad", isBroad);
  whole.classList.toggle("crossings", hasCrossings(rules));
  const clock = { count, tally, bar };
  const lists = { defences, options, optionsTitle, optionsMeaning, moves };
  return {
    whole,
    players,
    status,
    headline,
    detail,
    ...controls,
    retry,
    matter,
    matterNote,
    sequel,
    ...clock,
    ...lists,
  };
}
