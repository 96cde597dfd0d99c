// A zone proof in the single-file page. Its nodes are steps, each of which serves many positions, so only the real
// board tells when the game is over. This follows `live.rs`.

/** @import { ProofNode } from "./proof.js" */
/** @import { Ending, Material, Move, Point, Rules, Scene, Side } from "./types.js" */
import { linesThrough, moved, startOf } from "./material.js";
import { other } from "./names.js";

/** @typedef {{ node: ProofNode, frame: Point[] }} Cursor The frame takes the points of the node to real ones. */

/** @param {Point} point @returns {Move} */
const placement = (point) => [null, point, []];

/**
 * The empty points on which a side would complete a line, lowest first.
 * @param {Rules} rules
 * @param {Material} material
 * @param {Side} side
 */
function winningPoints({ lines, beside }, { owners }, side) {
  const points = lines[side].flatMap((line, index) => {
    const lacking = line.filter((point) => owners[point] !== side);
    const isSpoilt = beside[side][index].some((point) => owners[point] === side);
    return lacking.length === 1 && owners[lacking[0]] === null && !isSpoilt ? lacking : [];
  });
  return points.sort((a, b) => a - b);
}

/** One side's strategy, as it follows a game. */
export class ZonePlay {
  /** @type {Point | null} */
  #last = null;

  /**
   * @param {{ rules: Rules, symmetries: Point[][], moves: Move[] }} proof
   * @param {ProofNode[]} nodes
   * @param {Side} prover
   * @param {Point[]} opening The moves that lead to the first node.
   */
  constructor(proof, nodes, prover, opening) {
    this.proof = proof;
    this.nodes = nodes;
    this.prover = prover;
    this.material = startOf(proof.rules);
    this.turn = proof.rules.turn;
    /** @type {Cursor} */
    this.cursor = { node: nodes[0], frame: proof.symmetries[0] };
    for (const point of opening) this.#place(point);
  }

  /**
   * Whether the strategy allows the move. The prover may play a mirror image of its answer.
   * @param {Point} point
   */
  play(point) {
    const { owners } = this.material;
    if (owners[point] !== null || this.#ending()) return false;
    const isProvers = this.turn === this.prover;
    const keeping = this.proof.symmetries.filter((one) => one.every((image, each) => owners[image] === owners[each]));
    const turned = keeping.map((one) => ({ ...this.cursor, frame: this.cursor.frame.map((each) => one[each]) }));
    const cursors = isProvers ? turned : [this.cursor];
    const next = cursors.map((cursor) => this.#after(cursor, point)).find(Boolean);
    const isFree = this.cursor.node.pairs && (!isProvers || this.#mateDue() === undefined);
    if (!next && !isFree && !(isProvers && this.answer() === point)) return false;
    this.cursor = next ?? this.cursor;
    this.#place(point);
    return true;
  }

  /** The prover's move, unless the page does not go this far. */
  answer() {
    const [{ node, frame }, { owners }] = [this.cursor, this.material];
    const choice = node.edges?.map(([move]) => frame[Number(this.proof.moves[move][1])]).at(0);
    const withinPairs = node.pairs && (this.#mateDue() ?? this.#openPairs().at(0)?.at(0) ?? owners.indexOf(null));
    return winningPoints(this.proof.rules, this.material, this.prover).at(0) ?? choice ?? withinPairs;
  }

  /** @returns {Scene} */
  scene() {
    const [{ turn, prover, cursor }, end] = [this, this.#ending()];
    if (end) return { turn, end, options: [], left: end.winner === prover ? 0 : undefined };
    const wins = winningPoints(this.proof.rules, this.material, prover);
    if (turn === prover) {
      const answer = this.answer();
      const options = answer === undefined ? [] : [{ move: placement(answer) }];
      return { turn, options, left: wins.length > 0 ? 1 : cursor.node.left };
    }
    const { edges = [], rest, pairs, left } = cursor.node;
    const listed = edges.map(([move]) => cursor.frame[Number(this.proof.moves[move][1])]);
    const matter = pairs ? this.#openPairs().flat() : listed;
    const option = (/** @type {Point} */ point) => ({
      move: placement(point),
      left: wins.some((win) => win !== point) ? 1 : this.#after(cursor, point)?.node.left,
      matters: matter.includes(point),
    });
    const empty = this.material.owners.flatMap((owner, point) => (owner === null ? [point] : []));
    return { turn, left, options: pairs || rest ? empty.map(option) : [] };
  }

  /**
   * Where a move leads.
   * @param {Cursor} cursor
   * @param {Point} point
   * @returns {Cursor | undefined}
   */
  #after({ node: { edges = [], rest }, frame }, point) {
    const own = edges.find(([move]) => frame[Number(this.proof.moves[move][1])] === point)?.slice(1);
    const next = own ?? rest;
    return next && { node: this.nodes[next[0]], frame: this.proof.symmetries[next[1]].map((each) => frame[each]) };
  }

  /** The pairs in which the prover has no piece yet. */
  #openPairs() {
    const { node, frame } = this.cursor;
    const pairs = (node.pairs ?? []).map((pair) => pair.map((point) => frame[point]).sort((a, b) => a - b));
    const isOpen = (/** @type {Point[]} */ pair) => pair.every((point) => this.material.owners[point] !== this.prover);
    return pairs.filter(isOpen).sort((a, b) => a[0] - b[0]);
  }

  /** The other point of a pair in which the opponent has played. */
  #mateDue() {
    const isEmpty = (/** @type {Point} */ point) => this.material.owners[point] === null;
    const entered = this.#openPairs().filter((pair) => !pair.every(isEmpty));
    return entered.flat().find(isEmpty);
  }

  /** @returns {Ending | undefined} */
  #ending() {
    const mover = other(this.turn);
    if (linesThrough(this.proof.rules, this.material, this.#last).length > 0)
      return { winner: mover, cause: "line", side: mover };
    return this.material.owners.includes(null) ? undefined : { winner: null, cause: "blocked", side: this.turn };
  }

  /** @param {Point} point */
  #place(point) {
    this.material = moved(this.material, this.turn, placement(point));
    [this.turn, this.#last] = [other(this.turn), point];
  }
}
