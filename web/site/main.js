// Shows the screen that the address names, in the reader's language.

import { here } from "./address.js";
import { acceptDrops } from "./drops.js";
import { Failure } from "./engine.js";
import { showFrame } from "./frame.js";
import { element, find } from "./page/dom.js";
import { showHome } from "./proofs/home.js";
import { originOf } from "./proofs/source.js";
import { button, failureNotice } from "./widgets.js";
import { chooseLanguage, language, loadWords, t } from "./words.js";

let leaving = new AbortController();

/**
 * The first screen loads no other screen's code.
 * @param {HTMLElement} main
 * @param {AbortSignal} left Tells the screen that the reader has left it.
 */
async function showScreen(main, left) {
  const { tab, fields } = here();
  if (tab === "make") return (await import("./make/screen.js")).showMake(main, fields, left);
  const origin = await originOf(fields);
  if (!origin) return showHome(main, tab, fields);
  if (tab === "verify") return (await import("./proofs/verify.js")).showVerify(main, origin, left);
  return (await import("./proofs/play.js")).showPlay(main, origin, fields, left);
}

/** @param {boolean} movesFocus Whether the reader has asked for another screen. */
async function show(movesFocus) {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  // A new element, so that a screen which has been left can only write to one that is gone.
  const main = Object.assign(element("main", ""), { tabIndex: -1 });
  find("main").replaceWith(main);
  find("#dropped").replaceChildren();
  if (movesFocus) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  try {
    await loadWords().finally(showFrame);
    if (!signal.aborted) await showScreen(main, signal);
  } catch (error) {
    // A browser may remember that a script did not load, until the page is loaded again.
    const retry = button("", t("retry"), () => (error instanceof Failure ? show(true) : location.reload()));
    main.append(failureNotice(Failure.of(error), retry));
  }
}

addEventListener("hashchange", () => show(true));
find("#language").addEventListener("click", () => {
  chooseLanguage(language() === "en" ? "zh" : "en");
  show(false);
});
acceptDrops();
show(false);
