// The proof with which the first screen leads.

/** @import { Rules } from "../page/types.js" */
/** @import { Listed } from "../types.js" */
import { addressOf } from "../address.js";
import { element } from "../page/dom.js";
import { actions, link } from "../widgets.js";
import { byteCount, duration, outcomeInWords, t } from "../words.js";
import { secondsNeeded } from "./cost.js";
import { thumbnail } from "./thumbnail.js";

export const LEAD = "gomoku";

/**
 * @param {"verify" | "play"} tab
 * @param {Rules} rules
 * @param {Listed} proof
 */
export function lead(tab, rules, proof) {
  const button = (/** @type {"verify" | "play"} */ job, /** @type {string} */ label) =>
    link(addressOf(job, { proof: proof.id }), job === tab ? "action primary" : "action", label);
  const words = element(
    "div",
    "",
    element("h2", "", t("labelled", { label: rules.name ?? proof.id, text: outcomeInWords(proof, proof.exact) })),
    element("p", "", t("leadNote", { bytes: byteCount(proof.bytes), time: duration(secondsNeeded(proof)) })),
    element("p", "aside", t("leadCredit")),
    actions(button("verify", t("verifyHere")), button("play", t("playAgainst"))),
  );
  return Object.assign(element("section", "large", thumbnail(rules, false), words), { id: "lead" });
}
