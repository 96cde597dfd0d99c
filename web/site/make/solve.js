// Solving the rules being edited, and the values of the moves in each position that the reader plays to.

/** @import { Engine } from "../engine.js" */
/** @import { Draft, Judge } from "./bench.js" */
import { Failure } from "../engine.js";
import { element } from "../page/dom.js";
import { withProgress } from "../progress.js";
import { actions, button, failureNotice, fill, notice, slot } from "../widgets.js";
import { outcomeInWords, t } from "../words.js";
import { attempt } from "./task.js";

/** Tables answer at once, and a search may not. Progress is shown for an answer that takes longer than this. */
const PATIENCE_MS = 400;

/**
 * @param {Draft} draft
 * @param {AbortSignal} outdated
 * @param {(judge: Judge) => void} showValues
 */
export function solving({ text, stem }, outdated, showValues) {
  const [holder, lookup] = [slot("solution"), slot("lookup")];
  const offer = actions(button("primary solve", t("solve"), start), element("span", "aside", t("solveNote")));
  holder.append(offer);

  async function start() {
    if (!holder.contains(offer)) return;
    const otherwise = { offer, words: ["solve", `${stem}.rules`] };
    const done = await attempt(holder, outdated, otherwise, (engine) => engine.ask("solve", { text }));
    if (!done) return;
    fill(lookup);
    const { exact } = done.answer;
    const legend = element("p", "", t(exact ? "legend" : "legendOfBest"));
    fill(holder, notice("plain", outcomeInWords(done.answer, exact), legend), lookup);
    showValues((moves) => judge(done.engine, moves));
  }

  /**
   * @param {Engine} engine
   * @param {string[]} moves
   */
  async function judge(engine, moves) {
    if (engine.ended) return undefined;
    const asked = engine.ask("judge", { moves });
    try {
      const quick = await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
      if (!quick) await withProgress(lookup, engine, outdated, () => asked);
      fill(lookup);
      return await asked;
    } catch (error) {
      if (engine.ended) fill(holder, failureNotice(Failure.of(error)), offer);
      else fill(lookup, failureNotice(Failure.of(error), element("p", "", t("noValues"))));
      return undefined;
    }
  }
  return { holder, start };
}
