// A piece of long work on the rules being edited, in an engine of its own.

import { Engine, Failure } from "../engine.js";
import { element } from "../page/dom.js";
import { watch } from "../progress.js";
import { command, failureNotice, fill, quoting } from "../widgets.js";
import { t } from "../words.js";
import { Work } from "../work.js";

/**
 * Work whose engine is needed no longer once it has answered.
 * @template T
 * @param {string} subject
 * @param {(engine: Engine) => Promise<T>} perform
 */
export function errand(subject, perform) {
  const engine = new Engine("solver");
  return new Work(subject, engine, () => perform(engine).finally(() => engine.stop()));
}

/**
 * Shows the work's progress in a slot, and gives its result. If it fails, the slot says why and offers to start again.
 * @template T
 * @param {HTMLElement} holder
 * @param {Work<T>} work
 * @param {AbortSignal} outdated Whether the slot has gone, or shows something else.
 * @param {{ offer: Node, words: string[] }} otherwise What starts it, and the command that does it with more memory.
 * @returns {Promise<T | undefined>}
 */
export async function attend(holder, work, outdated, { offer, words }) {
  try {
    const answer = await watch(holder, work, outdated);
    return outdated.aborted ? undefined : answer;
  } catch (error) {
    work.stop();
    const failure = Failure.of(error);
    const elsewhere =
      failure.kind === "limit" ? [element("p", "", ...quoting(t("tryProgram"))), command("sanzi", ...words)] : [];
    if (!outdated.aborted) fill(holder, failureNotice(failure, ...elsewhere), offer);
    return undefined;
  }
}
