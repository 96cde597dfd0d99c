// Rules texts that Sanzi has written, with their names and comments in the reader's language.

/** @import { BuiltIn, ProgramMessage } from "../types.js" */
import { language, t, translated } from "../words.js";
import { about } from "../words/zh-rules.js";

/**
 * @param {string} text
 * @param {string} name
 */
const renamed = (text, name) => text.replace(/^name\s.*/m, () => `name    ${name}`);

/** @param {BuiltIn} game */
export function builtInText({ id, name, text }) {
  if (language() === "en") return text;
  const comment = about[id] ?? about[id.replace(/(-[\dx]+)+$/, "")];
  return `# ${comment}\n${renamed(text.replace(/^#.*\n/gm, ""), name)}`;
}

/**
 * @param {string} text As the remedies have left it.
 * @param {ProgramMessage[]} recipe
 * @param {string | null} name That of the game without them.
 */
export function remediedText(text, recipe, name) {
  if (language() === "en") return text;
  const commented = (/** @type {string} */ rules, /** @type {ProgramMessage} */ remedy) =>
    rules.replace(
      `# Remedy: ${remedy.english}`,
      () => `# ${t("labelled", { label: t("remedies"), text: translated(remedy) })}`,
    );
  return renamed(
    recipe.reduce(commented, text),
    [name ?? t("unnamed"), recipe.map(translated).join(" + ")].join(t("comma")),
  );
}
