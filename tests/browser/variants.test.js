import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, PHONE } from "./harness.js";

/** What each cell shows, with a dot for a blank. */
const shown = (page, columns, cells) =>
  page.$$eval(
    ".tile",
    (tiles, [columns, cells]) => {
      const tray = document.getElementById("tray").getBoundingClientRect();
      const faces = Array(cells).fill(".");
      for (const tile of tiles) {
        const { x, y, width } = tile.getBoundingClientRect();
        faces[Math.round((y - tray.y) / width) * columns + Math.round((x - tray.x) / width)] = tile.textContent;
      }
      return faces.join(" ");
    },
    [columns, cells],
  );
const STILL = { ...PHONE, reducedMotion: "reduce" };

test("several blanks and like tiles are played, and names stay text", () =>
  inspect("blanks", ["solve", "-g", "<i> <i> B/B _ _", "_ B <i>/_ <i> B"], STILL, async (page) => {
    assert.equal(await shown(page, 3, 6), ". B <i> . <i> B");
    assert.match(await page.textContent("#moves button"), /^\d:\d[UDLR]$/);
    await page.tap("#last");
    assert.equal(await shown(page, 3, 6), "<i> <i> B B . .");
    assert.deepEqual([await page.locator(".tile.home").count(), await page.locator("i").count()], [4, 0]);
    await page.tap("#first");
    assert.equal(await shown(page, 3, 6), ". B <i> . <i> B");
  }));

test("the steps of a slide share a number", () =>
  inspect("slides", ["solve", "--metric", "multi", "023156478"], STILL, async (page) => {
    assert.deepEqual(await page.$$eval("#moves button", (all) => all.map((it) => it.title)), ["Move 1", "Move 1", "Move 2", "Move 2"]);
    await page.tap("#last");
    assert.match(await page.textContent("#status"), /^Move 2 of 2/);
  }));

test("a review marks the wasted moves, and plays the best too", () =>
  inspect("review", ["review", "--moves", "LRDLRRD", "103425786"], STILL, async (page) => {
    assert.deepEqual(await page.$$eval(".wasted", (all) => all.map((it) => it.title)), ["Move 1", "Move 4"]);
    for (const move of [1, 4, 1]) {
      await page.tap("#waste");
      assert.match(await page.textContent("#status"), new RegExp(`^Move ${move} of 7.*wasted$`));
    }
    await page.selectOption("#boards", { label: "The best found" });
    assert.deepEqual([await page.locator("#moves button").count(), await page.isHidden("#waste")], [3, true]);
  }));
