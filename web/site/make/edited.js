// The rules that the reader has typed, kept in the browser's storage and offered back.

import { addressOf } from "../address.js";
import { element } from "../page/dom.js";
import { store, stored } from "../storage.js";
import { button, link } from "../widgets.js";
import { t } from "../words.js";

const MOST_KEPT = 5;

/** @returns {{ text: string, time: number }[]} The latest first. */
function kept() {
  try {
    return JSON.parse(stored("edited")).filter((/** @type {any} */ entry) => typeof entry.text === "string");
  } catch {
    return [];
  }
}

/**
 * An edit takes the place of the text that it has changed, and so of no other game's. Wiping a text begins another.
 * @param {string} before
 * @param {string} text
 */
export function keepEdit(before, text) {
  if (text.trim() === "") return;
  const isRewritten = Math.min(before.length, text.length) * 2 < before.length && before.length > 2;
  const others = kept().filter((entry) => entry.text !== text && (isRewritten || entry.text !== before));
  store("edited", JSON.stringify([{ text, time: Date.now() }, ...others].slice(0, MOST_KEPT)));
}

/**
 * Links to the kept texts, but for the one that is open.
 * @param {string} open
 */
export function offerEdited(open) {
  const links = kept()
    .filter(({ text }) => text !== open)
    .map(({ text, time }) => {
      const name = text.match(/^\s*name\s+([^#\n]+)/im)?.[1].slice(0, 40) ?? t("unnamed");
      const when = new Date(time).toLocaleString(t("tag"), {
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "numeric",
      });
      return link(addressOf("make", { rules: text }), "", element("bdi", "", name), " ", element("small", "", when));
    });
  const forget = button("forget", t("forget"), () => {
    store("edited", "");
    whole.hidden = true;
  });
  const whole = Object.assign(element("div", "edited", element("p", "", t("editedBefore")), ...links, forget), {
    id: "edited",
    hidden: links.length === 0,
  });
  return whole;
}
