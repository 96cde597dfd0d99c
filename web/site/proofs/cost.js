// Whether a browser can check a proof, what that will take, and how to check it without one.

/** @import { Stated } from "../types.js" */
/** @import { Origin } from "./source.js" */
import { element } from "../page/dom.js";
import { command, link, quoting } from "../widgets.js";
import { byteCount, count, duration, t } from "../words.js";

/** WebAssembly has 32-bit addresses, and no one table may take more than half of them. */
const MOST_MEMORY = 2e9;
/** Beyond any of these, the reader is asked before the work starts. */
const UNASKED = { bytes: 5e6, seconds: 60, memory: 500e6 };
/** Rough, from the published certificates. A file of format 1 states nothing but its length. */
const MICROSECONDS = { byMembers: { position: 6, move: 3 }, byZones: { position: 8, move: 6 }, byte: 200 };
/** A check that takes less needs no word of its time. */
const QUICK_SECONDS = 2;

/** Half of the device's memory, where the browser tells how much that is. */
export function memoryAllowed() {
  const gigabytes = "deviceMemory" in navigator ? Number(navigator.deviceMemory) : Infinity;
  return Math.min(MOST_MEMORY, (gigabytes * 1e9) / 2);
}

/** @param {Stated} stated */
export function memoryNeeded({ bytes, size }) {
  return size?.memory ?? bytes;
}

/** @param {Stated} stated */
export function secondsNeeded({ format, bytes, size }) {
  if (!size) return (bytes * MICROSECONDS.byte) / 1e6;
  const { position, move } = format === 3 ? MICROSECONDS.byZones : MICROSECONDS.byMembers;
  return (size.positions * position + size.moves * move) / 1e6;
}

/**
 * @param {Stated} stated
 * @returns {"quick" | "light" | "heavy" | "beyond"}
 */
export function weight(stated) {
  const [{ bytes }, seconds, memory] = [stated, secondsNeeded(stated), memoryNeeded(stated)];
  if (memory > memoryAllowed()) return "beyond";
  if (bytes > UNASKED.bytes || seconds > UNASKED.seconds || memory > UNASKED.memory) return "heavy";
  return seconds > QUICK_SECONDS ? "light" : "quick";
}

/** @param {Stated} stated */
export function costInWords(stated) {
  const { bytes, size } = stated;
  if (!size) return t("costOfFile", { bytes: byteCount(bytes) });
  const figures = { positions: count(size.positions), moves: count(size.moves), memory: byteCount(size.memory) };
  const slots = { ...figures, bytes: byteCount(bytes), allowed: byteCount(memoryAllowed()) };
  return t(weight(stated) === "beyond" ? "costBeyond" : "cost", slots);
}

/** @param {Stated} stated */
export function timeInWords(stated) {
  return t("estimate", { time: duration(secondsNeeded(stated)) });
}

/**
 * @param {Origin} origin
 * @param {Stated} [stated]
 */
export function withoutBrowser({ name, listing }, stated) {
  const limit = stated?.maxPositions ? ["--max-positions", stated.maxPositions] : [];
  const saving = listing && link(listing.path, "", t("saveFile", { bytes: byteCount(listing.stated.bytes) }));
  return element(
    "div",
    "elsewhere",
    element("p", "", ...quoting(t("install"))),
    command("cargo", "install", "--locked", "--path", "checker"),
    element("p", "", t("thenRun")),
    command("sanzi-check", name.startsWith("-") ? `./${name}` : name, ...limit),
    ...(saving ? [element("p", "", Object.assign(saving, { download: name }))] : []),
  );
}
