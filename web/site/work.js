// Long work in an engine. It belongs to no screen, so it goes on, and its result stays, wherever the reader goes.

/** @import { Engine } from "./engine.js" */
/** @import { Progress } from "./types.js" */
import { t } from "./words.js";

/** @type {Set<Work<unknown>>} */
export const running = new Set();
/** Has an event `change` whenever work ends, or comes into sight, or goes out of it. */
export const workload = new EventTarget();

/** @template T */
export class Work {
  began = performance.now();
  /** @type {Progress & { began: number }} */
  progress = { stage: () => t("starting"), done: 0, steps: 0, began: this.began };
  /** @type {Set<() => void>} One for each place that shows its progress. */
  watchers = new Set();
  /** The last screen that showed it. */
  address = "";
  #stopping = new AbortController();

  /**
   * @param {string} subject What it is about, which may be a user's text.
   * @param {Engine} engine
   * @param {(stopped: AbortSignal) => Promise<T>} perform
   */
  constructor(subject, engine, perform) {
    this.subject = subject;
    this.engine = engine;
    engine.onProgress = (progress) => {
      const isSameStage = progress.steps === this.progress.steps && progress.done >= this.progress.done;
      this.progress = { ...progress, began: isSameStage ? this.progress.began : performance.now() };
      for (const watcher of this.watchers) watcher();
    };
    running.add(this);
    const end = () => {
      running.delete(this);
      workload.dispatchEvent(new Event("change"));
    };
    this.result = perform(this.#stopping.signal);
    this.result.then(end, end);
  }

  get isRunning() {
    return running.has(this);
  }

  /** Ends its engine too. */
  stop() {
    this.engine.stop();
    this.#stopping.abort();
  }
}
