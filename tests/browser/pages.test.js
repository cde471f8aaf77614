import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, PHONE, slide } from "./harness.js";

/** The tiles in the order in which they are seen. */
const shown = (page) =>
  page.$$eval(".tile", (tiles) =>
    tiles
      .map((tile) => [tile.getBoundingClientRect(), tile.textContent])
      .sort(([a], [b]) => Math.round(a.y - b.y) || a.x - b.x)
      .map(([, text]) => text)
      .join(" "),
  );

test("the replay steps, slides and plays", () =>
  inspect("replay", ["solve", "867254301"], { reducedMotion: "reduce" }, async (page) => {
    assert.equal(await shown(page), "8 6 7 2 5 4 3 1");
    await page.keyboard.press("End");
    assert.equal(await shown(page), "1 2 3 4 5 6 7 8");
    await page.keyboard.press("ArrowLeft");
    assert.match(await page.textContent("#status"), /^Move 30 of 31/);
    await page.fill("#slider", "0");
    await page.click("#next");
    assert.equal(await shown(page), "8 6 7 2 4 3 5 1");
    assert.equal(await page.getAttribute("#moves [aria-current]", "title"), "Move 1");
    await page.selectOption("#speed", "50");
    await page.click("#play");
    await page.waitForSelector("#status:has-text('Move 31 of 31')");
    await page.selectOption("#speed", "1");
    await page.click("#play");
    await page.click("text=Pause");
    await page.click("[title='Move 12']");
    assert.match(await page.textContent("#status"), /^Move 12 of 31/);
    assert.equal(await page.$eval(".tile", (tile) => getComputedStyle(tile).transitionDuration), "0s");
  }));

test("a 10x10 replay fits a phone", () =>
  inspect("phone", ["solve", "--effort", "quick", "--notation", "numbers"], { ...PHONE, colorScheme: "dark" }, async (page) => {
    assert.notEqual(await page.$eval(".tile", (tile) => getComputedStyle(tile).transitionDuration), "0s");
    assert.ok((await page.locator("#next").boundingBox()).height >= 44);
    await page.tap("#last");
    assert.equal(await page.locator(".tile.home").count(), 99);
    await page.fill("#slider", "700");
  }, slide(["scramble", "--size", "10", "--seed", "1"])));

test("a page holds several boards, and no markup from the input", () =>
  inspect("several", ["solve"], {}, async (page) => {
    assert.equal(await page.locator("img").count(), 0);
    await page.selectOption("#boards", { index: 1 });
    assert.match(await page.textContent("#verdict"), /^Unsolvable/);
    assert.ok(await page.isDisabled("#play"));
  }, "</script><img src=x onerror=alert> title\n1 2 3/4 0 5\n123456870\n"));

for (const [name, options] of [["compare", {}], ["compare-phone", { ...PHONE, colorScheme: "dark" }]]) {
  test(`${name} charts expansions by depth`, () =>
    inspect(name, ["compare", "867254301"], options, async (page) => {
      assert.equal(await page.locator(".figures tbody tr").count(), 3);
      assert.equal(await page.locator(".chart .line").count(), 3);
      assert.match(await page.textContent(".chart"), /Depth.*States expanded \(log scale\)/s);
    }));
}

test("a sweep has two charts, and prints dark on light", () =>
  inspect("sweep", ["compare", "--sweep", "--count", "2"], { colorScheme: "dark" }, async (page) => {
    const paper = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    assert.equal(await page.locator(".chart").count(), 2);
    assert.notEqual(await paper(), "rgb(255, 255, 255)");
    await page.emulateMedia({ media: "print" });
    assert.equal(await paper(), "rgb(255, 255, 255)");
  }));
