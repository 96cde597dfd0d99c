// Files that the reader gives and takes. They never leave the browser.

import { Failure } from "./engine.js";
import { element } from "./page/dom.js";
import { t } from "./words.js";

/** The checker's limit on a rules file. */
const MOST_TEXT_BYTES = 256 * 1024;
/** @type {Record<number, string | undefined>} By the first byte of their mark, which UTF-8, the default, never has. */
const ENCODINGS = { 0xff: "utf-16le", 0xfe: "utf-16be" };

/**
 * A label that opens the browser's choice of files.
 * @param {string} id
 * @param {string} className
 * @param {(file: File) => void} take
 * @param {(Node | string)[]} children
 */
export function filePicker(id, className, take, ...children) {
  const input = Object.assign(document.createElement("input"), { id, type: "file", className: "unseen" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // So that the same file, once mended, can be chosen again.
    input.value = "";
    if (file) take(file);
  });
  return element("label", `picker ${className}`, input, ...children);
}

/**
 * @param {File} file
 * @param {number} limit
 */
export async function bytesOf(file, limit) {
  if (file.size > limit) throw new Failure({ kind: "limit", message: () => t("fileTooLarge", { limit }) });
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw new Failure({ kind: "input", message: () => t("unreadable", { cause: String(error) }) });
  }
}

/**
 * As the programs read it: UTF-8, or UTF-16 with a byte-order mark.
 * @param {File} file
 */
export async function textOf(file) {
  const bytes = await bytesOf(file, MOST_TEXT_BYTES);
  if (String.fromCharCode(...bytes.subarray(0, 6)) === "SANZI\0")
    throw new Failure({ kind: "input", message: t("certificateForText") });
  try {
    return new TextDecoder(ENCODINGS[bytes[0]], { fatal: true }).decode(bytes);
  } catch {
    throw new Failure({ kind: "input", message: t("notUnicode") });
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer> | string} contents
 */
export function save(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser has long begun to save by then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
