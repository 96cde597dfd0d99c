// Verify: the site's verdicts are those of `sanzi-check`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PROGRAMS, ROOT, folder, paste, prove } from "../support.js";
import { DIST } from "./server.js";
import { builtIn, drop, inEachBrowser, noticeIn, published, stopDuring, texts } from "./visitor.js";

function natively(path) {
  return JSON.parse(spawnSync(join(PROGRAMS, "sanzi-check"), ["--json", path], { encoding: "utf8" }).stdout);
}

/** A true format 2 proof of a win, altered to announce so many positions. */
function announcing(positions) {
  const file = readFileSync(join(folder, prove("sliding-three", undefined, "--format", "2").certificate));
  const lengthAt = (place) => Number(file.readBigUInt64LE(place));
  const opening = 32 + lengthAt(24);
  const symmetries = opening + 8 + lengthAt(opening) + 10;
  file.writeBigUInt64LE(BigInt(positions), symmetries + 8 + 9 * lengthAt(symmetries));
  const body = file.subarray(0, -32);
  return Buffer.concat([body, createHash("sha256").update(body).digest()]);
}

inEachBrowser("Verify", (visit) => {
  test("lists each certificate of the manifests, and verifies the one that is picked", () =>
    visit("", {}, async (page) => {
      await page.waitForSelector("#catalogue");
      const linked = await page.locator("#catalogue a").evaluateAll((links) => links.map((link) => link.hash));
      const files = readdirSync(join(ROOT, "certs"), { recursive: true }).filter((name) => name.endsWith(".cert"));
      assert.deepEqual(linked.sort(), files.map((name) => `#verify?proof=${name.match(/([^/]*)\.cert/)[1]}`).sort());

      await page.click('.card[href$="=sliding-three"]');
      const theorem = "From the start, X wins in exactly 9 plies against the best defence.";
      assert.deepEqual(await noticeIn(page, "verdict"), { heading: "Verified", reason: theorem });
      const { rules, rules_sha256, sha256 } = natively(join(ROOT, "certs/sliding-three.cert"));
      assert.deepEqual(await texts(page, "#canonical, #sha256, #fingerprint"), [rules, sha256, rules_sha256]);
      assert.equal(await page.getAttribute(".mat", "aria-label"), "X: a1 b1 c1; O: a3 b3 c3");
      assert.match(await page.textContent("#rules"), /a1-b1-c1/);
      writeFileSync(join(folder, "sliding-three.cert"), published("sliding-three"));
      assert.match(paste((await texts(page, ".command")).at(-1)), /verified/);
    }));

  test("gives each forged or cut file the verdict and the reason of sanzi-check", () =>
    visit("", {}, async (page) => {
      writeFileSync(join(folder, "cut.cert"), published("six-mens-morris").subarray(0, -100));
      writeFileSync(join(folder, "empty.cert"), "");
      const forgeries = readdirSync(join(ROOT, "tests/forgeries")).filter((name) =>
        /^(bound|draw|name).*cert$/.test(name),
      );
      assert.ok(forgeries.length >= 8);
      const paths = forgeries.map((name) => join(ROOT, "tests/forgeries", name));
      for (const path of [...paths, join(folder, "cut.cert"), join(folder, "empty.cert")]) {
        await drop(page, path.split("/").at(-1), readFileSync(path));
        const [shown, { verified, status, reason }] = [await noticeIn(page, "verdict"), natively(path)];
        assert.equal(shown.heading, verified ? "Verified" : { 1: "Rejected", 3: "Not checked" }[status], path);
        if (!verified) assert.equal(shown.reason, reason.replaceAll("`", ""), path);
      }
    }));

  test("says before starting that a file or its proof is too large, and gives the command", () =>
    visit("", {}, async (page) => {
      const { mostFileBytes } = JSON.parse(readFileSync(join(DIST, "catalogue.json")));
      await drop(page, "long.cert", mostFileBytes + 1);
      const reason = `the file is over the limit of ${mostFileBytes} bytes`;
      assert.deepEqual(await noticeIn(page, "verdict"), { heading: "Not checked", reason });

      await drop(page, "it's huge.cert", announcing(5e9));
      const refused = await noticeIn(page, "verdict");
      assert.equal(refused.heading, "This proof is past a browser's memory");
      assert.match(refused.reason, /5,000,000,000 positions/);
      writeFileSync(join(folder, "it's huge.cert"), announcing(5e9));
      // With the command's limit, the program gets as far as the lie.
      const command = (await texts(page, ".command")).at(-1);
      assert.throws(() => paste(command), /positions that it announces are left over/);

      await drop(page, "large.cert", announcing(60e6));
      assert.equal((await noticeIn(page, "verdict")).heading, "This is a large proof");
      await page.click(".start");
      await page.waitForSelector('.notice[data-tone="bad"]');
      assert.match((await noticeIn(page, "verdict")).reason, /positions that it announces are left over/);
    }));

  test("tells whether a rules file is the certificate's game", () =>
    visit("", {}, async (page) => {
      await page.setInputFiles("#certificate", join(ROOT, "certs/placing-three.cert"));
      const answerTo = async (name, contents) => {
        writeFileSync(join(folder, name), contents);
        await page.setInputFiles("#rules-file", join(folder, name));
        await page.waitForSelector(`#comparison :text("${name}")`);
        return noticeIn(page, "comparison");
      };
      const reworded = Buffer.from(
        `\ufeff${builtIn("placing-three").replace("rows columns\n", "columns rows\r\n")}`,
        "utf16le",
      );
      assert.equal((await answerTo("same.rules", reworded)).heading, "It is the game of same.rules");
      assert.deepEqual(await answerTo("other.rules", builtIn("placing-three-swap")), {
        heading: "It is not the game of other.rules",
        reason: "it is about another game; only the rules file has first-slide O",
      });
      assert.match((await answerTo("faulty.rules", "board ...\nhnad 3")).reason, /did you mean hand/);
    }));

  test("shows its progress, and stops a check or a download when asked", async () => {
    const stopped = { heading: "Stopped", reason: "The work was not finished, so nothing is known." };
    await visit("#verify?proof=teeko", {}, async (page) => {
      await stopDuring(page, "verdict", "Checking the proof");
      assert.deepEqual(await noticeIn(page, "verdict"), stopped);
    });
    const answers = [
      (response) => response.write(published("achi").subarray(0, 200)),
      (response) => response.writeHead(503).end(),
    ];
    const instead = {
      "certs/achi.cert": (response) =>
        (answers.shift() ?? ((last) => last.end(published("achi"))))(
          response.setHeader("content-type", "application/octet-stream"),
        ),
    };
    await visit("#verify?proof=achi", { instead }, async (page) => {
      await stopDuring(page, "verdict", "Downloading");
      assert.deepEqual(await noticeIn(page, "verdict"), stopped);
      for (const next of ["could not load its file certs/achi.cert", "Verified"]) {
        await page.getByText("Try again").click();
        await page.waitForSelector(`#verdict :text("${next}")`);
      }
    });
  });
});
