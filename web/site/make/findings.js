// What has been begun or found out about a rules text. It outlasts the screen, so that coming back loses nothing.

/** @import { Jobs } from "../types.js" */
/** @import { Work } from "../work.js" */

/** Of so many texts. */
const MOST_KEPT = 20;

/** @typedef {Jobs["prove"][1] & { file: Uint8Array<ArrayBuffer>, name: string, fields: Record<string, string> }} Made */

export class Findings {
  /** @type {Work<Jobs["solve"][1]> | undefined} Its engine goes on to judge moves. */
  solver;
  /** @type {Jobs["solve"][1] | undefined} It stands, whatever becomes of the solver. */
  outcome;
  /** @type {Map<string, Work<Jobs["judge"][1]>>} By the moves that lead to the position. */
  judgements = new Map();
  /** @type {{ moves: string[], exact: boolean, work: Work<Made> } | undefined} */
  proof;
  /** @type {{ slip: number, report: Work<Jobs["study"][1]>, remedies?: Work<Jobs["remedy"][1]> } | undefined} */
  study;

  /** Ends what is under way, and keeps what is finished. */
  interrupt() {
    const { solver, judgements, proof, study } = this;
    const all = [solver, ...judgements.values(), proof?.work, study?.report, study?.remedies];
    for (const work of all) if (work?.isRunning) work.stop();
  }
}

/** @type {Map<string, Findings>} The one last looked at comes last. */
const kept = new Map();

/** @param {string} key The rules text, or what stands for it. */
export function findingsOf(key) {
  const found = kept.get(key) ?? new Findings();
  kept.delete(key);
  const isBlank = (/** @type {Findings} */ { solver, proof, study }) => !solver && !proof && !study;
  for (const [other, older] of kept) if (isBlank(older)) kept.delete(other);
  for (const [other, older] of [...kept].slice(0, -MOST_KEPT)) {
    older.interrupt();
    older.solver?.stop();
    kept.delete(other);
  }
  kept.set(key, found);
  return found;
}

/** A solver may hold a gigabyte, so those that have nothing to do make way for a new one. Their results stay. */
export function releaseSolvers() {
  for (const { solver, judgements } of kept.values())
    if (![solver, ...judgements.values()].some((work) => work?.isRunning)) solver?.stop();
}
