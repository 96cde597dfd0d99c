// Shows a certificate's check: its cost beforehand, its progress, and why it has not passed.

/** @import { Stated } from "../types.js" */
/** @import { Check, Heading } from "./checks.js" */
/** @import { Origin } from "./source.js" */
import { addressOf, go, here } from "../address.js";
import { Engine, Failure, quickEngine } from "../engine.js";
import { element } from "../page/dom.js";
import { ruleItems } from "../page/rulebook.js";
import { watch } from "../progress.js";
import { actions, button, fill, link, notice, reasonOf, slot } from "../widgets.js";
import { t } from "../words.js";
import { Work } from "../work.js";
import { beginCheck, checkOf, forgetCheck } from "./checks.js";
import { costInWords, timeInWords, weight, withoutBrowser } from "./cost.js";
import { startPicture } from "./heading.js";

/**
 * Leaves `main` empty if the certificate is verified, and else with the reason.
 * @param {HTMLElement} main
 * @param {Origin} origin
 * @param {AbortSignal} left
 * @returns {Promise<Check | undefined>}
 */
export async function check(main, origin, left) {
  if (left.aborted) return undefined;
  const [holder, meanwhile] = [slot("verdict"), element("div", "")];
  main.append(element("h1", "file-name", origin.name), holder, meanwhile);
  /** @type {Heading | undefined} */
  let heading = checkOf(origin) ?? origin.listing;
  try {
    heading ??= await inspect(holder, origin, left);
    if (weight(heading.stated) !== "quick") showMeanwhile(meanwhile, heading);
    if (!checkOf(origin) && !(await isWanted(holder, origin, heading.stated, left))) return undefined;
    const begun = checkOf(origin) ?? beginCheck(origin, heading);
    await watch(holder, begun.work, left, { isSteady: true });
    fill(main);
    return left.aborted ? undefined : begun;
  } catch (error) {
    meanwhile.remove();
    fill(holder, refusal(Failure.of(error), origin, heading?.stated));
    return undefined;
  }
}

/**
 * @param {HTMLElement} holder
 * @param {Origin} origin
 * @param {AbortSignal} left
 */
function inspect(holder, origin, left) {
  const engine = new Engine("checker");
  const read = async (/** @type {AbortSignal} */ stopped) =>
    engine.ask("inspect", {}, await origin.load(stopped, engine.onProgress));
  return watch(holder, new Work(origin.name, engine, read), left).finally(() => engine.stop());
}

/**
 * The rules, to read while the check takes its time.
 * @param {HTMLElement} holder
 * @param {Heading} heading
 */
async function showMeanwhile(holder, { stated, text }) {
  // The check itself tells of any failure.
  const { rules } = await quickEngine()
    .ask("read", { text })
    .catch(() => ({ rules: undefined }));
  if (!rules) return;
  const words = [element("h2", "", t("statedRules")), element("ul", "rulebook", ...ruleItems(rules))];
  const about = Object.assign(
    element("div", "notes unruled", startPicture(rules, []), element("section", "", ...words)),
    { id: "meanwhile" },
  );
  holder.append(...(weight(stated) === "light" ? [element("p", "how estimate", timeInWords(stated))] : []), about);
}

/**
 * Says what a large proof takes before any of it is spent, and waits for the reader's word.
 * @param {HTMLElement} holder
 * @param {Origin} origin
 * @param {Stated} stated
 * @param {AbortSignal} left
 * @returns {Promise<boolean>}
 */
function isWanted(holder, origin, stated, left) {
  return new Promise((resolve) => {
    if (left.aborted || ["quick", "light"].includes(weight(stated))) return resolve(!left.aborted);
    const [cost, elsewhere] = [element("p", "reason", costInWords(stated)), withoutBrowser(origin, stated)];
    if (weight(stated) === "beyond") {
      fill(holder, notice("open", t("beyondBrowser"), cost, elsewhere, actions(another())));
      return resolve(false);
    }
    const [time, start] = [
      element("p", "estimate", timeInWords(stated)),
      button("primary start", t("startCheck"), () => resolve(true)),
    ];
    fill(holder, notice("open", t("largeProof"), cost, time, actions(start, another()), elsewhere));
    left.addEventListener("abort", () => resolve(false));
  });
}

/**
 * @param {Failure} failure
 * @param {Origin} origin
 * @param {Stated} [stated]
 */
function refusal(failure, origin, stated) {
  const [{ kind }, reason] = [failure, reasonOf(failure)];
  const again = button(kind === "rejected" || kind === "limit" ? "" : "primary", t("retry"), () => {
    forgetCheck(origin);
    go(location.hash);
  });
  // Only a check that has begun can end otherwise, with more memory free or after a new download.
  const next = actions(...(checkOf(origin) && (origin.listing || kind !== "rejected") ? [again] : []), another());
  if (kind === "rejected")
    return notice("bad", t("rejected"), reason, element("p", "", t("provesNothing", { name: origin.name })), next);
  if (kind === "limit") return notice("open", t("notChecked"), reason, withoutBrowser(origin, stated), next);
  return notice("open", t(kind === "stopped" ? "stopped" : "notChecked"), reason, actions(again, another()));
}

export function another() {
  return link(addressOf(here().tab), "action", t("another"));
}
