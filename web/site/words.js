// The site's own words, in the reader's language. Those of the board and the rules come from the engine.

/** @import { Message, Outcome } from "./types.js" */
import { store, stored } from "./storage.js";
import { en } from "./words/en.js";

/** @type {"en" | "zh"} */
let chosen = preferred();
/** @type {(typeof import("./words/zh.js") & typeof import("./words/zh-messages.js")) | undefined} Once it is loaded. */
let chinese;

/** The reader's choice on an earlier visit, or else the first of the browser's languages that the site has. */
function preferred() {
  return [stored("language"), ...navigator.languages]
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
  store("language", tag);
}

/** Until those of the chosen language are there, the words are English. */
export async function loadWords() {
  if (chosen === "en") return;
  const [phrases, messages] = await Promise.all([import("./words/zh.js"), import("./words/zh-messages.js")]);
  chinese = { ...phrases, ...messages };
}

/**
 * Fills the slots in one pass, so that a user's text is never taken for one.
 * @param {keyof typeof en} key
 * @param {Record<string, string | number>} slots
 */
export function t(key, slots = {}) {
  return (chosen === "zh" && chinese ? chinese.zh : en)[key].replace(/\{(\w+)\}/g, (_, slot) => String(slots[slot]));
}

/**
 * A message of the programs, by its key and its fields. Text, such as a name that it quotes, stays as it is.
 * @param {Message} message
 * @returns {string}
 */
export function translated(message) {
  if (typeof message === "string") return message;
  if (typeof message === "function") return message();
  if (chosen === "en" || !chinese) return message.english;
  const { messages, placeholders } = chinese;
  const [kind, variant] = message.key.split(".");
  return messages[kind][variant].replace(/\{(\w+)\}/g, (_, slot) => {
    const text = translated(message.fields[slot]);
    const isForm = message.key === "Mistake.Malformed" && slot === "form";
    return isForm ? text.replace(/[A-Z]{3,}/g, (word) => placeholders[word]) : text;
  });
}

/**
 * Roughly, since it is a guess.
 * @param {number} seconds
 */
export function duration(seconds) {
  const rounded = (/** @type {number} */ n) => (n < 10 ? Math.max(1, Math.round(n)) : 5 * Math.round(n / 5));
  if (seconds < 90) return t("seconds", { n: rounded(seconds) });
  if (seconds < 7200) return t("minutes", { n: rounded(seconds / 60) });
  return t("hours", { n: rounded(seconds / 3600) });
}

/** @param {string[]} opening */
export function placeInWords(opening) {
  return opening.length === 0 ? t("fromStart") : t("afterMoves", { moves: opening.join(" ") });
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
