// What stands round every screen: the tabs, the choice of language, and work that goes on out of sight.

import { TABS, addressOf, here } from "./address.js";
import { element, find } from "./page/dom.js";
import { currentHash, record } from "./page/history.js";
import { unseenWork } from "./progress.js";
import { link } from "./widgets.js";
import { language, t } from "./words.js";
import { workload } from "./work.js";

/** The fields of an address that name a certificate. */
const NAMING = ["proof", "file", "data", "token"];
/** Work is out of sight for a moment whenever a screen is drawn anew. */
const BLINK_MS = 300;

/** The tabs lead back to the proof that was open, and to the editor as it was left. */
const last = { proof: {}, editor: addressOf("make") };

export function showFrame() {
  const { tab, fields } = here();
  if (tab === "make") last.editor = currentHash();
  else last.proof = Object.fromEntries([...fields].filter(([name]) => NAMING.includes(name)));
  document.title = t("title");
  document.documentElement.lang = t("tag");
  const tabs = TABS.map((each) => link(each === "make" ? last.editor : addressOf(each, last.proof), "", t(each)));
  tabs[TABS.indexOf(tab)].setAttribute("aria-current", "page");
  tabs[TABS.indexOf(tab)].addEventListener("click", (event) => event.preventDefault());
  find("nav").replaceChildren(...tabs);
  const other = language() === "en" ? { lang: "zh-Hans", textContent: "中文" } : { lang: "en", textContent: "English" };
  Object.assign(find("#language"), other);
  find("footer").replaceChildren(...[t("footer"), t("credit")].map((text) => element("p", "", text)));
  workload.dispatchEvent(new Event("change"));
}

/** @param {string} address That of the editor as it now is. */
export function recordEditor(address) {
  record((last.editor = address));
}

let blink = 0;
workload.addEventListener("change", () => {
  clearTimeout(blink);
  blink = setTimeout(() => find("#unseen-work").replaceChildren(...unseenWork()), BLINK_MS);
});
