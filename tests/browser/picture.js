// Writes the README's picture of the page. Run .ci/parts/browser first, which installs the tools.
// It needs Debian's pngquant, fonts-inter and fonts-sil-charis. The browser is `chromium`, or $CHROMIUM.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { byMouse, playOut, toughest } from "./reader.js";
import { ROOT, explain, launch, visit } from "./support.js";

const browser = await launch();
const file = explain(join(ROOT, "certs/placing-three.cert"));
await visit(browser, file, { viewport: { width: 980, height: 860 } }, async (page) => {
  await playOut(page, toughest, byMouse);
  await page.mouse.move(0, 0);
  const { y, height } = await page.locator("#keys").boundingBox();
  const clip = { x: 0, y: 0, width: 980, height: y + height + 20 };
  const small = execFileSync("pngquant", ["--speed=1", "--strip", "-"], { input: await page.screenshot({ clip }) });
  writeFileSync(join(ROOT, "docs/images/page.png"), small);
});
await browser.close();
