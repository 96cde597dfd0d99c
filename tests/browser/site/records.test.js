// Records and positions as people have them, typed into the box, opened from a file or named in the address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support.js";
import { NARROW, inEachBrowser, leaveBy, making } from "./visitor.js";

const saved = (name) => readFileSync(join(ROOT, "tests/data/records", name), "utf8");

/** The address names the clean moves once the board shows them. */
const standsAfter = (page, moves) =>
  page.waitForFunction((moves) => new URLSearchParams(location.hash.split("?")[1]).get("moves") === moves, moves);

async function enter(page, text, button) {
  await page.locator("details.record").evaluate((details) => (details.open = true));
  await page.fill("#record", text);
  await leaveBy(page, button);
}

inEachBrowser("Records", (visit) => {
  test("columns, in the address or the box, are the clean moves, and count from 0 only if that is ticked", () =>
    visit(making({ game: "connect-four", moves: "4453" }), NARROW, async (page) => {
      await standsAfter(page, "d1 d2 e1 c1");
      await enter(page, "3, 0, 3", ".play-moves");
      assert.match(await page.textContent(".record .fault"), /there is no column 0/);
      assert.equal(await page.inputValue("#record"), "3, 0, 3");
      await page.check("#from-zero");
      await leaveBy(page, ".play-moves");
      await standsAfter(page, "d1 a1 d2");
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth),
      );
    }));

  test("a saved game is opened from its file, and its set-up edits the rules", () =>
    visit(making({ game: "hex-4x4" }), {}, async (page) => {
      const buffer = Buffer.from("\ufeff(;GM[11]SZ[4]AB[d2]AW[b2]\r\n;B[a1])", "utf16le");
      await page.setInputFiles("#record-file", { name: "game.sgf", mimeType: "text/plain", buffer });
      await standsAfter(page, "a1");
      assert.match(await page.inputValue("#text"), /from \.{4}\/\.{4}\/\.O\.X\/\.{4} X 7 7/);
    }));

  test("a diagram is the position, a finished one ends the game, and short hands get a warning", () =>
    visit(making({ game: "connect-four" }), {}, async (page) => {
      await enter(page, `${saved("c4-diagram-digits.txt")}X 9 9`, ".set-position");
      assert.match(await page.textContent(".record .warning"), /X's hand of 9 runs out/);
      assert.match(await page.inputValue("#text"), /board +X O X X O O X\nturn +X/);
      await enter(page, saved("finished-position.txt"), ".set-position");
      await standsAfter(page, "c5");
      assert.match(await page.textContent(".bench"), /X has made the line c2-c3-c4-c5/);
    }));

  test("a fault is told in Chinese, at its line, and its text stays text", () =>
    visit(making({ game: "achi", moves: "1. b2\n<b>" }), { locale: "zh-CN" }, async (page) => {
      assert.match(await page.textContent(".record .fault"), /^第 2 行：<b> 不是着法/);
      assert.equal(await page.inputValue("#record"), "1. b2\n<b>");
    }));
});
