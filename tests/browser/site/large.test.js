// Zone proofs and boards of over 64 points, on each of the site's screens.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { byMouse, look } from "../reader.js";
import { assertBoardFollowsMoves } from "../referee.js";
import { folder, prove, sanzi } from "../support.js";
import { NARROW, inEachBrowser, making, noticeIn, texts } from "./visitor.js";

/** Plays along the rim, far from where the winner plays, to the end of the game. */
async function playIdly(page) {
  const views = [await look(page)];
  while (views.at(-1).kind === "turn") {
    const { moves } = views.at(-1);
    const free = ["a1", "i9", "a9", "i1", "c1", "g9", "a7", "i3"].find((name) => !moves.includes(name));
    await byMouse(page, free);
    views.push(await look(page));
  }
  assertBoardFollowsMoves(views);
  assert.deepEqual([views.at(-1).headline, views.at(-1).line.length >= 4], ["X wins", true]);
  assert.ok(views.at(-1).moves.length <= views[0].moves.length + views[0].count);
}

inEachBrowser("A large board", (visit) => {
  test("has its zone proof verified and played, with the replies that matter", () =>
    visit("#verify", NARROW, async (page) => {
      await page.setInputFiles("#certificate", join(folder, prove("mnk-9-9-4").certificate));
      assert.match((await noticeIn(page, "verdict")).reason, /^From the start, X wins in at most \d+ plies\.$/);
      assert.equal(await page.locator("figure .crossings .point").count(), 81);
      await page.click("#verdict .primary");
      await look(page);
      await page.click("#matter");
      const { options } = await look(page);
      assert.ok(options.length > 0 && options.length < 80);
      assert.equal(await page.locator(".point.matters").count(), options.length);
      await playIdly(page);
    }));

  test("is solved and proved from its rules", () =>
    visit(making({ rules: sanzi("games", "mnk-9-9-4") }), {}, async (page) => {
      await look(page);
      await page.click(".solve");
      assert.match((await noticeIn(page, "solution")).heading, /^X wins within \d+ plies/);
      await page.waitForSelector(".value:not(:empty)");
      assert.match((await texts(page, ".value:not(:empty)")).join(" "), /^W≤\d+$/);
      await page.click(".prove");
      await page.click('#proof a[href^="#play"]');
      await page.waitForSelector("#matter");
      await playIdly(page);
    }));
});
