// Shows long work: what it is doing, how far it is, and a button that stops it.

/** @import { Work } from "./work.js" */
import { element } from "./page/dom.js";
import { currentHash } from "./page/history.js";
import { button, fill, link } from "./widgets.js";
import { duration, t, translated } from "./words.js";
import { running, workload } from "./work.js";

/** Until a stage has run for so long, its pace says little. */
const SETTLING_SECONDS = 3;

/** @param {number} moment */
const secondsSince = (moment) => (performance.now() - moment) / 1000;

/**
 * Shows the progress in a slot until the work is done, and gives its result. Leaving the screen does not stop it.
 * @template T
 * @param {HTMLElement} holder
 * @param {Work<T>} work
 * @param {AbortSignal} left
 * @param {{ isSteady?: boolean }} kind Whether it keeps its pace, so that the time left can be told.
 */
export async function watch(holder, work, left, { isSteady = false } = {}) {
  if (left.aborted || !work.isRunning) return work.result;
  const [stage, figures] = [element("span", "stage"), element("span", "figures")];
  const bar = document.createElement("progress");
  bar.setAttribute("aria-label", t("progress"));
  const shown = element("div", "progress", element("p", "", stage, figures), bar, stopButton(work));
  // A screen reader would never finish.
  shown.setAttribute("aria-live", "off");
  fill(holder, shown);

  const update = () => {
    const { done, steps, began } = work.progress;
    const [share, spent, n] = [Math.min(1, done / steps), secondsSince(began), Math.floor(secondsSince(work.began))];
    stage.textContent = translated(work.progress.stage);
    if (steps > 0) bar.value = share;
    else bar.removeAttribute("value");
    const knowsPace = isSteady && share > 0 && spent >= SETTLING_SECONDS;
    const time = knowsPace ? t("timeLeft", { time: duration(spent / share - spent) }) : n > 0 && t("seconds", { n });
    figures.textContent = [steps > 0 && `${Math.floor(100 * share)}%`, time].filter(Boolean).join(" · ");
  };
  const clock = setInterval(update, 1000);
  const lookAway = () => {
    clearInterval(clock);
    left.removeEventListener("abort", lookAway);
    work.watchers.delete(update);
    workload.dispatchEvent(new Event("change"));
  };
  update();
  work.address = currentHash();
  work.watchers.add(update);
  workload.dispatchEvent(new Event("change"));
  left.addEventListener("abort", lookAway);
  return work.result.finally(lookAway);
}

/** A line for each piece of work that goes on out of sight, with the way back to it. */
export function unseenWork() {
  const unseen = [...running].filter(({ watchers, address }) => address && watchers.size === 0);
  return unseen.map((work) => {
    const subject = link(work.address, "", element("bdi", "", work.subject));
    return element("p", "", element("span", "", t("stillAtWork"), subject), stopButton(work));
  });
}

/** @param {Work<unknown>} work */
function stopButton(work) {
  return button("stop", t("stop"), () => work.stop());
}
