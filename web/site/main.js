// Shows the screen that the address names, in the reader's language.

/** @import { Screen } from "./types.js" */
/** @import { Tab } from "./address.js" */
import { here } from "./address.js";
import { acceptDrops } from "./drops.js";
import { Failure } from "./engine.js";
import { showFrame } from "./frame.js";
import { showMake } from "./make/screen.js";
import { element, find } from "./page/dom.js";
import { showPlay } from "./proofs/play.js";
import { showVerify } from "./proofs/verify.js";
import { button, failureNotice } from "./widgets.js";
import { chooseLanguage, language, t } from "./words.js";

/** @type {Record<Tab, Screen>} */
const SCREENS = { verify: showVerify, play: showPlay, make: showMake };

let leaving = new AbortController();

/** @param {boolean} movesFocus Whether the reader has asked for another screen. */
async function show(movesFocus) {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const { tab, fields } = here();
  // A new element, so that a screen which has been left can only write to one that is gone.
  const main = Object.assign(element("main", `${tab}-screen`), { tabIndex: -1 });
  find("main").replaceWith(main);
  showFrame();
  document.title = t("title");
  if (movesFocus) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  try {
    await SCREENS[tab](main, fields, signal);
  } catch (error) {
    main.append(
      failureNotice(
        Failure.of(error),
        button("", t("retry"), () => show(true)),
      ),
    );
  }
}

addEventListener("hashchange", () => show(true));
find("#language").addEventListener("click", () => {
  chooseLanguage(language() === "en" ? "zh" : "en");
  show(false);
});
acceptDrops();
show(false);
