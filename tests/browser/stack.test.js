// A board whose lines run through layers is drawn as a stack, whatever its game is called.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { byMouse, centre, look, point } from "./reader.js";
import { DESKTOP, PHONE, explain, prove, sanzi, sharedBrowser } from "./support.js";

const named = (page, selector) => page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.point));

describe("a cube", () => {
  const visit = sharedBrowser();
  const rules = () => sanzi("games", "qubic").replace("Qubic", "Box");
  let file;
  const open = (options, use) =>
    visit((file ??= explain(prove("box", rules(), "--after", "a1 s3 f1 r2 a2 c2 a3 h4 k1").certificate)), options, use);

  test("has labelled layers, and a line through them runs straight up", () =>
    open(DESKTOP, async (page) => {
      assert.match(
        await page.textContent("#primer"),
        /^The board is a cube of 4 layers, in which a1 lies under f1, k1 and p1/,
      );
      assert.deepEqual(await page.locator(".layer").allTextContents(), ["Layer 1", "Layer 2", "Layer 3", "Layer 4"]);
      await byMouse(page, "a4");
      const { line } = await look(page);
      const spots = await Promise.all(line.map((name) => centre(page, name)));
      assert.deepEqual(line, ["a1", "f1", "k1", "p1"]);
      assert.equal(new Set(spots.map(({ x }) => Math.round(x))).size, 1);
      assert.ok(spots.every(({ y }, index) => index === 0 || y < spots[index - 1].y));
    }));

  test("fits a phone whole, where a first tap shows the lines through a point and a second plays there", () =>
    open(PHONE, async (page) => {
      const before = await look(page);
      const { x, width, height } = await page.locator("#board").boundingBox();
      assert.ok(x >= 0 && x + width <= PHONE.viewport.width && height <= PHONE.viewport.height);
      assert.equal(await page.isVisible("#wide"), false);
      await point(page, "b1").tap();
      assert.deepEqual((await named(page, ".in-sight")).sort().join(" "), "a1 b1 b2 b3 b4 c1 d1 g1 g2 l1 l3 q1 q4");
      assert.deepEqual((await look(page)).moves, before.moves);
      await point(page, "b1").tap();
      assert.equal((await look(page)).moves[9], "b1");
    }));

  test("is no cube without lines through its layers", () =>
    visit(
      explain(prove("parts", "board ..-..\nboard ..-..\nhand 2\nline 2 rows\nblocked draws").certificate),
      DESKTOP,
      async (page) => {
        await look(page);
        assert.equal(await page.locator(".stack").count(), 0);
      },
    ));
});
