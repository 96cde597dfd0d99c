// A reader of the page: what they see, and how they move by mouse, touch and keyboard.

import assert from "node:assert/strict";

export const point = (page, name) => page.locator(`[data-point="${name}"]`);

/** The page, once the certificate has answered. */
export async function look(page) {
  await page.waitForSelector('#status:not([data-kind="reply"])');
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const text = (selector) => document.querySelector(selector).textContent;
    const pointsWith = (selector) => all(`.point${selector}`).map((each) => each.dataset.point);
    return {
      kind: document.querySelector("#status").dataset.kind,
      headline: text("#headline"),
      detail: text("#detail"),
      count: Number(text("#count")),
      moves: all("#moves .move").map((each) => each.textContent),
      movers: all("#moves li").map((each) => each.dataset.side),
      options: all("#options .move").map((each) => each.textContent),
      pliesAfter: all("#options button").map((each) => Number(each.title.match(/\d+/))),
      lengths: all("#options button").map((each) => each.querySelector("small")?.textContent),
      pieces: { X: pointsWith(':has([data-side="X"])').sort(), O: pointsWith(':has([data-side="O"])').sort() },
      inHand: { X: all("#player-X .piece").length, O: all("#player-O .piece").length },
      line: pointsWith(".in-line"),
      targets: pointsWith(".target"),
      prey: pointsWith(".prey"),
    };
  });
}

export async function centre(page, name) {
  const box = await point(page, name).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const pointsOf = (move) => move.match(/[a-z]\d+/g);

async function pickEach(move, pass, pick) {
  if (move === "pass") return pass();
  for (const name of pointsOf(move)) await pick(name);
}

/** A move's start and end, where its captures are no choice. */
export const withoutCaptures = (move) => move.split("x")[0];

export function byMouse(page, move) {
  return pickEach(
    move,
    () => page.click("#pass"),
    (name) => point(page, name).click(),
  );
}

export function byTouch(page, move) {
  return pickEach(
    move,
    () => page.tap("#pass"),
    (name) => point(page, name).tap(),
  );
}

export async function byDragging(page, move) {
  const [from, to] = await Promise.all(pointsOf(move).map((name) => centre(page, name)));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

export async function byDraggingAFinger(page, move) {
  const [from, to] = await Promise.all(pointsOf(move).map((name) => centre(page, name)));
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

export function byList(page, move) {
  return page.locator("#options").getByText(move, { exact: true }).click();
}

export const focused = (page) => page.evaluate(() => document.activeElement.dataset.point ?? document.activeElement.id);

/** Presses the key that `keyFrom` gives for what has the focus, until it gives none. */
async function steer(page, keyFrom) {
  for (let presses = 0; presses < 100; presses += 1) {
    const key = keyFrom(await focused(page));
    if (!key) return page.keyboard.press("Enter");
    await page.keyboard.press(key);
  }
  assert.fail("the keys do not lead there");
}

export function byKeyboard(page, move) {
  const towards =
    (goal, passed = new Set()) =>
    (here) => {
      if (!/^[a-z]\d+$/.test(here)) return ["", "to-rules"].includes(here) ? "Tab" : "Shift+Tab";
      const rowsUp = Number(goal.slice(1)) - Number(here.slice(1));
      // Up and down may jump over the goal's row. Left and right then get there.
      const [up, down] = passed.has(here) ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
      passed.add(here);
      if (rowsUp !== 0) return rowsUp > 0 ? up : down;
      return here !== goal && (here < goal ? "ArrowRight" : "ArrowLeft");
    };
  return pickEach(
    move,
    () => steer(page, (here) => here !== "pass" && "Tab"),
    (name) => steer(page, towards(name)),
  );
}

/** The defence that holds out longest. */
export function toughest({ options, pliesAfter }) {
  return options[pliesAfter.lastIndexOf(Math.max(...pliesAfter))];
}

/** A seeded choice among the defences. */
export function atRandom(seed) {
  return ({ options }) => {
    seed = (seed * 48271) % 2147483647;
    return options[seed % options.length];
  };
}

/** Plays until the page has something other than a move to ask for, and returns all that it showed. */
export async function playOut(page, choose, makeMove) {
  const views = [await look(page)];
  while (views.at(-1).kind === "turn") {
    const [before, move] = [views.at(-1), choose(views.at(-1))];
    assert.ok(before.moves.length < 400, "the game does not end");
    await makeMove(page, move);
    views.push(await look(page));
    assert.deepEqual(views.at(-1).moves.slice(0, before.moves.length + 1), [...before.moves, move]);
  }
  return views;
}
