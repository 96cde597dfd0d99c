// Moves, a saved game or a position, as the reader has them. They travel in the address, and the engine reads them.

/** @import { Fields } from "../address.js" */
/** @import { Typed } from "../types.js" */
import { addressOf, go, movesIn } from "../address.js";
import { Engine, Failure, quickEngine } from "../engine.js";
import { filePicker, textOf } from "../files.js";
import { element } from "../page/dom.js";
import { actions, button, folded, quoting } from "../widgets.js";
import { t, translated } from "../words.js";

/** What the box holds outlasts the screen, which each change of address or language makes anew. */
const kept = { text: "", fromZero: false };

/**
 * Only the solver reads records, and it is the larger download, so clean moves do without it.
 * @param {Typed} typed
 */
async function cleaned(typed) {
  const clean = { text: typed.text, moves: movesIn(typed.record) };
  const look = () => quickEngine().ask("look", clean);
  if (typed.position === null && (await look().catch(() => false))) return { ...clean, warnings: [] };
  const engine = new Engine("solver");
  return engine.ask("record", typed).finally(() => engine.stop());
}

export class RecordBox {
  #area = Object.assign(document.createElement("textarea"), { id: "record", rows: 4, spellcheck: false });
  #fromZero = Object.assign(document.createElement("input"), { id: "from-zero", type: "checkbox" });
  #remarks = Object.assign(element("div", "remarks"), { id: "record-remarks", role: "status" });
  element;

  /** @param {() => Fields} game The fields that name the rules being edited. */
  constructor(game) {
    [this.#area.value, this.#fromZero.checked] = [kept.text, kept.fromZero];
    this.#area.addEventListener("input", () => (kept.text = this.#area.value));
    this.#fromZero.addEventListener("change", () => (kept.fromZero = this.#fromZero.checked));
    const load = (/** @type {"moves" | "position"} */ field) => {
      const counting = this.#fromZero.checked ? { "first-column": "0" } : {};
      go(addressOf("make", { [field]: this.#area.value, ...counting, ...game() }));
    };
    const open = (/** @type {File} */ file) =>
      textOf(file).then(
        (text) => {
          this.#area.value = kept.text = text;
          load("moves");
        },
        (error) => this.#refuse(Failure.of(error)),
      );
    const attributes = { autocapitalize: "off", "aria-label": t("record"), "aria-describedby": this.#remarks.id };
    for (const [name, value] of Object.entries(attributes)) this.#area.setAttribute(name, value);
    this.element = folded(
      t("record"),
      element("p", "", ...quoting(t("recordNote"))),
      this.#area,
      element("label", "", this.#fromZero, " ", t("fromZero")),
      this.#remarks,
      actions(
        button("play-moves", t("playMoves"), () => load("moves")),
        button("set-position", t("setPosition"), () => load("position")),
        filePicker("record-file", "action", open, t("openRecord")),
      ),
    );
    this.element.classList.add("record");
  }

  /**
   * The rules and the clean moves that an address asks for. What cannot be read stays in the box, with the cause.
   * @param {string} text
   * @param {URLSearchParams} fields
   */
  async read(text, fields) {
    const [record, position] = [fields.get("moves"), fields.get("position")];
    if (record === null && position === null) return { text, moves: [] };
    const fromZero = fields.get("first-column") === "0";
    try {
      const read = await cleaned({ text, record, position, fromZero });
      for (const warning of read?.warnings ?? []) this.#remark("warning", translated(warning));
      // Clean moves wait for faulty rules to be mended.
      return read ?? { text, moves: movesIn(record) };
    } catch (error) {
      Object.assign(kept, { text: position ?? record, fromZero });
      [this.#area.value, this.#fromZero.checked] = [kept.text, kept.fromZero];
      this.#refuse(Failure.of(error));
      return { text, moves: [] };
    }
  }

  /** On a narrow screen the box stands far below the top. */
  revealRemarks() {
    this.#remarks.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Failure} failure */
  #refuse({ line, message }) {
    this.#remarks.replaceChildren();
    this.#remark("fault", line ? t("labelled", { label: t("atLine", { line }), text: message }) : message);
  }

  /**
   * @param {"fault" | "warning"} kind
   * @param {string} words
   */
  #remark(kind, words) {
    this.#remarks.append(element("p", kind, ...quoting(words)));
    this.element.toggleAttribute("open", true);
  }
}
