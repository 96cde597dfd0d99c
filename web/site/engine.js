// The checker and the solver, as the page sees them: each engine is a worker with a memory of its own.

/** @import { Jobs, Message, Progress } from "./types.js" */
import { language, translated } from "./words.js";

/** Why there is no answer. The message is in the reader's language. */
export class Failure extends Error {
  /** @param {{ kind: "rejected" | "input" | "limit" | "stopped" | "crash" | "network", message?: Message, line?: number }} cause */
  constructor({ kind, message = "", line }) {
    super();
    this.kind = kind;
    this.line = line;
    // A failure may be shown again in another language.
    Object.defineProperty(this, "message", { get: () => translated(message) });
  }

  /** @param {unknown} error */
  static of(error) {
    return error instanceof Failure ? error : new Failure({ kind: "crash", message: String(error) });
  }
}

/**
 * One of the site's own files.
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
export async function fetchOwn(path, signal) {
  const response = await fetch(path, { signal }).catch(() => undefined);
  if (response?.ok) return response;
  throw new Failure(signal?.aborted ? { kind: "stopped" } : { kind: "network", message: path });
}

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/** @param {string} path */
function compile(path) {
  // Not as a stream, which would depend on the type that a server gives the file.
  const module =
    compiled.get(path) ?? fetchOwn(path).then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
  compiled.set(path, module);
  module.catch(() => compiled.delete(path));
  return module;
}

export class Engine {
  #worker = new Worker("worker.js", { type: "module" });
  /** @type {{ resolve(reply: any): void, reject(failure: Failure): void }[]} In the order asked. */
  #waiting = [];
  #ready;
  /** @type {Failure | undefined} Why it has ended. */
  ended;
  /** @type {(progress: Progress) => void} */
  onProgress = () => {};

  /** @param {"checker" | "solver"} name The solver does all that the checker does, but is a larger download. */
  constructor(name) {
    this.#ready = compile(`${name}.wasm`)
      .then((module) => this.#worker.postMessage(module))
      .catch((error) => this.stop(Failure.of(error)));
    this.#worker.onerror = () => this.stop(new Failure({ kind: "network", message: "worker.js" }));
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) this.onProgress(data.progress);
      else if (data.crash) this.stop(new Failure(data.crash));
      else if (data.failure) this.#waiting.shift()?.reject(new Failure(data.failure));
      else this.#waiting.shift()?.resolve(data);
    };
  }

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Jobs[Job][0]} fields
   * @param {Uint8Array} file
   * @returns {Promise<{ answer: Jobs[Job][1], file: Uint8Array<ArrayBuffer> }>}
   */
  async exchange(job, fields, file = new Uint8Array()) {
    if (this.ended) throw this.ended;
    const request = { job, language: language(), ...fields };
    this.#ready.then(() => this.#worker.postMessage({ request, file }));
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Jobs[Job][0]} fields
   * @param {Uint8Array} [file]
   * @returns {Promise<Jobs[Job][1]>}
   */
  async ask(job, fields, file) {
    return (await this.exchange(job, fields, file)).answer;
  }

  /** Ends the work at once, and frees the memory. */
  stop(why = new Failure({ kind: "stopped" })) {
    this.ended ??= why;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }
}

/** @type {Engine | undefined} */
let shared;

/** The engine for questions that take no time, so that they never wait for one that does. */
export function quickEngine() {
  if (!shared || shared.ended) shared = new Engine("checker");
  return shared;
}
