// What the site says is about what it shows, and its figures are true.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { byList, byMouse, look, playOut, toughest } from "../reader.js";
import { folder, prove } from "../support.js";
import { builtIn, inEachBrowser, leaveBy, making, noticeIn, preceded, texts } from "./visitor.js";

const headingIn = async (page, id) => (await noticeIn(page, id)).heading;

inEachBrowser("The site", (visit) => {
  test("proves the position shown, names it, and a link carries the result", () =>
    visit(making({ game: "tic-tac-toe", moves: "a1 b1" }), {}, async (page) => {
      await page.click(".prove");
      const heading = await headingIn(page, "proof");
      assert.match(heading, /^After a1 b1: X wins within \d plies$/);
      assert.equal(await page.isVisible(".moved-on"), false);
      await byMouse(page, "c3");
      await page.waitForSelector(".moved-on");

      const link = await page.evaluate(() => location.href);
      await page.goto("about:blank");
      await page.goto(link);
      assert.deepEqual([await headingIn(page, "proof"), await page.isVisible(".moved-on")], [heading, true]);
      await leaveBy(page, "#proof a");
      assert.match(await page.textContent(".theorem span"), /^After a1 b1, X wins/);
      assert.match(page.url(), /file=tic-tac-toe-after-a1-b1\.cert/);
    }));

  test("clears the board for another game, and not for an amendment", () =>
    visit(making({ game: "placing-three", moves: "b2 a1" }), {}, async (page) => {
      await look(page);
      await page.fill("#text", `${builtIn("placing-three")}first-slide O\n`);
      await page.waitForSelector('#rules :text("O moves next")');
      assert.deepEqual((await look(page)).moves, ["b2", "a1"]);
      await page.fill("#text", builtIn("tic-tac-toe"));
      await page.waitForSelector('#rules :text("fills up")');
      assert.deepEqual((await look(page)).pieces, { X: [], O: [] });
    }));

  test("gives a move the true length of its longest play, or no number", () =>
    visit("#play", {}, async (page) => {
      const rules = `${"board .....\n".repeat(4)}hand 10\ndrop down\nline 3 rows columns\nblocked draws`;
      await page.setInputFiles("#certificate", join(folder, prove("drops", rules).certificate));
      const { moves, options, lengths } = await look(page);
      assert.ok(new Set(lengths).size > 1, String(lengths));
      for (const [index, move] of options.entries()) {
        await byList(page, move);
        const end = (await playOut(page, toughest, byList)).at(-1);
        assert.equal(String(end.moves.length - moves.length - 1), lengths[index], move);
        await page.click("#restart");
      }
    }));

  test("tells how long a check will take, and what is left of it, with the rules to read meanwhile", () =>
    visit("#verify?proof=nine-mens-morris", {}, async (page) => {
      const [, minutes] = (await page.textContent(".estimate")).match(/^Expect about (\d+) minutes/);
      // `sanzi-check` alone takes 22 minutes of processor time.
      assert.ok(Number(minutes) >= 30, minutes);
      await page.click(".start");
      await page.waitForSelector('.figures:text-matches("^\\\\d+% · about \\\\d+ (minutes|hours) left$")');
      assert.match(await page.textContent("#meanwhile"), /not yet verified.*9 pieces in hand/);
      await page.click(".stop");
    }));

  test("names the limit that a search has reached", async () => {
    for (const game of ["connect-four", "gomoku"])
      await visit(making({ game, solved: 1, millions: 1 }), {}, async (page) => {
        assert.match((await noticeIn(page, "solution")).reason, /has reached its limit of 1,000,000 positions;/);
      });
  });

  test("says that memory has run out, however the browser words it", async () => {
    // All but a little of the address space is taken before the engine starts.
    const cramped = (error) => `
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...args) => {
        const { exports } = await instantiate(...args);
        exports.memory.grow(65536 - 64 - exports.memory.buffer.byteLength / 65536);
        const run = () => { try { exports.run(); } catch (own) { throw ${error}; } };
        return { exports: { ...exports, run } };
      };`;
    for (const error of ["own", 'new WebAssembly.RuntimeError("Unreachable code should not be executed")'])
      await visit("#verify?proof=qubic", { instead: preceded("worker.js", cramped(error)) }, async (page) => {
        assert.deepEqual(await noticeIn(page, "verdict"), { heading: "Not checked", reason: "out of memory" });
        assert.equal((await texts(page, ".command")).at(-1), "sanzi-check qubic.cert");
      });
  });
});
