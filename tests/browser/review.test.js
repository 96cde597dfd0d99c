// The page of `sanzi review`.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { DESKTOP, sanzi, sharedBrowser } from "./support.js";

describe("the page of a review", () => {
  const visit = sharedBrowser();

  test("steps through the game by buttons, keys, the chart and the address", () => {
    sanzi("review", "tic-tac-toe", "--after", "b2 b1 a2 c2 a1 c3 a3", "-o", "review.html");
    return visit("review.html", DESKTOP, async (page) => {
      const data = (selector, field) =>
        page.locator(selector).evaluateAll((all, name) => all.map(({ dataset }) => dataset[name] ?? ""), field);
      const pieces = () => data(".point:has(.piece)", "point");
      assert.deepEqual(await pieces(), []);
      assert.deepEqual(await data(".column", "side"), ["", "", "X", "X", "X", "X", "X", "X"]);
      await page.click("#mistake");
      assert.deepEqual(await pieces(), ["b1", "b2"]);
      assert.equal(await page.textContent("#headline"), "X wins in 5 plies");
      assert.match(await page.textContent("#detail"), /O plays b1, which throws away the draw; better was a1, c1/);
      await page.keyboard.press("ArrowLeft");
      assert.deepEqual(await data(".point.target", "point"), ["a1", "c1", "a3", "c3"]);
      await page.locator(".column").last().click();
      await page.reload();
      assert.deepEqual(await data(".point.in-line", "point"), ["a1", "a2", "a3"]);
    });
  });
});
