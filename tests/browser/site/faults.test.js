// A fault is named by its file, its place and its cause, and in the reader's language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { about } from "../../../web/site/words/zh-rules.js";
import { look } from "../reader.js";
import { builtIn, drop, dropAll, inEachBrowser, leaveBy, making, noticeIn, published, texts } from "./visitor.js";

/** The names and comments of a rules text. */
const prose = (text) => text.match(/^name .*|#.*/gm).map((line) => line.replace(/^name +/, ""));

inEachBrowser("A fault", (visit) => {
  test("in any byte of a certificate's header is called damage", () =>
    visit("", {}, async (page) => {
      for (const place of [0, 6, 8, 17]) {
        const file = published("achi");
        file[place] ^= 64;
        await drop(page, "changed.cert", file);
        assert.match((await noticeIn(page, "verdict")).reason, /^the file is damaged.*; get it again$/);
        assert.match(await page.textContent("#verdict"), /The file changed\.cert proves nothing/);
      }
    }));

  test("in a rules file names the file, and a short top row is blamed itself", () =>
    visit("", {}, async (page) => {
      await dropAll(page, { "gbk.rules": [0xc8, 0xfd] });
      assert.equal((await noticeIn(page, "dropped")).heading, "gbk.rules cannot be read as rules");
      await drop(page, "notes.txt", "board ..\nboard ...");
      assert.equal(
        await page.textContent(".fault"),
        "notes.txt: Line 1 ragged board: this row is 2 wide, the others 3",
      );
      const opacities = await page
        .locator(".outcomes")
        .evaluateAll((all) => all.map((one) => getComputedStyle(one).opacity));
      assert.deepEqual(
        [await texts(page, ".outcomes"), opacities],
        [Array(3).fill("Mend the rules first."), ["1", "1", "1"]],
      );
    }));

  test("of dropping several files is told, but a certificate is compared with its rules", () =>
    visit("", {}, async (page) => {
      await dropAll(page, { "a.rules": builtIn("achi"), "a.cert": published("achi"), "b.cert": published("dao") });
      assert.match((await noticeIn(page, "dropped")).heading, /^Not opened: b\.cert\./);
      assert.equal((await noticeIn(page, "comparison")).heading, "It is the game of a.rules");
      await leaveBy(page, "#language");
      assert.equal((await noticeIn(page, "comparison")).heading, "与 a.rules 是同一种棋");
    }));
});

inEachBrowser("In Chinese, the site", (visit) => {
  test("has the comments, the names and the forms of rules in Chinese", () =>
    visit("#make?slip=0.1", { locale: "zh-CN" }, async (page) => {
      assert.deepEqual(prose(await page.inputValue("#text")), [`# ${about["placing-three"]}`, "落子三子棋"]);
      const games = await page.locator("#starter option").evaluateAll((options) => options.map(({ value }) => value));
      for (const game of games) assert.ok(about[game] ?? about[game.replace(/(-[\dx]+)+$/, "")], game);

      await leaveBy(page, "#variants a >> nth=0");
      const remedied = prose(await page.inputValue("#text"));
      assert.ok(remedied.length >= 3);
      assert.doesNotMatch(remedied.join(" "), /[a-z]{2}/i);
      await page.fill("#text", "board ...\nhand");
      assert.equal(await page.textContent(".fault"), "第 2 行 应写成 hand [一方] N");
    }));

  test("puts the number of plies where Chinese has it", () =>
    visit(making({ game: "achi", moves: "b2" }), { locale: "zh-CN" }, async (page) => {
      assert.equal(await page.textContent("#tally"), "已走 1 步");
      await drop(page, "won.cert", published("hexapawn"));
      await leaveBy(page, "#verdict .primary");
      while ((await look(page)).kind === "turn") await page.click("#options button");
      assert.equal(await page.textContent("#tally"), "剩余 0 步");
    }));
});
