// The live board of the rules being edited. The reader moves for both sides, and sees the values once it is solved.

/** @import { Rules, Scene } from "../page/types.js" */
/** @import { Findings } from "./findings.js" */
import { quickEngine } from "../engine.js";
import { element } from "../page/dom.js";
import { ruleItems } from "../page/rulebook.js";
import { Table } from "../page/table.js";
import { fill } from "../widgets.js";
import { t } from "../words.js";

/**
 * Valid rules. `stem` is a name for their files, and `title` one for the reader.
 * @typedef {{ text: string, rules: Rules, stem: string, title: string, found: Findings }} Draft
 */
/** @typedef {(moves: string[]) => Promise<Scene | undefined>} Judge Gives a scene with values, if it can. */

/**
 * Rules that differ in any of this are another game, and not the same one amended.
 * @param {Rules} rules
 */
function identity({ name, points, pieces, hand, turn, supports, lines }) {
  return JSON.stringify([name, points, pieces, hand, turn, supports, lines]);
}

export class Bench {
  /** @type {Table | undefined} */
  table;
  element = Object.assign(element("div", "bench slot"), { tabIndex: -1 });
  words = Object.assign(element("ul", "rulebook"), { id: "rules" });
  onMove = () => {};
  #moves;
  #showings = 0;
  /** @type {string | undefined} What the moves were played in. */
  #game;

  /** @param {string[]} moves They outlast an amendment that makes them illegal, since the next may mend that. */
  constructor(moves) {
    this.#moves = moves;
  }

  /** The moves that stand on the board. */
  get moves() {
    return this.table?.game.names ?? this.#moves;
  }

  /**
   * @param {Draft} draft
   * @param {Judge} [judge] Once these rules are solved.
   */
  async show(draft, judge) {
    const { text, rules } = draft;
    const showing = (this.#showings += 1);
    if (this.#game !== undefined && this.#game !== identity(rules)) this.#moves = [];
    this.#game = identity(rules);
    const look = async (/** @type {unknown} */ _, /** @type {string[]} */ moves) =>
      (await judge?.(moves)) ?? quickEngine().ask("look", { text, moves });
    const table = new Table(rules, { opening: [], provers: [], isWin: false, look });
    const moves = this.#moves;
    await table.begin({ current: 0, plays: [moves] });
    if (showing !== this.#showings) return;
    // The reader has played on meanwhile.
    if (moves !== this.#moves) return void (await this.show(draft, judge));
    if (this.table) this.table.onChange = () => {};
    table.onChange = ({ game }) => {
      this.#moves = game.names;
      this.onMove();
    };
    this.table = table;
    this.element.classList.remove("stale");
    fill(this.element, table.element);
    this.words.replaceChildren(...ruleItems(rules));
  }

  /** The text has a fault, so the board shows the last rules that had none. */
  markStale() {
    this.#showings += 1;
    this.element.classList.add("stale");
    this.element.dataset.note = t(this.table ? "staleBoard" : "noBoard");
  }
}
