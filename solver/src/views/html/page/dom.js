// Elements. Text only ever enters the page as text, never as markup.

/** @param {string} selector */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Whether a click is the second of a double click, by which nobody means a second move.
 * @param {MouseEvent} click
 */
export function isRepeat(click) {
  return click.detail > 1;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Word by word, so that no line ends inside a flag.
 * @param {HTMLElement} holder
 * @param {string} command
 */
export function showCommand(holder, command) {
  holder.hidden = command === "";
  holder.replaceChildren(...command.split(/( )/).map((word) => (word === " " ? word : element("span", "word", word))));
}
