// Opens the site in Chromium and in Firefox, and reads what it shows.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, describe } from "node:test";
import { firefox } from "playwright-core";
import { ROOT, launch } from "../support.js";
import { DIST, serve } from "./server.js";

export const WIDE = { viewport: { width: 1280, height: 900 } };
export const NARROW = { viewport: { width: 360, height: 740 } };

function launchFirefox() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.FIREFOX ?? onPath.find(existsSync);
  assert.ok(executablePath, "there is no firefox-esr on PATH; install it, or set FIREFOX to the browser's path");
  // This channel drives an unpatched Firefox, by WebDriver BiDi.
  return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs: { "ui.prefersReducedMotion": 1 } });
}

export const BROWSERS = { Chromium: launch, Firefox: launchFirefox };

/** Hands the page to `use`, and fails on any error, dialog, or request for what is not one of the site's files. */
export async function visit(browser, hash, { instead, ...options }, use) {
  const server = await serve(instead);
  const still = browser.browserType().name() === "chromium" ? { reducedMotion: "reduce" } : {};
  const context = await browser.newContext({ ...WIDE, ...still, locale: "en-GB", ...options });
  const faults = [];
  try {
    const page = await context.newPage();
    // Only a hang should fail, and never a busy machine.
    page.setDefaultTimeout(180_000);
    // A test that answers in the server's place expects the browser to complain.
    page.on("console", (message) => message.type() === "error" && !instead && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(`error: ${error.stack}`));
    page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on("request", (request) => request.url().startsWith(server.address) || faults.push(request.url()));
    await page.goto(server.address + hash);
    const result = await use(page, server);
    assert.deepEqual([...faults, ...server.missing], []);
    return result;
  } finally {
    await context.close();
    server.close();
  }
}

/** Defines the same tests for each browser. They get `visit` without its first argument. */
export function inEachBrowser(subject, defineTests) {
  for (const [name, start] of Object.entries(BROWSERS))
    describe(`${subject}, in ${name}`, () => {
      let launched;
      after(async () => (await launched)?.close());
      defineTests(async (...args) => visit(await (launched ??= start()), ...args));
    });
}

export const published = (name) => readFileSync(join(ROOT, "certs", `${name}.cert`));
export const builtIn = (name) => readFileSync(join(ROOT, "solver/games", `${name}.rules`), "utf8");
export const making = (fields) => `#make?${new URLSearchParams(fields)}`;
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** Goes to another screen of the open site. Firefox's driver would wait in vain for a `goto` to load it. */
export function follow(page, hash) {
  return page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = hash;
      }),
    hash,
  );
}

/** The notice in a slot, once there is one. */
export async function noticeIn(page, id) {
  const notice = page.locator(`#${id} .notice`);
  return notice.evaluate((shown) => ({
    heading: shown.querySelector(".notice-heading").textContent,
    reason: shown.querySelector(".reason, .theorem span")?.textContent,
  }));
}

/** Drops files on the page. Each is given by its name, and by its contents or their length. */
export function dropAll(page, files) {
  const listed = Object.entries(files).map(([name, bytes]) => [
    name,
    typeof bytes === "number" ? bytes : [...Buffer.from(bytes)],
  ]);
  return page.evaluate((listed) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of listed) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, listed);
}

/** Does something that leads to another screen, or to this one anew, and waits until the site has left the old one. */
export async function leave(page, act) {
  await page.evaluate(() => (document.querySelector("main").dataset.old = ""));
  await act();
  await page.waitForSelector("main:not([data-old])");
}

export const drop = (page, name, bytes) => leave(page, () => dropAll(page, { [name]: bytes }));
export const back = (page) => leave(page, () => page.evaluate(() => history.back()));
export const leaveBy = (page, selector) => leave(page, () => page.click(selector));

/** For `instead`: one of the site's scripts, with some code before it. */
export function preceded(path, code) {
  const script = `${code}\n${readFileSync(join(DIST, path))}`;
  return { [path]: (response) => response.setHeader("content-type", "text/javascript").end(script) };
}

/** Presses Stop as soon as a bar in the slot shows that this stage is under way, however fast the machine is. */
export function stopDuring(page, id, stage) {
  return page.waitForFunction(
    ([id, stage]) => {
      const part = (selector) => document.querySelector(`#${id} ${selector}`);
      if (part(".stage")?.textContent !== stage || !(part("progress").value > 0)) return false;
      part(".stop").click();
      return true;
    },
    [id, stage],
    { polling: 20 },
  );
}
