// Usage: node tests/browser/site/benchmark.js [PROOF...]    Prints the figures of docs/performance.md. It needs Linux.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PROGRAMS } from "../support.js";
import { DIST } from "./server.js";
import { BROWSERS, follow, visit } from "./visitor.js";

const RUNS = Number(process.env.RUNS ?? 3);
const TICKS_A_SECOND = Number(execFileSync("getconf", ["CLK_TCK"]));
const proofs = process.argv.length > 2 ? process.argv.slice(2) : ["teeko", "connect-four"];
const median = (figures) => figures.sort((a, b) => a - b)[figures.length >> 1];

/** The fields of a process's status from its state on, or none if it has just ended. */
function statusOf(id) {
  try {
    return readFileSync(`/proc/${id}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
  } catch {
    return [];
  }
}

/** The processor time of each process that this one has started, directly or not. */
function descendants() {
  const all = readdirSync("/proc")
    .filter(Number)
    .map((id) => [Number(id), statusOf(id)]);
  const below = (parent) =>
    all.filter(([, fields]) => fields[1] === parent).flatMap((child) => [child, ...below(child[0])]);
  return new Map(below(process.pid).map(([id, fields]) => [id, (fields[11] + fields[12]) / TICKS_A_SECOND]));
}

function natively(proof) {
  const ofEndedChildren = () => (statusOf("self")[13] + statusOf("self")[14]) / TICKS_A_SECOND;
  const [began, spent] = [performance.now(), ofEndedChildren()];
  execFileSync(join(PROGRAMS, "sanzi-check"), [join(DIST, "certs", `${proof}.cert`)]);
  return { wall: (performance.now() - began) / 1000, cpu: ofEndedChildren() - spent };
}

/** From the first screen of a first visit. The wall time is the verdict's; the processor time is the busiest process's. */
function inBrowser(browser, proof) {
  return visit(browser, "", {}, async (page) => {
    page.setDefaultTimeout(0);
    await page.waitForSelector("#catalogue");
    const before = descendants();
    await follow(page, `#verify?proof=${proof}`);
    await page.waitForSelector("#verdict .notice");
    if (await page.isVisible(".start")) await page.click(".start");
    const wall = Number(await page.getAttribute(".how", "data-milliseconds")) / 1000;
    return { wall, cpu: Math.max(...[...descendants()].map(([id, spent]) => spent - (before.get(id) ?? 0))) };
  });
}

const browsers = await Promise.all(Object.values(BROWSERS).map((start) => start()));
await visit(browsers[0], "", {}, async (page, { sent }) => {
  await page.waitForSelector("#catalogue");
  const bytes = [...sent.values()].reduce((sum, each) => sum + each);
  console.log(`First screen: ${bytes} bytes, of which checker.wasm has ${sent.get("checker.wasm")}\n`);
});
console.log(`| Certificate | Time | \`sanzi-check\` | ${Object.keys(BROWSERS).join(" | ")} |\n|---|---|--:|--:|--:|`);
for (const proof of proofs) {
  const runs = [];
  while (runs.length < RUNS) {
    const times = [natively(proof)];
    for (const browser of browsers) times.push(await inBrowser(browser, proof));
    runs.push(times);
  }
  for (const [kind, name] of Object.entries({ cpu: "processor", wall: "wall" })) {
    const [native, ...others] = runs[0].map((_, column) => median(runs.map((times) => times[column][kind])));
    const compared = others.map((time) => `${time.toFixed(1)} s, ${(time / native).toFixed(1)}×`);
    console.log(`| \`${proof}\` | ${name} | ${native.toFixed(1)} s | ${compared.join(" | ")} |`);
  }
}
await Promise.all(browsers.map((browser) => browser.close()));
