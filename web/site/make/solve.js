// Solving the rules being edited, and the values of the moves in each position that the reader plays to.

/** @import { Draft, Judge } from "./bench.js" */
import { Engine, Failure } from "../engine.js";
import { element } from "../page/dom.js";
import { watch } from "../progress.js";
import { actions, button, failureNotice, fill, notice, slot } from "../widgets.js";
import { language, outcomeInWords, t } from "../words.js";
import { Work } from "../work.js";
import { releaseSolvers } from "./findings.js";
import { attend } from "./task.js";

/** Tables answer at once, and a search may not. Progress is shown for an answer that takes longer than this. */
const PATIENCE_MS = 400;

/**
 * @param {Draft} draft
 * @param {AbortSignal} outdated
 * @param {number | undefined} millions The positions that a search may take for an answer, if not the usual number.
 * @param {(judge: Judge) => void} showValues
 */
export function solving({ text, stem, title, found }, outdated, millions, showValues) {
  const [holder, lookup] = [slot("solution"), slot("lookup")];
  const offer = actions(button("primary solve", t("solve"), start), element("span", "aside", t("solveNote")));
  const offerValues = actions(button("values", t("findValues"), start), element("span", "aside", t("resultStands")));
  holder.append(offer);

  function start() {
    if (!holder.contains(offer) && !holder.contains(offerValues)) return;
    releaseSolvers();
    const engine = new Engine("solver");
    found.judgements.clear();
    found.solver = new Work(title, engine, async () => (found.outcome = await engine.ask("solve", { text, millions })));
    follow();
  }

  async function follow() {
    const { solver, outcome } = found;
    if (!solver) return;
    const words = ["solve", `${stem}.rules`];
    if (!outcome) return void ((await attend(holder, solver, outdated, { offer, words })) && follow());
    const legend = element("p", "", t(outcome.exact ? "legend" : "legendOfBest"));
    if (!holder.contains(lookup)) fill(holder, notice("plain", outcomeInWords(outcome, outcome.exact), legend), lookup);
    await seen(solver);
    if (!outdated.aborted) showValues((moves) => judge(solver.engine, moves));
  }

  /**
   * @param {Engine} engine
   * @param {string[]} moves
   */
  async function judge(engine, moves) {
    const key = moves.join(" ");
    if (outdated.aborted || engine !== found.solver?.engine) return undefined;
    const work = found.judgements.get(key) ?? new Work(title, engine, () => engine.ask("judge", { moves }));
    found.judgements.set(key, work);
    return (await seen(work))?.[language()];
  }

  /**
   * Work that comes after the result, and so cannot take it away.
   * @template T
   * @param {Work<T>} work
   */
  async function seen(work) {
    try {
      await Promise.race([work.result, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
      const answer = await watch(lookup, work, outdated);
      fill(lookup, ...(work.engine.ended ? [offerValues] : []));
      return answer;
    } catch (error) {
      const failure = Failure.of(error);
      const next = work.engine.ended ? offerValues : element("p", "aside", t("noValues"));
      fill(lookup, ...(failure.kind === "stopped" ? [] : [failureNotice(failure)]), next);
      return undefined;
    }
  }

  /** @param {boolean} isWanted Whether to start, if nothing has been begun. */
  const resume = (isWanted) => (found.solver ? follow() : isWanted && start());
  return { holder, start, resume };
}
