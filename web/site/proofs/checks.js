// The checks of this visit. One that has passed stays in its engine's memory for as long as there is room.

/** @import { Stated } from "../types.js" */
/** @import { Origin } from "./source.js" */
import { Engine } from "../engine.js";
import { Work } from "../work.js";
import { memoryAllowed, memoryNeeded } from "./cost.js";

/** Each has a worker of its own. */
const MOST_KEPT = 6;

/** @typedef {{ stated: Stated, text: string }} Heading What a certificate states, with its rules. Not verified. */
/** @typedef {Heading & { work: Work<void>, milliseconds?: number }} Check It has `milliseconds` once it has passed. */

/** @type {Map<string, Check>} */
const checks = new Map();

/**
 * The check that is under way, has passed or has failed, if any.
 * @param {Origin} origin
 */
export function checkOf({ key }) {
  const check = checks.get(key);
  return check?.milliseconds !== undefined && check.work.engine.ended ? undefined : check;
}

/** @param {Origin} origin */
export function forgetCheck({ key }) {
  checks.delete(key);
}

/**
 * @param {Origin} origin
 * @param {Heading} heading
 */
export function beginCheck(origin, heading) {
  makeRoom(memoryNeeded(heading.stated));
  const engine = new Engine("checker");
  /** @param {AbortSignal} stopped */
  const perform = async (stopped) => {
    const bytes = await origin.load(stopped, engine.onProgress);
    const began = performance.now();
    await engine.ask("check", {}, bytes);
    check.milliseconds = performance.now() - began;
  };
  /** @type {Check} */
  const check = { ...heading, work: new Work(origin.name, engine, perform) };
  check.work.result.catch(() => engine.stop());
  checks.set(origin.key, check);
  return check;
}

/**
 * Lets go of those that are quickest to do again, and never of one that is under way.
 * @param {number} wanted Bytes.
 */
function makeRoom(wanted) {
  const alive = () => [...checks.values()].filter(({ work }) => !work.engine.ended);
  const memory = () => alive().reduce((sum, { stated }) => sum + memoryNeeded(stated), wanted);
  const passed = alive().filter(({ work }) => !work.isRunning);
  for (const { work } of passed.sort((a, b) => Number(a.milliseconds) - Number(b.milliseconds)))
    if (alive().length >= MOST_KEPT || memory() > memoryAllowed()) work.stop();
}
