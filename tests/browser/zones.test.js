// Zone proofs, which leave out idle replies, and large boards.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { atRandom, byKeyboard, byMouse, look, playOut, point } from "./reader.js";
import { assertBoardFollowsMoves, assertSolverAgrees } from "./referee.js";
import { DESKTOP, PHONE, ROOT, explain, folder, paste, prove, sharedBrowser } from "./support.js";

const EXACTLY = "board .....\nboard .....\nboard .....\nhand 8\nline exactly 3 rows columns\nblocked draws";

const dataOf = (file) => JSON.parse(readFileSync(join(folder, file), "utf8").match(/id="proof".*?>(.*?)<\//)[1]);

/** Plays up to `breadth` defences of each position against a page's source, with a referee of its own. */
async function playAll(file, breadth) {
  const proof = dataOf(file);
  const { sourceOf } = await import(join(ROOT, "solver/src/views/html/page/proof.js"));
  const { points, lines, beside } = proof.rules;
  const name = (to) => "abcdefghijklmnopqrstuvwxyz"[points[to][0]] + (points[to][1] + 1);
  const hasLine = (played, side) => {
    const own = new Set(played.filter((_, ply) => ply % 2 === side));
    const isHeld = (to) => own.has(to);
    return lines[side].some((line, index) => line.every(isHeld) && !beside[side][index].some(isHeld));
  };
  const pick = atRandom(5);
  async function play(prover, played, most) {
    const [{ turn, end, left, options }, names] = [
      await sourceOf(proof).look(prover, played.map(name)),
      played.map(name),
    ];
    const empty = points.map((_, to) => to).filter((to) => !played.includes(to));
    assert.ok(!hasLine(played, 1 - prover) && (most === undefined || left <= most), `${names}`);
    if (hasLine(played, prover)) return assert.equal(end.winner, prover);
    if (empty.length === 0) return assert.ok(end.winner === null && !proof.isWin && left === undefined, `${names}`);
    const offered = options.map(({ move }) => move[1]);
    const wins = turn === prover ? empty.filter((to) => hasLine([...played, to], prover)) : [];
    if (turn !== prover) assert.deepEqual(offered, empty);
    else assert.ok(offered.length === 1 && (wins.length > 0 ? wins : empty).includes(offered[0]), `${names}`);
    const some =
      offered.length <= breadth ? offered : Array.from({ length: breadth }, () => pick({ options: offered }));
    for (const to of some) await play(prover, [...played, to], left === undefined ? undefined : left - 1);
  }
  assert.ok(proof.hasZones);
  const opening = proof.opening.map(({ move }) => move[1]);
  for (const prover of proof.provers) await play(prover, opening, undefined);
}

describe("a zone proof", () => {
  const visit = sharedBrowser();

  for (const [game, breadth, rules] of [
    ["tic-tac-toe", 9],
    ["mnk-4-4-3", 16],
    ["mnk-4-4-4", 2],
    ["hex-4x4", 4],
    ["exactly", 3, EXACTLY],
    ["mnk-9-9-4", 6],
  ])
    test(`of ${game} answers every move tried, and takes each win at once`, () =>
      playAll(explain(prove(game, rules).certificate), breadth));

  test("is played on crossings by a finger that aims and then confirms, on a phone", () =>
    visit(explain(prove("mnk-15-15-4").certificate), PHONE, async (page) => {
      const views = [await look(page)];
      assert.ok(await page.isHidden("#wide"));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      assert.equal(await page.locator(".crossings .grid").count(), 2);
      await point(page, "b1").tap();
      for (const name of ["a1", "o15", "a15", "o1", "c1", "m15", "a13", "o3"]) {
        if (views.at(-1).kind === "end") break;
        await point(page, name).tap();
        const { moves, detail } = await look(page);
        assert.deepEqual([moves, detail], [views.at(-1).moves, `Tap ${name} again to play there.`]);
        await point(page, name).tap();
        views.push(await look(page));
        assert.equal(views.at(-1).moves.at(-2), name);
      }
      assertBoardFollowsMoves(views);
      assert.deepEqual([views.at(-1).headline, views.at(-1).line.length], ["X wins", 4]);
      assert.ok(views.at(-1).moves.length <= 1 + views[0].count);
    }));

  test("marks the replies that matter on request, and answers all others alike", () =>
    visit(explain(prove("mnk-15-15-4").certificate), DESKTOP, async (page) => {
      await look(page);
      await byMouse(page, "a1");
      assert.deepEqual([(await look(page)).options, await page.locator(".matters").count()], [[], 0]);
      await page.click("#matter");
      const { options } = await look(page);
      const marked = await page.locator(".point.matters").evaluateAll((all) => all.map((one) => one.dataset.point));
      assert.deepEqual([...options].sort(), marked.sort());
      assert.ok(options.length > 0 && options.length < 100);
      const answers = new Set();
      for (const idle of ["o15", "a15", "o1", "b1"].filter((name) => !marked.includes(name))) {
        await byKeyboard(page, idle);
        answers.add((await look(page)).moves.at(-1));
        await page.click("#undo");
      }
      assert.equal(answers.size, 1);
    }));

  test("that is cut off gives the command for the next page, in its language", async () => {
    await visit(explain(prove("mnk-15-15-4").certificate, "--depth", "1", "--lang", "zh"), DESKTOP, async (page) => {
      assert.equal((await look(page)).kind, "cut");
      assert.equal(await page.textContent("#matter"), "要紧的着法");
      paste(await page.textContent("#sequel"));
    });
    await visit("next.html", DESKTOP, async (page) => assert.equal((await look(page)).kind, "turn"));
  });

  test("of a draw plays its pairing to the end, and sends a loser back to a move that was safe", () =>
    visit(explain(prove("tic-tac-toe").certificate), DESKTOP, async (page) => {
      const views = await playOut(page, ({ options }) => options[0], byMouse);
      assertSolverAgrees("tic-tac-toe", views);
      for (let seed = 1; (await look(page)).headline !== "X wins"; seed += 1) {
        assert.ok(seed < 30, "random play never loses");
        await page.click("#restart");
        assertSolverAgrees("tic-tac-toe", await playOut(page, atRandom(seed * 7919), byMouse));
      }
      assert.match((await look(page)).detail, /You went wrong /);
      await page.click("#retry");
      const { moves } = await look(page);
      assert.match(paste(`sanzi solve tic-tac-toe --json --after "${moves.join(" ")}"`), /^\{[^{]*"result": ?"draw"/);
    }));
});
