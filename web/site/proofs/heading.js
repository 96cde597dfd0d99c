// The heading of a verified proof, its rules in words, and its board.

/** @import { Played, Rules } from "../page/types.js" */
/** @import { Theorem } from "../types.js" */
/** @import { Origin } from "./source.js" */
import { Board } from "../page/board.js";
import { element } from "../page/dom.js";
import { moved, startOf } from "../page/material.js";
import { SIDES, pointName, sideName } from "../page/names.js";
import { ruleItems } from "../page/rulebook.js";
import { folded } from "../widgets.js";
import { t } from "../words.js";

/**
 * Anyone can give a certificate any name, so a name is marked as a label unless it comes from the catalogue.
 * @param {Origin} origin
 * @param {Theorem} theorem
 */
export function heading(origin, { rules, words }) {
  const name = rules.name ?? origin.name;
  if (origin.listing) document.title = `${name} · Sanzi`;
  const title = element("h1", "", element("bdi", "", name));
  if (!origin.listing) title.prepend(element("small", "label-mark", t("onlyLabel")));
  const statement = element("p", "theorem", element("b", "", t("theorem")), " ", element("span", "", words));
  return { title, statement };
}

/** @param {Theorem} theorem */
export function rulesSection({ rules, canonical }) {
  const list = Object.assign(element("ul", "rulebook", ...ruleItems(rules)), { id: "rules" });
  const exactly = folded(t("canonical"), Object.assign(element("pre", "", canonical), { id: "canonical" }));
  return element("section", "", element("h2", "", t("rules")), list, exactly);
}

/**
 * The position after an opening, as a picture.
 * @param {Rules} rules
 * @param {Played[]} opening
 */
export function startPicture(rules, opening) {
  const board = new Board(rules);
  const material = opening.reduce((before, { side, move }) => moved(before, side, move), startOf(rules));
  board.show({ ...material, turn: rules.turn, played: opening.at(-1) ?? null });
  board.grid.inert = true;
  const pointsOf = (/** @type {number} */ side) =>
    material.owners.flatMap((owner, point) => (owner === side ? [pointName(rules, point)] : []));
  const held = SIDES.map((side) => `${sideName(side)}: ${pointsOf(side).join(" ") || "-"}`);
  board.element.setAttribute("role", "img");
  board.element.setAttribute("aria-label", held.join("; "));
  const caption = element("figcaption", "aside", t(opening.length > 0 ? "boardAfter" : "boardAtStart"));
  return element("figure", "", board.element, caption);
}
