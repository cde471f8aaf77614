// The main job of each screen in the WebKit that Linux has as a package. Playwright cannot drive that one.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { By, Key, until, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { preview } from "vite";
import { installed, slide } from "../scripts/programs.js";

const BOARD = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12";
const PATIENCE_MS = 120_000;

const server = await preview({ preview: { port: 0 }, logLevel: "silent" });
const port = server.httpServer.address().port + 1;
const service = new DriverService(installed("WebKitWebDriver"), { loopback: true, port, args: [`--port=${port}`] });
const browser = WebDriver.createSession(new Executor(new HttpClient(await service.start())), new Map());
after(async () => {
  await browser.quit();
  await Promise.all([service.kill(), server.close()]);
});

const open = (screen, settings) =>
  browser.get(`${server.resolvedUrls.local[0]}#/${screen}?${new URLSearchParams(settings)}`);
const find = (css) => browser.wait(until.elementLocated(By.css(css)), PATIENCE_MS);
const press = async (name) =>
  (
    await browser.wait(until.elementLocated(By.xpath(`//*[self::button or self::a][.="${name}"]`)), PATIENCE_MS)
  ).click();
const read = (css) => browser.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", css);
const shows = (css, text) =>
  browser.wait(async () => (await read(css)).includes(text), PATIENCE_MS, `${css} never showed ${text}`);

test("Solve gives the command's moves, and keeps its place", async () => {
  await open("solve", { board: BOARD, notation: "blank" });
  await find(".editor .tile");
  await (await find(".main-action button")).click();
  await shows(".headline", "15 moves");
  await shows("#moves", slide(["solve", "--format", "moves"], BOARD));
  for (let move = 0; move < 7; move++) await (await find("#next")).click();
  await browser.navigate().refresh();
  await shows("#status", "Move 7 of 15");
});

test("a 5x5 gets the command's length", async () => {
  const board = slide(["scramble", "--size", "5x5", "--seed", "2"]);
  await open("solve", { board, run: 1 });
  await shows("#verdict", `Solved in ${JSON.parse(slide(["solve", "--format", "json"], board)).length} moves`);
});

test("Watch names the winner", async () => {
  await open("watch", { board: "867254301" });
  await (await find(".race #last")).click();
  await shows(".winner", "6,784 boards against 181,347");
});

test("Compare has the table and the chart", async () => {
  await open("compare", { run: 1 });
  await find(".chart");
  assert.match(await read("table.figures"), /181,347/);
});

test("a game is played by pointer and keys on a picture, kept, timed and reviewed", async () => {
  await open("play", { board: "103425786", hints: 1 });
  await shows(".advice", "Push 2");
  const file = join(tmpdir(), "slide-webkit.png");
  writeFileSync(file, await browser.takeScreenshot(), "base64");
  await (await find(".picker input")).sendKeys(file);
  await find(".pictured");
  await (await find('.game [data-cell="4"]')).click();
  await press("Watch");
  await press("Play");
  await shows(".score", "1 move");
  await browser.navigate().refresh();
  await find(".pictured");
  await browser.actions().sendKeys(Key.ARROW_LEFT, Key.ARROW_UP).perform();
  await shows(".score", "Solved in 3 moves");
  await shows("#verdict", "proven shortest");
  await shows(".records", "3x3, practice");
});
