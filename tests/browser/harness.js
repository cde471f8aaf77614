// Opens pages in headless Chromium. SLIDE names the binary, CHROMIUM the browser if it is not
// on the PATH, and SCREENSHOTS a folder to save pictures in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "slide-pages-"));
export const slide = (args, input = "") => execFileSync(process.env.SLIDE ?? "slide", [...args, "--no-cache"], { input, encoding: "utf8", maxBuffer: Infinity });
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
let browser;

before(async () => {
  const onPath = ["chromium", "google-chrome"].flatMap((name) => process.env.PATH.split(delimiter).map((path) => join(path, name)));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: ["--disable-quic"] });
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Writes a page with `args`, runs `check` on it, and fails on any error or request. */
export async function inspect(name, args, options, check, input) {
  const file = join(folder, `${name}.html`);
  slide([...args, "--html", file], input);
  const page = await (await browser.newContext({ viewport: { width: 1000, height: 700 }, ...options })).newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await check(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true, animations: "disabled" });
  assert.deepEqual(problems, []);
}
