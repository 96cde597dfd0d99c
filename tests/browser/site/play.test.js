// Play: the proof's answers come from the checker's memory, and `sanzi solve` judges them.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { atRandom, byKeyboard, byList, byMouse, look, playOut, toughest } from "../reader.js";
import { ROOT, folder, prove, sanzi } from "../support.js";
import { NARROW, inEachBrowser } from "./visitor.js";

const solved = (game, moves) => JSON.parse(sanzi("solve", game, "--after", moves.join(" "), "--json"));

async function playSome(page, count, choose) {
  for (let view = await look(page); count > 0 && view.options.length > 0; count -= 1, view = await look(page))
    await byList(page, choose(view));
  return look(page);
}

inEachBrowser("Play", (visit) => {
  test("wins placing three in its nine plies against the toughest defence, by keyboard alone", () =>
    visit("#play", {}, async (page) => {
      await page.focus('.card[href$="=placing-three"]');
      await page.keyboard.press("Enter");
      await look(page);
      await page.keyboard.press("Tab");
      const end = (await playOut(page, toughest, byKeyboard)).at(-1);
      assert.deepEqual([end.headline, end.moves.length], ["X wins", 9]);
      assert.equal(solved("placing-three", end.moves).plies, 0);
      await page.keyboard.press("u");
      assert.deepEqual((await look(page)).moves, end.moves.slice(0, 7));
    }));

  test("plays a format 2 file of the reader's, and its link carries the file and the moves", () =>
    visit("#play", NARROW, async (page) => {
      const rules =
        "board ....\nboard ....\nboard ....\nhand 6\ndrop down\nline 3 rows columns diagonals\nblocked draws";
      const { game, certificate } = prove("connect-three", rules);
      await page.setInputFiles("#certificate", join(folder, certificate));
      const before = await playSome(page, 1, toughest);
      const link = page.url();
      await page.goto("about:blank");
      await page.goto(link);
      assert.deepEqual(await look(page), before);
      const end = (await playOut(page, toughest, byMouse)).at(-1);
      const { result, plies } = solved(game, end.moves);
      assert.deepEqual([end.headline, result, plies], ["X wins", "x-wins", 0]);
    }));

  test("holds Teeko on either side, with no request but for the certificate", () =>
    visit("#play?proof=teeko", {}, async (page, { sent }) => {
      await look(page);
      const loaded = [...sent.keys()];
      for (const [seed, lost] of [
        [1, "o-wins"],
        [2, "x-wins"],
      ]) {
        const { moves } = await playSome(page, 4, atRandom(seed));
        assert.ok(moves.length >= 7);
        assert.notEqual(solved("teeko", moves).result, lost, moves.join(" "));
        await page.click("#swap");
      }
      assert.deepEqual([...sent.keys()], loaded);
    }));

  test("wins Connect Four against the toughest defence, within the plies that it has counted down", () =>
    visit("#play?proof=connect-four", {}, async (page) => {
      assert.deepEqual(new Set((await look(page)).lengths), new Set([undefined]));
      for (const move of ["a1", "a2", "d4", "a3", "a5"]) await look(page).then(() => byList(page, move));
      const { options, lengths } = await look(page);
      assert.equal(lengths[options.indexOf("a6")], "3");
      await page.click("#restart");
      const views = await playOut(page, toughest, byList);
      const { headline, moves } = views.at(-1);
      const { result, plies } = solved("connect-four", moves);
      assert.deepEqual([headline, moves[0], result, plies], ["X wins", "d1", "x-wins", 0]);
      for (const view of views) assert.ok(moves.length <= view.moves.length + view.count, view.moves.join(" "));
    }));

  test("takes up a game again after a reload, once a file too large for a link is given again", () =>
    visit("#play", {}, async (page) => {
      const file = join(ROOT, "certs/five-mens-morris.cert");
      await page.setInputFiles("#certificate", file);
      await look(page);
      await page.click("#swap");
      const before = await playSome(page, 2, atRandom(3));
      await page.reload();
      await page.waitForSelector(':text("Give the file “five-mens-morris.cert” again")');
      await page.setInputFiles("#certificate", file);
      assert.deepEqual(await look(page), before);
    }));
});
