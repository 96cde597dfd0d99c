// The fairness report of the rules being edited, and the remedies that even them out.

/** @import { Jobs, Message, Study } from "../types.js" */
/** @import { Draft } from "./bench.js" */
import { addressOf } from "../address.js";
import { element } from "../page/dom.js";
import { actions, button, fill, folded, link, slot } from "../widgets.js";
import { count, outcomeInWords, t, translated } from "../words.js";
import { bar, gap, prospects } from "./odds.js";
import { attend, errand } from "./task.js";
import { remediedText } from "./wording.js";

const SLIPS = [0.01, 0.05, 0.1, 0.2, 0.3, 0.5, 1];
const USUAL_SLIP = 0.1;

/**
 * @param {Draft} draft
 * @param {AbortSignal} outdated
 * @param {(slip: number) => void} onStudy
 */
export function studying({ text, stem, title, rules, found }, outdated, onStudy) {
  const [report, remedies] = [slot("report"), slot("remedies")];
  const choice = Object.assign(document.createElement("select"), { id: "slip" });
  choice.append(...SLIPS.map((slip) => new Option(`${100 * slip}%`, String(slip), false, slip === USUAL_SLIP)));
  const offer = actions(button("study", t("study"), start));
  report.append(offer);
  let superseded = new AbortController();
  outdated.addEventListener("abort", () => superseded.abort());
  choice.addEventListener("change", () => report.contains(offer) || start());

  function start() {
    const slip = Number(choice.value);
    found.study?.report.stop();
    found.study?.remedies?.stop();
    found.study = { slip, report: errand(title, (engine) => engine.ask("study", { text, slip })) };
    follow();
  }

  async function follow() {
    const { study } = found;
    if (!study) return;
    superseded.abort();
    const [{ signal }, { slip }] = [(superseded = new AbortController()), study];
    choice.value = String(slip);
    const words = ["fairness", `${stem}.rules`, "--slip", choice.value];
    fill(remedies);
    const studied = await attend(report, study.report, signal, { offer, words });
    if (!studied) return;
    fill(report, ...reportOf(studied));
    onStudy(slip);
    const again = actions(button("", t("findRemedies"), () => remedy()));
    const remedy = async (work = errand(title, (engine) => engine.ask("remedy", { text, slip }))) => {
      study.remedies = work;
      const ranked = await attend(remedies, work, signal, { offer: again, words: [...words, "--suggest"] });
      if (ranked) fill(remedies, ...ranking(ranked, rules.name));
    };
    await remedy(study.remedies);
  }

  /** @param {string | null} slip As a link gives it. */
  function resume(slip) {
    if (found.study || !SLIPS.map(String).includes(slip ?? "")) return void follow();
    choice.value = String(slip);
    start();
  }
  return { parts: [element("label", "option", t("slip"), choice), report, remedies], resume };
}

/** @param {Study} study */
function reportOf({ start, positions, census, moves }) {
  const lead = gap(start.odds);
  const verdict = [t("bestPlay", { outcome: outcomeInWords(start) }), lead ? t("favours", lead) : t("favoursNeither")];
  const figure = (/** @type {string} */ caption, /** @type {HTMLElement} */ shares) =>
    element("figure", "", element("figcaption", "", caption), shares);
  const sorted = [...moves].sort((a, b) => a.move.localeCompare(b.move, "en", { numeric: true }));
  const rows = sorted.map((prospect) => ({ name: [element("b", "", prospect.move)], prospect }));
  return [
    element("p", "finding", verdict.join(t("space"))),
    element(
      "div",
      "pair",
      figure(t("odds"), bar(start.odds)),
      figure(t("census", { n: count(positions) }), bar(census)),
    ),
    folded(t("firstMoves"), prospects("first-moves", rows)),
  ];
}

/**
 * @param {Jobs["remedy"][1]} found
 * @param {string | null} name The game's.
 */
function ranking({ variants, failures }, name) {
  const inWords = (/** @type {Message[]} */ recipe) => recipe.map(translated).join(" + ");
  const rows = variants.map((variant) => {
    const { recipe, same, text } = variant;
    const others = same.map((other) => element("small", "", t("orRecipe", { recipe: inWords(other) })));
    const opened = link(addressOf("make", { rules: remediedText(text, recipe, name) }), "", inWords(recipe));
    return { name: recipe.length === 0 ? [element("b", "", t("noChange"))] : [opened, ...others], prospect: variant };
  });
  const [best] = variants;
  const verdict = best.recipe.length === 0 ? "noneHelps" : best.result === "draw" ? "ranked" : "noneDraws";
  const notes = [variants.some(({ isSwap }) => isSwap) && t("swapNote"), ...failures.map(translated)];
  return [
    element("h3", "", t("remedies")),
    element("p", "", t(variants.length === 1 ? "noRemedy" : verdict)),
    ...(variants.length === 1 ? [] : [prospects("variants", rows)]),
    ...notes.flatMap((note) => (note ? [element("p", "aside", note)] : [])),
  ];
}
