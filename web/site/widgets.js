// The small parts that every screen uses. As in `page/dom.js`, text only ever enters as text.

/** @import { Failure } from "./engine.js" */
import { element, showCommand } from "./page/dom.js";
import { currentHash } from "./page/history.js";
import { t } from "./words.js";

/**
 * @param {string} className
 * @param {string} label
 * @param {() => void} press
 */
export function button(className, label, press) {
  const made = Object.assign(element("button", `action ${className}`, label), { type: "button" });
  made.addEventListener("click", press);
  return made;
}

/**
 * @param {string} href
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function link(href, className, ...children) {
  return Object.assign(element("a", className, ...children), { href });
}

/** @param {Node[]} children */
export function actions(...children) {
  return element("div", "actions", ...children);
}

/**
 * @param {string} summary
 * @param {Node[]} children
 */
export function folded(summary, ...children) {
  return element("details", "", element("summary", "", summary), ...children);
}

/**
 * The words of a message, with what it quotes in backticks set as code.
 * @param {string} message
 */
export function quoting(message) {
  return message.split(/`([^`]*)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

/**
 * @param {"good" | "bad" | "open" | "plain"} tone Only the checker's word is good.
 * @param {string} heading
 * @param {(Node | string)[]} children
 */
export function notice(tone, heading, ...children) {
  const made = element("div", "notice", element("p", "notice-heading", heading), ...children);
  made.dataset.tone = tone;
  return made;
}

/** @param {Failure} failure */
export function reasonOf({ kind, message }) {
  if (kind === "stopped") return element("p", "reason", t("nothingKnown"));
  const text = kind === "network" ? t("cannotLoad", { file: message }) : message;
  return element("p", "reason", ...quoting(text));
}

/**
 * @param {Failure} failure
 * @param {Node[]} more
 */
export function failureNotice(failure, ...more) {
  const { kind } = failure;
  const heading = t(kind === "stopped" ? "stopped" : kind === "limit" ? "tooLarge" : "failed");
  return notice(kind === "stopped" || kind === "limit" ? "open" : "bad", heading, reasonOf(failure), ...more);
}

/**
 * A command that can be pasted into a shell, whatever a file is called.
 * @param {string[]} words
 */
export function command(...words) {
  const quoted = (/** @type {string} */ word) =>
    /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const made = element("pre", "command");
  showCommand(made, words.map(quoted).join(" "));
  return made;
}

/**
 * A place whose contents change as work goes on.
 * @param {string} id
 */
export function slot(id) {
  const made = Object.assign(element("div", "slot"), { id, tabIndex: -1 });
  made.setAttribute("aria-live", "polite");
  return made;
}

/**
 * Changes a slot's contents. If they had the keyboard's focus, the slot keeps it.
 * @param {HTMLElement} holder
 * @param {Node[]} children
 */
export function fill(holder, ...children) {
  const hadFocus = holder.contains(document.activeElement);
  holder.replaceChildren(...children);
  if (hadFocus) holder.focus({ preventScroll: true });
}

/** Copies the address, which holds what the screen shows. */
export function shareButton() {
  const made = button("share", t("copyLink"), async () => {
    try {
      await navigator.clipboard.writeText(new URL(currentHash(), location.href).href);
      made.textContent = t("copied");
    } catch {
      made.textContent = t("copyByHand");
    }
  });
  made.setAttribute("aria-live", "polite");
  for (const type of ["blur", "pointerleave"]) made.addEventListener(type, () => (made.textContent = t("copyLink")));
  return made;
}
