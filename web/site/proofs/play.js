// Play: a table whose answers are looked up in the memory of the checker that has just verified them.

/** @import { Source } from "../page/types.js" */
/** @import { Origin } from "./source.js" */
import { addressOf, here, movesIn } from "../address.js";
import { element } from "../page/dom.js";
import { record } from "../page/history.js";
import { other, sideName } from "../page/names.js";
import { Table } from "../page/table.js";
import { actions, link, shareButton } from "../widgets.js";
import { t } from "../words.js";
import { another, check } from "./check.js";
import { heading, rulesSection } from "./heading.js";

/** @type {Map<string, URLSearchParams>} The games against each certificate, by its key, as they were left. */
const adjourned = new Map();

/**
 * @param {HTMLElement} main
 * @param {Origin} origin
 * @param {URLSearchParams} fields
 * @param {AbortSignal} left
 */
export async function showPlay(main, origin, fields, left) {
  const engine = (await check(main, origin, left))?.work.engine;
  if (!engine) return;
  const theorem = await engine.ask("theorem", {});
  const { rules } = theorem;
  /** @type {Source} */
  const source = { ...theorem.source, look: (prover, moves) => engine.ask("defend", { prover, moves }) };

  // As in `as=O&O=b2+a1&X=a1`: the reader's side, and the moves of the game on each side.
  const readers = source.provers.map((prover) => sideName(other(prover)));
  const table = new Table(rules, source);
  const hasGame = ["as", ...readers].some((name) => fields.has(name));
  const game = (hasGame ? fields : adjourned.get(origin.key)) ?? fields;
  table.onChange = ({ games, saved }) => {
    const plays = readers.map((reader, index) => [
      reader,
      games[index].canUndo ? saved.plays[index].join(" ") : undefined,
    ]);
    const as = saved.current > 0 ? readers[saved.current] : undefined;
    if (left.aborted) return;
    record(addressOf("play", { as, ...Object.fromEntries(plays), ...origin.fields }));
    adjourned.set(origin.key, here().fields);
  };
  const current = Math.max(0, readers.indexOf(game.get("as") ?? ""));
  await table.begin({ current, plays: readers.map((reader) => movesIn(game.get(reader))) });
  const isUnfocused = (/** @type {Event} */ { target }) => target === main || target === document.body;
  addEventListener("keydown", (event) => isUnfocused(event) && table.press(event), { signal: left });

  const { title, statement } = heading(origin, theorem);
  const more = actions(
    link(addressOf("verify", origin.fields), "action", t("seeVerdict")),
    ...(origin.isLinked ? [shareButton()] : []),
    another(),
  );
  const opponent = element("section", "", element("h2", "", t("opponent")), element("p", "", t("opponentNote")), more);
  const hint = element("p", "hint", [rules.howToWin, t("ply")].join(t("space")));
  main.append(title, statement, hint, table.element, element("div", "notes", rulesSection(theorem), opponent));
}
