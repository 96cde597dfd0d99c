// Verify: the checker's verdict, the theorem, and the game that it is about.

/** @import { Theorem } from "../types.js" */
/** @import { Check } from "./checks.js" */
/** @import { Origin } from "./source.js" */
import { addressOf } from "../address.js";
import { acceptRules } from "../drops.js";
import { Failure } from "../engine.js";
import { filePicker, textOf } from "../files.js";
import { element } from "../page/dom.js";
import { actions, fill, link, notice, reasonOf, shareButton, slot } from "../widgets.js";
import { byteCount, count, t } from "../words.js";
import { another, check } from "./check.js";
import { withoutBrowser } from "./cost.js";
import { heading, rulesSection, startPicture } from "./heading.js";
import { companions } from "./source.js";

/**
 * @param {HTMLElement} main
 * @param {Origin} origin
 * @param {AbortSignal} left
 */
export async function showVerify(main, origin, left) {
  const checked = await check(main, origin, left);
  if (!checked) return;
  const theorem = await checked.work.engine.ask("theorem", {});
  const { title, statement } = heading(origin, theorem);
  const { milliseconds = 0 } = checked;
  const seconds = (milliseconds / 1000).toFixed(milliseconds < 1000 ? 2 : 1);
  const how = element("p", "how", t("howVerified", { positions: count(theorem.positions), seconds }));
  how.dataset.milliseconds = String(milliseconds);
  const next = actions(
    link(addressOf("play", origin.fields), "action primary", t("playAgainst")),
    link(
      addressOf("make", { moves: checked.stated.opening.join(" ") || undefined, rules: theorem.text }),
      "action",
      t("editRules"),
    ),
    ...(origin.isLinked ? [shareButton()] : []),
    another(),
  );
  const verdict = slot("verdict");
  main.append(
    title,
    verdict,
    element("div", "notes unruled", startPicture(theorem.rules, theorem.source.opening), rulesSection(theorem)),
    element("div", "notes", comparison(origin, checked, left), particulars(origin, checked, theorem)),
  );
  fill(verdict, notice("good", t("verified"), statement, how, next));
}

/**
 * @param {Origin} origin
 * @param {Check} checked
 * @param {AbortSignal} left
 */
function comparison({ key, listing }, { work: { engine } }, left) {
  const holder = slot("comparison");
  const compare = async (/** @type {File} */ file) => {
    const name = file.name;
    try {
      await engine.ask("compare", { text: await textOf(file) });
      fill(holder, notice("good", t("sameGame", { name })));
    } catch (error) {
      const failure = Failure.of(error);
      const isOther = failure.kind === "rejected";
      const where = failure.line ? [element("p", "", t("atLine", { line: failure.line }))] : [];
      fill(
        holder,
        notice(
          isOther ? "bad" : "open",
          t(isOther ? "otherGame" : "unreadRules", { name }),
          ...where,
          reasonOf(failure),
        ),
      );
    }
  };
  const compareGiven = (/** @type {File} */ file) => {
    companions.set(key, file);
    return compare(file).then(() => holder.focus());
  };
  acceptRules(compareGiven, left);
  const given = companions.get(key);
  if (given) compareGiven(given);
  else if (listing) compare(new File([listing.text], `${listing.game}.rules`));
  const picker = filePicker("rules-file", "action", compareGiven, t("chooseRules"));
  const words = [element("h2", "", t("whichGame")), element("p", "", t("whichGameNote"))];
  return element("section", "", ...words, actions(picker), holder);
}

/**
 * @param {Origin} origin
 * @param {Check} checked
 * @param {Theorem} theorem
 */
function particulars(origin, { stated }, { sha256, fingerprint }) {
  const facts = [
    [t("file"), element("span", "", element("bdi", "", origin.name), ` (${byteCount(stated.bytes)})`)],
    [t("sha256"), Object.assign(element("code", "", sha256), { id: "sha256" })],
    [t("fingerprint"), Object.assign(element("code", "", fingerprint), { id: "fingerprint" })],
  ];
  const list = element(
    "dl",
    "",
    ...facts.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]),
  );
  return element("section", "", element("h2", "", t("checkElsewhere")), withoutBrowser(origin, stated), list);
}
