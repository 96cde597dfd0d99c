// What holds on every screen: the size, the language, a narrow window, and a user's text.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { en } from "../../../web/site/words/en.js";
import { zh } from "../../../web/site/words/zh.js";
import { look } from "../reader.js";
import { folder, prove } from "../support.js";
import { NARROW, builtIn, drop, follow, inEachBrowser, making, noticeIn, published, texts } from "./visitor.js";

/** Each screen, with what it shows last. */
const SCREENS = [
  ["#verify", "#catalogue"],
  ["#verify?proof=six-mens-morris", "#comparison .notice"],
  ["#play?proof=teeko-advanced", "#options button"],
  ["#verify?proof=nine-mens-morris", "#meanwhile"],
  ["#make?game=qubic", ".stack"],
  ["#make?game=sliding-three&solved=1&slip=0.1", "#variants"],
];

const slotsOf = (phrase) => (phrase.match(/\{\w+\}/g) ?? []).sort();

test("each Chinese phrase has the slots of its English one", () => {
  assert.deepEqual(Object.keys(zh), Object.keys(en));
  for (const key of Object.keys(en)) assert.deepEqual(slotsOf(zh[key]), slotsOf(en[key]), key);
});

inEachBrowser("The site", (visit) => {
  test("loads its first screen in under 500 KB", () =>
    visit("", {}, async (page, { sent }) => {
      await page.waitForSelector("#catalogue");
      assert.ok(sent.has("checker.wasm"));
      const bytes = [...sent.values()].reduce((sum, each) => sum + each);
      assert.ok(bytes < 500_000, `${bytes} bytes`);
    }));

  test("leads with a proof to verify and to play against, and says who solved its game", () =>
    visit("", {}, async (page) => {
      assert.match(await page.textContent("#lead"), /^Gomoku: X wins within \d+ plies.*Allis.*1993.*only certifies it/);
      const links = await page.locator("#lead a").evaluateAll((all) => all.map(({ hash }) => hash));
      assert.deepEqual(links, ["#verify?proof=gomoku", "#play?proof=gomoku"]);
    }));

  test("fits each screen into 360 px, in both languages", async () => {
    for (const locale of ["en-GB", "zh-CN"])
      await visit("", { ...NARROW, locale }, async (page) => {
        for (const [hash, last] of SCREENS) {
          await follow(page, hash);
          await page.waitForSelector(last);
          const overflow = await page.evaluate(() => {
            for (const folded of document.querySelectorAll("details")) folded.open = true;
            return document.documentElement.scrollWidth - document.documentElement.clientWidth;
          });
          assert.ok(overflow <= 0, `${hash} in ${locale}`);
          assert.doesNotMatch(await page.textContent("body"), /undefined|NaN|\{\w+\}/);
        }
      });
  });

  test("follows the browser's language until the reader chooses, and keeps the game", () =>
    visit("#play?proof=placing-three&O=b2+a1", { locale: "zh-CN" }, async (page) => {
      const { moves, headline } = await look(page);
      assert.deepEqual([headline, ...(await texts(page, "h1"))], ["轮到你了", "落子三子棋"]);
      assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
      assert.match(await page.textContent("footer"), /model-translated/);
      await page.click("#language");
      await page.waitForSelector('h1:has-text("Placing three")');
      assert.deepEqual((await look(page)).moves, moves);
      await page.reload();
      assert.equal((await look(page)).headline, "Your move");

      await page.click("#language");
      await drop(page, "cut.cert", published("achi").subarray(0, 100));
      const reason = `文件不完整：应有 ${published("achi").length} 字节，只有 100 字节`;
      assert.deepEqual(await noticeIn(page, "verdict"), { heading: "验证未通过", reason });
    }));

  test("gives a fault, its hint and a warning in Chinese, and leaves what they quote as it is", () =>
    visit(making({ rules: "board ...\nhnad 2" }), { locale: "zh-CN" }, async (page) => {
      assert.equal(await page.textContent(".fault"), "第 2 行 未知的指令 hnad；是不是想写 hand？");
      await page.fill("#text", "board ...\nhand 2\nline 2 rows\nblocked draws\n{cause}$& 1");
      await page.waitForSelector('.fault:has-text("未知的指令 {cause}$&；可用的指令有")');
      await page.fill("#text", "board ...\nline 2 rows\nblocked draws");
      assert.match(await page.textContent(".warning"), /^双方都没有棋子；/);
    }));

  test("shows a name, a file's name and a fault as the text that they are", () =>
    visit("", {}, async (page) => {
      const name = "<b>bold</b> {name} $& <img src=x>";
      const rules = builtIn("sliding-three").replace("Sliding three", () => name);
      await drop(page, "<i>.cert", readFileSync(join(folder, prove("named", rules).certificate)));
      await noticeIn(page, "verdict");
      assert.deepEqual(await texts(page, "h1 > *, dd bdi"), ["Its label, which is not verified:", name, "<i>.cert"]);
      assert.equal(await page.locator("main img, main i").count(), 0);
      await follow(page, making({ rules: "<img/src=x> 1" }));
      assert.match(await page.textContent(".fault"), /unknown directive <img\/src=x>/);
      await follow(page, "#play?proof=../<i>");
      assert.equal(await page.textContent(".notice"), "The catalogue has no proof named “../<i>”.");
    }));
});
