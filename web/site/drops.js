// Files that are dropped anywhere on the page.

import { addressOf, go } from "./address.js";
import { Failure } from "./engine.js";
import { textOf } from "./files.js";
import { find } from "./page/dom.js";
import { openFile } from "./proofs/source.js";
import { notice, reasonOf } from "./widgets.js";
import { t } from "./words.js";

/** @type {((file: File) => unknown) | undefined} */
let takeRules;

/**
 * Until the screen is left, a dropped file that is named as rules are goes here, and not to the editor.
 * @param {(file: File) => unknown} take
 * @param {AbortSignal} left
 */
export function acceptRules(take, left) {
  if (left.aborted) return;
  takeRules = take;
  left.addEventListener("abort", () => (takeRules = undefined));
}

export function acceptDrops() {
  const highlight = (/** @type {boolean} */ isOn) => document.body.classList.toggle("dropping", isOn);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || highlight(false));
  addEventListener("drop", (event) => {
    highlight(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    openDropped(files);
  });
}

/**
 * Opens a rules file in the editor, or says why not.
 * @param {File} file
 */
export async function editFile(file) {
  try {
    await go(addressOf("make", { file: file.name, rules: await textOf(file) }));
  } catch (error) {
    find("#dropped").replaceChildren(notice("bad", t("unreadRules", { name: file.name }), reasonOf(Failure.of(error))));
    find("#dropped").scrollIntoView({ block: "nearest" });
  }
}

/**
 * A certificate that comes with a rules file is compared with it.
 * @param {File[]} files
 */
async function openDropped(files) {
  const isRules = (/** @type {File} */ file) => /\.(rules|txt)$/i.test(file.name);
  const [certificate, rules] = [files.find((file) => !isRules(file)), files.find(isRules)];
  find("#dropped").replaceChildren();
  if (certificate) await openFile(certificate, rules);
  else if (rules) await (takeRules ?? editFile)(rules);
  const names = files.filter((file) => file !== certificate && file !== rules).map(({ name }) => name);
  if (names.length > 0) find("#dropped").append(notice("open", t("notOpened", { names: names.join(t("comma")) })));
}
