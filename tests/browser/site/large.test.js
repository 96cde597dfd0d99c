// Zone proofs and boards of over 64 points, on each of the site's screens.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { byMouse, look, point } from "../reader.js";
import { assertBoardFollowsMoves } from "../referee.js";
import { PHONE, folder, prove, sanzi } from "../support.js";
import { BROWSERS, NARROW, inEachBrowser, making, noticeIn, texts, visit as visitIn } from "./visitor.js";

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

/** Takes a point beside X's last move, each time with one tap to aim and one to play. */
async function loseByTouch(page) {
  const views = [await look(page)];
  while (views.at(-1).kind === "turn") {
    const { moves } = views.at(-1);
    const [column, row] = [moves.at(-1).charCodeAt(0), Number(moves.at(-1).slice(1))];
    const near = [1, 0, -1].flatMap((x) => [1, 0, -1].map((y) => String.fromCharCode(column + x) + (row + y)));
    const free = [...near, "a1"].find((name) => /^[a-o]([1-9]|1[0-5])$/.test(name) && !moves.includes(name));
    await point(page, free).tap();
    await point(page, free).tap();
    views.push(await look(page));
  }
  assertBoardFollowsMoves(views);
  assert.ok(views.at(-1).line.length >= 5 && views.at(-1).movers.at(-1) === "X");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  return views.at(-1).headline;
}

// Firefox's driver has no touch screen.
test("On a phone the leading proof is verified with one tap, and then wins in both languages", async (context) => {
  const browser = await BROWSERS.Chromium();
  context.after(() => browser.close());
  await visitIn(browser, "", PHONE, async (page) => {
    const { y, height } = await page.locator("#lead .primary").boundingBox();
    assert.ok(y + height < PHONE.viewport.height, "its button is on the first screen");
    await page.tap("#lead .primary");
    assert.match((await noticeIn(page, "verdict")).reason, /^From the start, X wins in at most \d+ plies\.$/);
    await page.tap("#verdict .primary");
    assert.equal(await loseByTouch(page), "X wins");
    await page.tap("#language");
    await page.waitForSelector('h1:has-text("五子棋")');
    await page.tap("#restart");
    await page.waitForSelector('#status[data-kind="turn"]');
    assert.match(await loseByTouch(page), /^X .*胜$/);
  });
});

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
