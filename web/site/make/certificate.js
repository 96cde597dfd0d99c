// The certificate of the position on the board, under the rules being edited.

/** @import { Bench, Draft } from "./bench.js" */
/** @import { Made } from "./findings.js" */
import { addressOf, movesIn } from "../address.js";
import { save } from "../files.js";
import { element } from "../page/dom.js";
import { fieldsOf } from "../proofs/source.js";
import { actions, button, fill, link, notice, slot } from "../widgets.js";
import { byteCount, outcomeInWords, placeInWords, t } from "../words.js";
import { stemOf } from "./layout.js";
import { attend, errand } from "./task.js";

/**
 * @param {Draft} draft
 * @param {Bench} bench
 * @param {AbortSignal} outdated
 * @param {(fields: { proved: string, exact?: string }) => void} onProof With what makes it again from a link.
 */
export function certifying({ text, stem, title, found }, bench, outdated, onProof) {
  const holder = slot("proof");
  const exact = Object.assign(document.createElement("input"), { id: "exact", type: "checkbox" });
  const [place, warning] = [element("span", "aside"), element("p", "moved-on", t("boardMovedOn"))];
  const prove = button("prove", t("prove"), () => start(bench.moves));
  const offer = actions(prove, element("label", "option", exact, t("exact")), place);
  holder.append(offer);

  /** @param {string[]} moves */
  function start(moves) {
    const name = `${moves.length === 0 ? stem : stemOf([stem, "after", ...moves].join(" "))}.cert`;
    const asked = { moves, exact: exact.checked };
    found.proof?.work.stop();
    const work = errand(title, async (engine) => {
      const { answer, file } = await engine.exchange("prove", { text, ...asked });
      return { ...answer, file, name, fields: await fieldsOf(new File([file], name)) };
    });
    found.proof = { ...asked, work };
    follow();
  }

  async function follow() {
    if (!found.proof) return;
    const [{ moves, work }, opening] = [found.proof, found.proof.moves.join(" ")];
    exact.checked = found.proof.exact;
    const flags = [...(opening ? ["--after", opening] : []), ...(exact.checked ? ["--exact"] : [])];
    const made = await attend(holder, work, outdated, { offer, words: ["prove", `${stem}.rules`, ...flags] });
    if (!made) return;
    fill(holder, accepted(made, moves, warning), offer);
    showPlace();
    onProof({ proved: opening, exact: exact.checked ? "1" : undefined });
  }

  /** A certificate stays when the reader plays on, but must not pass for one of the position then shown. */
  function showPlace() {
    place.textContent = t("ofPosition", { place: placeInWords(bench.moves) });
    warning.hidden = found.proof?.moves.join(" ") === bench.moves.join(" ");
  }

  /** @param {URLSearchParams} wanted */
  function resume(wanted) {
    const proved = wanted.get("proved");
    exact.checked = wanted.has("exact");
    if (proved !== null && !found.proof) start(movesIn(proved));
    else follow();
  }
  return { holder, resume, showPlace };
}

/**
 * @param {Made} made
 * @param {string[]} moves
 * @param {Node} warning
 */
function accepted(made, moves, warning) {
  const { file, name, fields } = made;
  const next = actions(
    button("primary download", t("download", { bytes: byteCount(file.length) }), () => save(name, file)),
    link(addressOf("play", fields), "action", t("playAgainst")),
  );
  const label = moves.length === 0 ? t("startHeading") : t("afterHeading", { moves: moves.join(" ") });
  const words = element("p", "", t(made.result === "draw" ? "accepted" : "acceptedWin"));
  return notice("good", t("labelled", { label, text: outcomeInWords(made, made.exact) }), words, warning, next);
}
