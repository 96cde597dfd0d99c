// Runs the WebAssembly module off the page's thread, one request after another. The first message is the module.

/** Quicker reports of progress would only flicker. */
const REPORT_INTERVAL_MS = 100;
const OUT_OF_MEMORY = { key: "Mistake.OutOfMemory", fields: {}, english: "out of memory" };

/** @typedef {{ memory: WebAssembly.Memory, input(index: number, length: number): number, run(): void }} Exports */

/** @type {Exports} */
let engine;
/** @type {Uint8Array} */
let file = new Uint8Array();
let progress = { stage: "", done: 0, steps: 0 };
let reportedAt = 0;
let panic = "";

/** WebAssembly hands over addresses with a sign. */
const bytesAt = (/** @type {number} */ address, /** @type {number} */ length) =>
  new Uint8Array(engine.memory.buffer, address >>> 0, length >>> 0);

/** @param {number} done */
function advance(done) {
  if (performance.now() - reportedAt < REPORT_INTERVAL_MS) return;
  reportedAt = performance.now();
  postMessage({ progress: { ...progress, done } });
}

/** @type {Record<string, (address: number, length: number) => void>} */
const host = {
  advance,
  give(address, length) {
    file = bytesAt(address, length).slice();
  },
  tell(address, length) {
    const message = JSON.parse(new TextDecoder().decode(bytesAt(address, length)));
    if ("panic" in message) panic = message.panic;
    else if ("stage" in message) postMessage({ progress: (progress = { ...message, done: 0 }) });
    else postMessage({ ...message, file });
  },
};

/** @param {Uint8Array[]} inputs */
function run(inputs) {
  inputs.forEach((bytes, index) => bytesAt(engine.input(index, bytes.length), bytes.length).set(bytes));
  engine.run();
}

/** @param {MessageEvent<WebAssembly.Module | { request: object, file: Uint8Array }>} message */
async function handle({ data }) {
  try {
    if (!(data instanceof WebAssembly.Module)) run([new TextEncoder().encode(JSON.stringify(data.request)), data.file]);
    else engine = /** @type {Exports} */ ((await WebAssembly.instantiate(data, { host })).exports);
  } catch (error) {
    // Rust stops without a message only when it cannot get memory. The browser may lack it even to start the module.
    const isMemory = !panic && /unreachable|out of memory/i.test(String(error));
    const crash = { kind: "crash", message: panic || `${error}` };
    postMessage({ crash: isMemory ? { kind: "limit", message: OUT_OF_MEMORY } : crash });
  }
}

let handled = Promise.resolve();
addEventListener("message", (message) => (handled = handled.then(() => handle(message))));
