// The reader's text, a finished result and work under way outlive moving about the site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { byList, byMouse, look } from "../reader.js";
import { back, builtIn, follow, inEachBrowser, leaveBy, making, noticeIn, preceded, texts } from "./visitor.js";

const MINE = "name Mine\nboard ...\nhand 2\nline 2 rows\nblocked draws";

/** The engines hold back these jobs until `release` is called, and `jobsAsked` counts how often each was asked. */
const holding = (...jobs) =>
  preceded(
    "engine.js",
    `const post = Worker.prototype.postMessage;
    const released = new Promise((resolve) => (window.release = resolve));
    window.jobsAsked = {};
    Worker.prototype.postMessage = function (message) {
      const job = message.request?.job;
      jobsAsked[job] = (jobsAsked[job] ?? 0) + 1;
      if (${JSON.stringify(jobs)}.includes(job)) released.then(() => post.call(this, message));
      else post.call(this, message);
    };`,
  );
const release = (page) => page.evaluate(() => window.release());
const asked = (page, ...jobs) => page.evaluate((jobs) => jobs.map((job) => window.jobsAsked[job]), jobs);

async function restore(page, name) {
  await leaveBy(page, `#edited a:has-text("${name}")`);
  return page.inputValue("#text");
}

inEachBrowser("Work", (visit) => {
  test("on typed rules is offered back after Back and a reload, and after another game is loaded and edited", () =>
    visit("#verify", {}, async (page) => {
      await leaveBy(page, 'nav a[href^="#make"]');
      await page.fill("#text", MINE);
      await back(page);
      await page.reload();
      await leaveBy(page, 'nav a[href^="#make"]');
      assert.equal(await restore(page, "Mine"), MINE);

      await page.selectOption("#starter", "achi");
      await leaveBy(page, ".load");
      await page.click("#text");
      await page.keyboard.press("Control+End");
      await page.keyboard.type("turn O");
      assert.equal(await restore(page, "Mine"), MINE);
      assert.deepEqual(await texts(page, "#edited bdi"), ["Achi"]);
      assert.equal(await restore(page, "Achi"), `${builtIn("achi")}turn O`);

      await page.click(".forget");
      await page.reload();
      await look(page);
      assert.deepEqual(await texts(page, "#edited a"), []);
    }));

  test("on a check goes on in another language and on another screen, and is done only once", () =>
    visit("#play?proof=achi", { instead: holding("check") }, async (page) => {
      await page.waitForFunction(() => window.jobsAsked?.check);
      await leaveBy(page, "#language");
      await page.waitForSelector('#verdict .stop:text("停止")');
      await leaveBy(page, "#language");
      await leaveBy(page, ".brand");
      assert.equal(await page.textContent("#unseen-work span"), "Still at work on achi.cert");
      await leaveBy(page, "#unseen-work a");
      await release(page);
      await byList(page, (await look(page)).options[0]);
      const game = await look(page);

      await follow(page, "#verify?proof=hexapawn");
      assert.equal((await noticeIn(page, "verdict")).heading, "Verified");
      await back(page);
      assert.deepEqual([await look(page), await asked(page, "check")], [game, [2]]);
    }));

  test("out of sight can be stopped", () =>
    visit("#verify?proof=achi", { instead: holding("check") }, async (page) => {
      await page.waitForSelector("#verdict .stop");
      await leaveBy(page, ".brand");
      await page.click("#unseen-work .stop");
      await page.waitForSelector("#unseen-work p", { state: "detached" });
      await back(page);
      assert.equal((await noticeIn(page, "verdict")).heading, "Stopped");
    }));

  test("on a search, a certificate and the odds goes on in another language, and its results stay", () => {
    const jobs = ["solve", "prove", "study"];
    return visit(making({ game: "placing-three" }), { instead: holding(...jobs) }, async (page) => {
      for (const job of jobs) await page.click(`.${job}`);
      await leaveBy(page, "#language");
      await page.waitForSelector("#report .stop");
      assert.equal(await page.locator("main .stop").count(), 3);
      await release(page);
      await page.waitForSelector('#options small:text("胜9")');
      await page.waitForSelector(".download");
      await leaveBy(page, "#variants a >> nth=0");
      await page.waitForSelector(".solve");
      await back(page);
      await leaveBy(page, "#language");
      for (const result of ['#options small:text("W9")', ".download", "#variants"]) await page.waitForSelector(result);
      assert.deepEqual(await asked(page, ...jobs, "judge", "remedy"), [1, 1, 1, 1, 1]);
    });
  });

  test("on the moves' values can be stopped and taken up again, and the result stands", () =>
    visit(making({ game: "placing-three", solved: 1 }), { instead: holding("judge") }, async (page) => {
      await page.click("#lookup .stop");
      await page.waitForSelector(".values");
      assert.deepEqual(await texts(page, "#solution .notice-heading"), ["X wins in 9 plies"]);
      await byMouse(page, "b2");
      await page.waitForSelector("#moves li");
      await release(page);
      await page.click(".values");
      await page.waitForSelector('#options small:text("L8")');
    }));

  test("on a game goes on after its verdict is seen, and the tabs keep to the proof that is open", () =>
    visit("#play?proof=tic-tac-toe", {}, async (page) => {
      await look(page);
      await page.click("#swap");
      await byList(page, (await look(page)).options[0]);
      const game = await look(page);
      for (const steps of [
        [':text("See the verdict")', "#verdict .primary"],
        ['nav a:text("Verify")', 'nav a:text("Play")'],
        ['nav a:text("Make a game")', 'nav a:text("Play")'],
      ]) {
        for (const step of steps) await leaveBy(page, step);
        assert.deepEqual(await look(page), game, steps[0]);
      }
      await page.click('nav a:text("Play")');
      assert.deepEqual(await look(page), game);
      await leaveBy(page, ':text("Choose another proof")');
      await page.waitForSelector("#catalogue");
    }));

  test("is not lost while the browser refuses to change the address, with an error or without", async () => {
    for (const refusal of ['throw new DOMException("too often", "SecurityError")', "return"]) {
      const instead = preceded("main.js", `history.replaceState = () => { ${refusal} };`);
      await visit(making({ game: "achi" }), { instead }, async (page) => {
        await byMouse(page, "b2");
        await page.waitForSelector("#moves li");
        await leaveBy(page, "#language");
        assert.deepEqual(
          [(await look(page)).moves, await page.evaluate(() => location.hash)],
          [["b2"], "#make?game=achi"],
        );
        await page.evaluate(() => delete history.replaceState);
        await page.waitForFunction(() => location.hash === "#make?game=achi&moves=b2");
      });
    }
  });
});
