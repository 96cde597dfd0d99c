// A board with its panel, at which the reader plays against a source. Each side that the reader tries keeps its game.

/** @import { Draft } from "./draft.js" */
/** @import { Option, Point, Rules, Side, Source } from "./types.js" */
import { Board } from "./board.js";
import { isRepeat, prefersStillness } from "./dom.js";
import { NOTHING_PICKED, withPick } from "./draft.js";
import { mistake } from "./ending.js";
import { Game } from "./game.js";
import { listen } from "./input.js";
import { layOut } from "./layout.js";
import { showDetail, showPanel } from "./panel.js";
import { pointName } from "./names.js";
import { refusal } from "./status.js";
import { say } from "./words.js";

/** Long enough to see one move end before the answer begins. */
const REPLY_DELAY_MS = 480;

/**
 * All that is needed to take play up again, in the order of the source's provers.
 * @typedef {{ current: number, plays: string[][] }} Saved
 */

export class Table {
  #draft = NOTHING_PICKED;
  #replyTimer = 0;
  #marksReplies = false;
  /**
   * Called whenever the table is shown anew.
   * @type {(table: Table) => void}
   */
  onChange = () => {};

  /**
   * Call `begin`, and add `element` to a page.
   * @param {Rules} rules
   * @param {Source} source
   * @param {string} prefix For the ids of the elements.
   */
  constructor(rules, source, prefix = "") {
    /** @type {(Side | null)[]} */
    const provers = source.provers.length > 0 ? source.provers : [null];
    this.games = provers.map((prover) => new Game(rules, source, prover));
    this.game = this.games[0];
    this.board = new Board(rules);
    this.parts = layOut(this.board, prefix);
    this.element = this.parts.whole;
  }

  /**
   * Asks the source for the start, and plays as many of the saved moves as it allows. Call it once.
   * @param {Saved} saved
   */
  async begin({ current, plays } = { current: 0, plays: [] }) {
    for (const [index, game] of this.games.entries()) await game.begin(plays[index] ?? []);
    this.game = this.games[current] ?? this.game;
    this.#listen();
    this.#show();
  }

  /** @returns {Saved} */
  get saved() {
    return { current: this.games.indexOf(this.game), plays: this.games.map(({ names }) => names) };
  }

  /**
   * The keys that work wherever the focus is within the table.
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") this.#show();
    else if (event.key.toLowerCase() === "u") this.#undo();
    // A key that is held down must not play move after move.
    else if (!(event.key === "Enter" && event.repeat)) return;
    event.preventDefault();
  }

  #listen() {
    listen(this.board, {
      pick: (point, isRepeated) => this.#pick(point, isRepeated ? "repeat" : "click"),
      aim: (point) => this.#aim(point),
      lift: (point) => this.#show([point, null, []]),
      drop: (point) => this.#pick(point, "drag"),
      cancel: () => this.#show(),
    });
    const { undo, restart, pass, swap, retry, matter } = this.parts;
    const goBackTo = (/** @type {number} */ ply) => {
      this.game.goBackTo(ply);
      this.#show();
    };
    this.element.addEventListener("keydown", (event) => this.press(event));
    undo.addEventListener("click", () => this.#undo());
    restart.addEventListener("click", () => this.game.canUndo && goBackTo(this.game.source.opening.length));
    retry.addEventListener("click", () => {
      undo.focus();
      goBackTo((mistake(this.game)?.retry ?? this.game.position.ply + 1) - 1);
    });
    swap.addEventListener("click", () => {
      this.game.goBackTo(this.game.position.ply);
      this.game = this.games.find((game) => game !== this.game) ?? this.game;
      this.#show();
    });
    matter.addEventListener("click", () => {
      this.#marksReplies = !this.#marksReplies;
      this.#show();
    });
    pass.addEventListener("click", (event) => {
      const option = this.game.defences.find(({ move }) => move[1] === null);
      if (option && !isRepeat(event)) this.#play(option);
    });
  }

  /** @param {Draft} draft */
  #show(draft = NOTHING_PICKED) {
    const { game } = this;
    this.#draft = draft;
    this.board.show(game.position, game.defences, draft, this.#marksReplies);
    showPanel(this.parts, game, draft, this.#marksReplies, (option) => this.#play(option));
    clearTimeout(this.#replyTimer);
    const reply = game.isWaiting ? undefined : game.reply;
    if (reply) this.#replyTimer = setTimeout(() => this.#play(reply), prefersStillness() ? 0 : REPLY_DELAY_MS);
    this.onChange(this);
  }

  /**
   * @param {Option} option
   * @param {boolean} hasArrived Whether the reader has already seen the piece get there.
   */
  async #play({ move }, hasArrived = false) {
    const { game, parts } = this;
    if (game.isWaiting) return;
    parts.status.dataset.kind = "reply";
    try {
      if (!(await game.play(move))) return;
    } catch (error) {
      parts.status.dataset.kind = "failed";
      parts.headline.textContent = say(game.rules, "failed");
      parts.detail.textContent = error instanceof Error ? error.message : String(error);
      return;
    }
    this.#show();
    if (!hasArrived) this.board.animate(move);
  }

  /**
   * @param {Point} point
   * @param {"click" | "repeat" | "drag"} how
   */
  #pick(point, how) {
    const { game } = this;
    if (game.defences.length === 0) return;
    const { option, draft } = withPick(game.rules, game.position.turn, game.defences, this.#draft, point);
    const selects = draft !== undefined && draft[0] === point && draft[1] === null;
    // The second click of a double click neither plays a move nor takes one back.
    if (how === "repeat" && !selects) return;
    if (option) this.#play(option, how === "drag" || this.#draft[1] !== null);
    else if (draft && !(selects && how === "drag")) this.#show(draft);
    else showDetail(this.parts, refusal(game, this.#draft, point));
  }

  /** @param {Point} point */
  #aim(point) {
    const { game } = this;
    if (game.defences.length === 0) return;
    const isLegal = game.defences.some(({ move }) => move[1] === point);
    this.board.sight(isLegal ? point : undefined);
    const confirm = say(game.rules, "confirm", { point: pointName(game.rules, point) });
    showDetail(this.parts, isLegal ? confirm : refusal(game, this.#draft, point));
  }

  #undo() {
    // A move that waits for its capture is the last thing that the reader did.
    if (this.#draft[1] === null) this.game.undo();
    this.#show();
  }
}
