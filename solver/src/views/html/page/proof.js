// The proof that `data.rs` writes into the single-file page, as a source. Pieces only ever move on the real board;
// it is the proof that is turned to fit.

/** @import { Ending, Move, Played, Point, Rules, Scene, Side, Source } from "./types.js" */
import { moveName, pointName } from "./names.js";
import { ZonePlay } from "./zones.js";

/**
 * A position as first met, standing for all its images; or a step of a zone proof. Where the game goes on and it has
 * no `edges`, `rest` or `pairs`, `--depth` has cut it off.
 * @typedef {object} ProofNode
 * @property {Side} turn
 * @property {number} [left] If the prover is sure to win, the most plies that remain.
 * @property {number} [end] By its index in `endings`.
 * @property {number} [safe] As in a scene, by its index in `moves`.
 * @property {[move: number, node: number, symmetry: number][]} [edges] The prover's choice, or every legal move of
 *   the reader. The symmetry takes the next node's position to the one that the move really gives.
 * @property {[node: number, symmetry: number]} [rest] In a zone proof, where every other move of the reader leads.
 * @property {Point[][]} [pairs] If a zone proof ends here in a pairing.
 */

/**
 * @typedef {object} Proof
 * @property {Rules} rules
 * @property {string[]} sequels For each prover, the command for the next page, but for its `--after`.
 * @property {Played[]} opening
 * @property {Side[]} provers
 * @property {boolean} isWin
 * @property {boolean} hasZones
 * @property {Point[][]} symmetries The first is the identity.
 * @property {Move[]} moves
 * @property {Ending[]} endings
 * @property {ProofNode[][]} nodes For each prover. The first is the root, and lies as the real board does.
 */

/** @type {Map<ProofNode, boolean>} */
const wholeness = new Map();

/**
 * Whether the page holds every play of a win from a node on, so that its `left` is more than a bound.
 * @param {ProofNode[]} nodes
 * @param {ProofNode} node
 * @returns {boolean}
 */
function isWhole(nodes, node) {
  const { end, edges } = node;
  const whole = wholeness.get(node) ?? edges?.every(([, next]) => isWhole(nodes, nodes[next])) ?? end !== undefined;
  wholeness.set(node, whole);
  return whole;
}

/**
 * @param {Proof} proof
 * @returns {Source}
 */
export function sourceOf(proof) {
  const { rules, opening, provers, isWin, hasZones, symmetries, moves, endings, nodes: ofProvers } = proof;

  /**
   * @param {number} move
   * @param {Point[]} frame Takes the points of a node to real ones.
   * @returns {Move}
   */
  function real(move, frame) {
    const [from, to, captures] = moves[move];
    const taken = captures.map((point) => frame[point]).sort((a, b) => a - b);
    return [from === null ? null : frame[from], to === null ? null : frame[to], taken];
  }

  /**
   * @param {Side | null} prover
   * @param {string[]} names
   * @returns {Promise<Scene>}
   */
  async function look(prover, names) {
    const nodes = ofProvers[provers.findIndex((side) => side === prover)];
    let [node, frame] = [nodes[0], symmetries[0]];
    for (const name of names.slice(opening.length)) {
      const edge = node.edges?.find(([move]) => moveName(rules, real(move, frame)) === name);
      if (!edge) throw new Error(`the proof has no move ${name} here`);
      [node, frame] = [nodes[edge[1]], symmetries[edge[2]].map((point) => frame[point])];
    }
    const { turn, left, end, safe, edges = [] } = node;
    const options = edges.map(([move, next]) => ({
      move: real(move, frame),
      left: nodes[next].left,
      isExact: isWin && isWhole(nodes, nodes[next]),
    }));
    return {
      turn,
      left,
      options,
      end: end === undefined ? undefined : endings[end],
      safe: safe === undefined ? undefined : real(safe, frame),
    };
  }

  /**
   * @param {Side | null} prover
   * @param {string[]} names
   * @returns {Promise<Scene>}
   */
  async function lookByZones(prover, names) {
    const points = names.map((name) => rules.points.findIndex((_, point) => pointName(rules, point) === name));
    const followed = (/** @type {Side | null} */ side) => {
      const index = provers.findIndex((each) => each === side);
      if (index === -1) return undefined;
      const play = new ZonePlay(proof, ofProvers[index], provers[index], points.slice(0, opening.length));
      return points.slice(opening.length).every((point) => play.play(point)) ? play : undefined;
    };
    const scene = followed(prover)?.scene();
    if (!scene) throw new Error(`the proof has no move ${names.at(-1)} here`);
    const safe = scene.turn === prover || scene.end ? undefined : followed(scene.turn)?.answer();
    return { ...scene, safe: safe === undefined ? undefined : [null, safe, []] };
  }

  return { opening, provers, isWin, hasZones, look: hasZones ? lookByZones : look };
}
