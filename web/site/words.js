// The site's own words, in the reader's language. Those of the board and the rules come from the engine.

/** @import { Message, Outcome } from "./types.js" */
import { en } from "./words/en.js";
import { zh } from "./words/zh.js";
import { messages } from "./words/zh-messages.js";

const STORED_AS = "sanzi-language";

/** @type {"en" | "zh"} */
let chosen = preferred();

/** The reader's choice on an earlier visit, or else the first of the browser's languages that the site has. */
function preferred() {
  const tags = [...navigator.languages];
  try {
    tags.unshift(localStorage.getItem(STORED_AS) ?? "");
  } catch {
    // A browser may forbid storage.
  }
  return tags
    .find((tag) => /^(en|zh)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith("zh")
    ? "zh"
    : "en";
}

export function language() {
  return chosen;
}

/** @param {"en" | "zh"} tag */
export function chooseLanguage(tag) {
  chosen = tag;
  try {
    localStorage.setItem(STORED_AS, tag);
  } catch {
    // The choice then lasts for this visit.
  }
}

/**
 * Fills the slots in one pass, so that a user's text is never taken for one.
 * @param {keyof typeof en} key
 * @param {Record<string, string | number>} slots
 */
export function t(key, slots = {}) {
  return { en, zh }[chosen][key].replace(/\{(\w+)\}/g, (_, slot) => String(slots[slot]));
}

/**
 * A message of the programs, by its key and its fields. Text, such as a name that it quotes, stays as it is.
 * @param {Message} message
 * @returns {string}
 */
export function translated(message) {
  if (typeof message === "string") return message;
  if (chosen === "en") return message.english;
  const [kind, variant] = message.key.split(".");
  return messages[kind][variant].replace(/\{(\w+)\}/g, (_, slot) => translated(message.fields[slot]));
}

/** @param {number} number */
export function count(number) {
  return number.toLocaleString(t("tag"), { maximumFractionDigits: 0 });
}

/** @param {number} bytes */
export function byteCount(bytes) {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  const n = (bytes / 1000 ** power).toLocaleString("en", {
    maximumSignificantDigits: bytes / 1000 ** power < 10 ? 2 : 3,
  });
  return power === 0 ? t("bytes", { n }) : `${n} ${" KMGT"[power]}B`;
}

/**
 * @param {Outcome} outcome
 * @param {boolean} isExact
 */
export function outcomeInWords({ result, plies }, isExact = true) {
  if (result === "draw") return t("draw");
  const length = plies === 1 ? t("onePly") : t("plies", { n: plies ?? 0 });
  return t(isExact ? "winsIn" : "winsWithin", { side: result[0].toUpperCase(), plies: length });
}
