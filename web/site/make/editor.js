// The rules as text, with numbered lines and a fault shown at its line.

/** @import { Failure } from "../engine.js" */
/** @import { Message } from "../types.js" */
import { element } from "../page/dom.js";
import { button, folded, quoting } from "../widgets.js";
import { t, translated } from "../words.js";

/** An example of each directive, with the key of its meaning. */
const EXAMPLES = /** @type {const} */ ([
  ["board X . - O", "helpBoard"],
  ["hand 3", "helpHand"],
  ["slide rows a1-b2-c3", "helpSlide"],
  ["line 3 rows columns", "helpLine"],
  ["except X a1-b1-c1", "helpExcept"],
  ["on-line captures", "helpOnLine"],
  ["blocked loses", "helpBlocked"],
  ["drop down", "helpDrop"],
  ["move AB. ..A rows", "helpMove"],
  ["capture ABA A.A rows", "helpCapture"],
  ["lose-below 3", "helpLoseBelow"],
  ["fly-at 3", "helpFlyAt"],
  ["placing optional", "helpPlacing"],
  ["turn O", "helpTurn"],
  ["first-slide O", "helpFirstSlide"],
  ["only 1 a1 b1", "helpOnly"],
]);

export class Editor {
  area = Object.assign(document.createElement("textarea"), { id: "text", spellcheck: false });
  /** An unseen copy of the text, which wraps as the text does. It bears the numbers and the mark, and sets the height. */
  #lines = element("div", "lines");
  #remarks = Object.assign(element("div", "remarks"), { id: "remarks" });
  element = element(
    "div",
    "editor",
    element("div", "sheet", element("div", "paper", this.#lines, this.area)),
    this.#remarks,
  );

  /** @param {string} text */
  constructor(text) {
    const { area } = this;
    const plain = { autocapitalize: "off", autocorrect: "off", autocomplete: "off" };
    for (const [name, value] of Object.entries({ ...plain, "aria-label": t("rules"), "aria-describedby": "remarks" }))
      area.setAttribute(name, value);
    this.#lines.setAttribute("aria-hidden", "true");
    this.#remarks.setAttribute("role", "status");
    area.value = text;
    area.addEventListener("input", () => this.#number());
    this.#number();
  }

  #number() {
    const lines = document.createDocumentFragment();
    for (const line of this.area.value.split("\n")) lines.append(element("div", "", line || " "));
    this.#lines.replaceChildren(lines);
  }

  /** @param {Message[]} warnings */
  accept(warnings) {
    this.area.removeAttribute("aria-invalid");
    this.#lines.querySelector(".faulty")?.classList.remove("faulty");
    this.#remarks.replaceChildren(...warnings.map((text) => element("p", "warning", ...quoting(translated(text)))));
  }

  /**
   * @param {Failure} failure
   * @param {string | null} file The name of the file that the text is, if it is one.
   */
  refuse({ line, message }, file) {
    this.accept([]);
    this.area.setAttribute("aria-invalid", "true");
    const source = file ? [element("bdi", "", t("labelled", { label: file, text: "" }))] : [];
    const place = line ? [button("place", t("atLine", { line }), () => this.#select(line)), " "] : [];
    this.#remarks.replaceChildren(element("p", "fault", ...source, ...place, ...quoting(message)));
    if (line) this.#lines.children[line - 1]?.classList.add("faulty");
  }

  /** @param {number} line Counted from 1. */
  #select(line) {
    const lines = this.area.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
    this.#lines.children[line - 1]?.scrollIntoView({ block: "nearest" });
  }
}

export function help() {
  const entries = EXAMPLES.flatMap(([example, key]) => [
    element("dt", "", element("code", "", example)),
    element("dd", "", ...quoting(t(key))),
  ]);
  return folded(t("help"), element("p", "", ...quoting(t("helpIntro"))), element("dl", "directives", ...entries));
}
