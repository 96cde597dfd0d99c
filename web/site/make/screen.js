// Make a game: keeps the board, the results and the address in step with the text of the rules.

/** @import { Fields } from "../address.js" */
/** @import { Draft } from "./bench.js" */
import { addressOf } from "../address.js";
import { Failure, quickEngine } from "../engine.js";
import { recordEditor } from "../frame.js";
import { element } from "../page/dom.js";
import { notice } from "../widgets.js";
import { t } from "../words.js";
import { Bench } from "./bench.js";
import { certifying } from "./certificate.js";
import { keepEdit } from "./edited.js";
import { Editor } from "./editor.js";
import { studying } from "./fairness.js";
import { findingsOf } from "./findings.js";
import { layOut, stemOf } from "./layout.js";
import { RecordBox } from "./record.js";
import { solving } from "./solve.js";
import { builtInText } from "./wording.js";

const FIRST_GAME = "placing-three";
/** Long enough that a word half typed is not called a fault. */
const PAUSE_MS = 300;

/**
 * @param {HTMLElement} main
 * @param {URLSearchParams} fields
 * @param {AbortSignal} left
 */
export async function showMake(main, fields, left) {
  const games = await quickEngine().ask("games", {});
  const [given, named] = [fields.get("rules"), fields.get("game") ?? FIRST_GAME];
  const listed = games.find(({ id, text }) => (given === null ? id === named : text === given));
  if (given === null && !listed) main.append(notice("open", t("notBuiltIn", { name: named })));
  const first = listed ?? (given === null ? games.find(({ id }) => id === FIRST_GAME) : undefined);
  /** @type {RecordBox} */
  const box = new RecordBox(() => (builtIn() ? { game: builtIn() } : { rules: text }));
  const start = await box.read(first ? builtInText(first) : (given ?? ""), fields);
  const [editor, bench] = [new Editor(start.text), new Bench(start.moves)];
  let text = editor.area.value;
  const builtIn = () => games.find((game) => text === game.text || text === builtInText(game))?.id;
  let stem = stemOf(null);
  const places = layOut(main, { editor, bench, box: box.element, games, game: builtIn(), stem: () => stem });
  const millions = fields.get("millions")?.match(/^[1-9]\d{0,5}$/)?.[0];

  /** @type {Fields} What has been found out about this text, which a link repeats. */
  let repeated = {};
  /** @type {Draft | undefined} */
  let draft;
  let file = fields.get("file");
  let outdating = new AbortController();
  let solve = () => {};
  let pause = 0;

  function keepAddress() {
    const [game, moves] = [builtIn(), bench.moves.join(" ") || undefined];
    if (!left.aborted)
      recordEditor(addressOf("make", { game, moves, ...repeated, millions, rules: game ? undefined : text }));
  }

  /** Results of other rules must not stand beside these, even for a moment. */
  function outdate() {
    clearTimeout(pause);
    outdating.abort();
    [outdating, repeated, solve] = [new AbortController(), {}, () => {}];
    for (const place of Object.values(places)) place.inert = true;
  }

  /**
   * @param {Draft} shown
   * @param {URLSearchParams} wanted What to find out at once.
   * @param {AbortSignal} signal
   */
  function showResults(shown, wanted, signal) {
    const note = (/** @type {Fields} */ more) => {
      repeated = { ...repeated, ...more };
      keepAddress();
    };
    const solver = solving(shown, signal, Number(millions) || undefined, (judge) => {
      note({ solved: "1" });
      bench.show(shown, judge);
    });
    const prover = certifying(shown, bench, signal, note);
    const study = studying(shown, signal, (slip) => note({ slip: String(slip) }));
    places.solution.replaceChildren(solver.holder);
    places.proof.replaceChildren(prover.holder);
    places.fairness.replaceChildren(...study.parts);
    solve = solver.start;
    bench.onMove = () => {
      prover.showPlace();
      keepAddress();
    };
    bench.onMove();
    solver.resume(wanted.has("solved"));
    prover.resume(wanted);
    study.resume(wanted.get("slip"));
  }

  async function read(wanted = new URLSearchParams()) {
    const { signal } = outdating;
    try {
      const { rules, warnings } = await quickEngine().ask("read", { text });
      if (signal.aborted) return;
      stem = builtIn() ?? stemOf(rules.name);
      // A built-in game's text changes with the language, and its results do not.
      draft = { text, rules, stem, title: rules.name ?? t("unnamed"), found: findingsOf(builtIn() ?? text) };
      editor.accept(warnings);
      await bench.show(draft);
      if (signal.aborted) return;
      showResults(draft, wanted, signal);
    } catch (error) {
      if (signal.aborted) return;
      editor.refuse(Failure.of(error), file);
      bench.markStale();
      for (const place of Object.values(places)) place.replaceChildren(element("p", "mend-first", t("mendFirst")));
      keepAddress();
    }
    for (const place of Object.values(places)) place.inert = false;
  }

  editor.area.addEventListener("input", () => {
    keepEdit(text, editor.area.value);
    [text, file] = [editor.area.value, null];
    draft?.found.interrupt();
    outdate();
    pause = setTimeout(read, PAUSE_MS);
  });
  // Not at every key, since a browser may then refuse any change of address for a while.
  editor.area.addEventListener("change", keepAddress);
  editor.area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!places.solution.inert) return solve();
    outdate();
    read(new URLSearchParams("solved"));
  });
  left.addEventListener("abort", outdate);
  if (!left.aborted) await read(fields);
  box.revealRemarks();
}
