// What a new reader needs to be told, and the slips that must cost them nothing.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { byDragging, byMouse, look, playOut, point, toughest } from "./reader.js";
import { DESKTOP, PHONE, ROOT, explain, folder, paste, prove, sanzi, sharedBrowser } from "./support.js";

const first = ({ options }) => options[0];
const valueAfter = (game, moves) => JSON.parse(sanzi("solve", game, "--json", "--after", moves.join(" "))).result;

describe("a new reader", () => {
  const visit = sharedBrowser();

  test("is told on the first screen how to win and what a ply is, and finds the rest of the rules", () =>
    visit(explain(prove("sliding-three").certificate), PHONE, async (page) => {
      const primer = await page.textContent("#primer");
      assert.match(
        primer,
        /^A side wins by making a line.*A line is any 3 .*except a1-b1-c1 for X and a3-b3-c3 for O\./,
      );
      assert.match(primer, /A ply is one move by one side\./);
      const { y, height } = await page.locator("#board").boundingBox();
      assert.ok(y + height < PHONE.viewport.height);
      await byMouse(page, first(await look(page)));
      const before = await look(page);
      await page.tap("#to-rules");
      assert.ok((await page.locator("#rules").boundingBox()).y < PHONE.viewport.height / 2);
      assert.deepEqual(await look(page), before);
    }));

  test("is told what sanzi-check is, and can paste each command", () => {
    mkdirSync(join(folder, "my certs"));
    const { certificate } = prove("placing-three");
    copyFileSync(join(folder, certificate), join(folder, "my certs/kept.cert"));
    return visit(explain(join(folder, "my certs/kept.cert"), "--depth", "3"), DESKTOP, async (page) => {
      assert.match(await page.textContent("#checker"), /^sanzi-check is a small program that verifies/);
      assert.equal(await page.textContent("#install"), "cargo install --locked --path checker");
      assert.equal(await page.textContent("#command"), "sanzi-check 'my certs/kept.cert' --expect x-wins");
      assert.match(paste(await page.textContent("#command")), /verified: /);
      await playOut(page, toughest, byMouse);
      paste(await page.textContent("#sequel"));
      rmSync(join(folder, "my certs"), { recursive: true });
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
      await download.saveAs(join(folder, download.suggestedFilename()));
      assert.match(paste(await page.textContent("#downloaded")), /verified: /);
    });
  });

  test("who drags a piece onto another of their own is told just that", () =>
    visit(explain(prove("sliding-three").certificate), DESKTOP, async (page) => {
      await look(page);
      await byDragging(page, "a3-c3");
      assert.equal((await look(page)).detail, "Your own piece stands on c3. Pick a marked point for the piece on a3.");
    }));

  test("keeps both games through a change of sides, a reload and Back", () =>
    visit(explain(prove("tic-tac-toe").certificate), DESKTOP, async (page) => {
      const games = [];
      for (let side = 0; side < 2; side += 1) {
        if (side > 0) await page.click("#swap");
        await byMouse(page, first(await look(page)));
        games.push(await look(page));
      }
      await page.reload();
      assert.deepEqual(await look(page), games[1]);
      await page.goto("about:blank");
      await page.goBack();
      assert.deepEqual(await look(page), games[1]);
      await page.click("#swap");
      assert.deepEqual(await look(page), games[0]);
    }));

  test("keeps their side and their language on the next page", async () => {
    // Both strategies allow these moves, so the moves alone do not tell the side.
    const file = explain(join(ROOT, "tests/corners/endless-passes.cert"), "--depth", "1", "--lang", "zh");
    await visit(file, DESKTOP, async (page) => {
      await page.click("#swap");
      assert.equal((await playOut(page, first, byMouse)).at(-1).kind, "cut");
      paste(await page.textContent("#sequel"));
    });
    await visit("next.html", DESKTOP, async (page) => {
      assert.deepEqual(await page.locator(".who").allTextContents(), ["X 你", "O 证明"]);
    });
  });

  test("plays one move by a double click in the list", () =>
    visit(explain(prove("placing-three").certificate), DESKTOP, async (page) => {
      await look(page);
      await page.locator("#options button").first().dblclick({ delay: 60 });
      assert.equal((await look(page)).moves.length, 3);
    }));

  test("keeps a piece that a double click has placed in a line", () => {
    const rules = "board O . O\nboard X . .\nhand X 1\nline X 2 rows\non-line captures\nblocked draws";
    return visit(explain(prove("mill", rules).certificate, "--side", "O"), DESKTOP, async (page) => {
      await point(page, "b1").dblclick({ delay: 60 });
      const { pieces, prey } = await look(page);
      assert.deepEqual({ X: pieces.X, prey }, { X: ["a1", "b1"], prey: ["a2", "c2"] });
    });
  });

  test("can play and undo from the list of moves by keyboard", () =>
    visit(explain(prove("placing-three").certificate), DESKTOP, async (page) => {
      const views = [await look(page)];
      await page.locator("#options button").first().focus();
      while (views.at(-1).kind === "turn") {
        await page.keyboard.press("Enter");
        views.push(await look(page));
        assert.equal(views.at(-1).moves.length, views.at(-2).moves.length + 2);
      }
      for (const earlier of views.slice(0, -1).reverse()) {
        await page.keyboard.press("u");
        assert.deepEqual(await look(page), earlier);
      }
    }));

  test("sees every move of Teeko on a phone, and is told of a board that scrolls", async () => {
    await visit(explain(join(ROOT, "certs/teeko-advanced.cert"), "--depth", "3"), PHONE, async (page) => {
      assert.equal((await look(page)).options.length, 24);
      const [list, last] = await Promise.all(
        ["#options", "#options :last-child"].map((one) => page.locator(one).last().boundingBox()),
      );
      assert.ok(last.y + last.height <= list.y + list.height + 1);
      assert.equal(await page.isVisible("#wide"), false);
    });
    const { certificate } = prove("long", `board X${".".repeat(17)}O\nslide rows\nblocked passes`);
    await visit(explain(certificate), PHONE, (page) => page.waitForSelector("#wide"));
  });

  test("who loses a drawn game is told where, truly, and can go back there", () =>
    visit(explain(prove("tic-tac-toe", undefined, "--format", "2").certificate), DESKTOP, async (page) => {
      const { moves, headline, detail } = (await playOut(page, first, byMouse)).at(-1);
      assert.equal(headline, "X wins");
      const [, ply, played, safe] = detail.match(/You went wrong at ply (\d) with (\w\d), where (\w\d) would not/);
      const before = moves.slice(0, ply - 1);
      assert.equal(await page.textContent("#moves .mistake .move"), played);
      assert.deepEqual(
        [played, safe].map((move) => valueAfter("tic-tac-toe", [...before, move])),
        ["x-wins", "draw"],
      );
      await page.click("#retry");
      assert.deepEqual((await look(page)).moves, before);
    }));

  test("is told that a line loses, and that a board is full", async () => {
    const endings = [
      [
        "board . . .\nhand X 2\nturn X\nline X 2 rows a1-c1\non-line loses\nblocked passes",
        /In this game, a line loses\./,
      ],
      ["board . . .\nhand 2\nblocked draws", /^X played \w1\. The board is full\./],
    ];
    for (const [rules, ending] of endings) {
      await visit(explain(prove("ending", rules).certificate), DESKTOP, async (page) => {
        assert.match((await playOut(page, first, byMouse)).at(-1).detail, ending);
      });
    }
  });
});
