// The parts of the screen on which a game is made.

/** @import { Bench } from "./bench.js" */
/** @import { Editor } from "./editor.js" */
import { addressOf, go } from "../address.js";
import { editFile } from "../drops.js";
import { filePicker, save } from "../files.js";
import { element } from "../page/dom.js";
import { actions, button, shareButton } from "../widgets.js";
import { t } from "../words.js";
import { offerEdited } from "./edited.js";
import { help } from "./editor.js";

/**
 * A name for a game's files, of letters, digits and hyphens only.
 * @param {string | null} name
 */
export function stemOf(name) {
  const words = (name ?? "")
    .toLowerCase()
    .replaceAll("'", "")
    .match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  return [...words.join("-")].slice(0, 60).join("");
}

/**
 * Other rules always come by a new address, so that Back restores those that they replace.
 * @param {{ id: string, name: string }[]} games
 * @param {string | undefined} current
 */
function starters(games, current) {
  const choice = Object.assign(document.createElement("select"), { id: "starter" });
  if (!current) choice.append(new Option(t("builtIn"), ""));
  choice.append(...games.map(({ id, name }) => new Option(name, id, false, id === current)));
  // Some browsers report a change for each arrow key, so it takes a button.
  const load = button("load", t("load"), () =>
    choice.value ? go(addressOf("make", { game: choice.value })) : choice.focus(),
  );
  return element(
    "div",
    "starters",
    Object.assign(element("label", "", t("startFrom")), { htmlFor: choice.id }),
    choice,
    load,
  );
}

/**
 * @param {HTMLElement} main
 * @param {{ editor: Editor, bench: Bench, box: Element, games: { id: string, name: string }[], game?: string, stem(): string }} given
 */
export function layOut(main, { editor, bench, box, games, game, stem }) {
  const files = actions(
    shareButton(),
    button("save", t("saveRules"), () => save(`${stem()}.rules`, editor.area.value)),
    filePicker("rules-file", "action", editFile, t("openRules")),
  );
  const [solution, proof, fairness] = ["", "", ""].map(() => element("div", "outcomes"));
  const section = (/** @type {string} */ heading, /** @type {string} */ note, /** @type {Node} */ body) =>
    element("section", "", element("h2", "", heading), ...(note ? [element("p", "note", note)] : []), body);
  main.append(
    element("h1", "", t("make")),
    element("p", "lede", t("makeLede")),
    element(
      "div",
      "workshop",
      element("div", "desk", starters(games, game), offerEdited(editor.area.value), editor.element, solution),
      bench.element,
      element("div", "tools", files, box, help()),
    ),
    element(
      "div",
      "notes",
      section(t("inWords"), "", bench.words),
      section(t("certificate"), t("certificateNote"), proof),
    ),
    element("div", "notes whole", section(t("fairness"), t("fairnessNote"), fairness)),
  );
  return { solution, proof, fairness };
}
