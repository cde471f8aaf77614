import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, PHONE } from "./harness.js";

const HUARONG = "HAAI/HAAI/JBBK/JNOK/P..Q";
const STILL = { ...PHONE, reducedMotion: "reduce" };

/** The name of the piece that is drawn over the middle of each cell, as a layout is written. */
const shown = (page, columns) =>
  page.$$eval(
    ".piece:not(.place)",
    (pieces, columns) => {
      const tray = document.getElementById("tray").getBoundingClientRect();
      const side = tray.width / columns;
      const cell = (row, column) => {
        const [x, y] = [tray.x + (column + 0.5) * side, tray.y + (row + 0.5) * side];
        const covers = (box) => box.left < x && x < box.right && box.top < y && y < box.bottom;
        const over = pieces.filter((piece) => [...piece.children].some((bar) => covers(bar.getBoundingClientRect())));
        return over.map((piece) => piece.textContent || "#").join("") || ".";
      };
      const line = (_, row) => Array.from({ length: columns }, (_, column) => cell(row, column)).join("");
      return Array.from({ length: Math.round(tray.height / side) }, line).join("/");
    },
    columns,
  );

test("Klotski is played with its pieces whole, and a button for each move", () =>
  inspect("klotski", ["solve", "--puzzle", "blocks", HUARONG], STILL, async (page) => {
    assert.equal(await shown(page, 4), HUARONG);
    assert.equal(await page.locator("#moves button:visible").count(), 81);
    await page.click("#moves button:text-is('O:UR')");
    assert.equal(await shown(page, 4), "HAAI/HAAI/BB.O/PJ.K/NJQK");
    assert.equal(await page.textContent("#status"), "Move 10 of 81: piece O up, right");
    assert.equal(await page.textContent("#moves [aria-current]"), "O:UR");
    await page.click("#back");
    assert.equal(await shown(page, 4), "HAAI/HAAI/BB../PJOK/NJQK");
    await page.keyboard.press("End");
    assert.match(await shown(page, 4), /\/.AA.\/.AA.$/);
    assert.match(await page.textContent("#status"), /81 of 81.*Solved/);
    await page.keyboard.press("Home");
    assert.equal(await shown(page, 4), HUARONG);
  }));

test("bent pieces and walls are drawn as they lie", () =>
  inspect("bent", ["solve", "--puzzle", "blocks", "-g", "R????/RR???/?????/?????", "..Y.#/BBYY#/.GR.#/.GRR#"], STILL, async (page) => {
    assert.equal(await shown(page, 5), "..Y.#/BBYY#/.GR.#/.GRR#");
    await page.keyboard.press("End");
    assert.match(await shown(page, 5), /^R...#\/RR..#/);
  }));

test("tiles go round a wall", () =>
  inspect("ring", ["solve", "-g", "1 2 3/4 # 5/6 7 0", "1 2 0/4 # 3/6 7 5"], STILL, async (page) => {
    assert.deepEqual(await page.locator("#moves button").allTextContents(), ["D", "D"]);
    await page.keyboard.press("End");
    assert.equal(await shown(page, 3), "123/4#5/67.");
  }));

test("a trace and a comparison join the cells of a piece", async () => {
  const park = ["--puzzle", "cars", "BBBCCG/...F.G/AA.F../E..DDD/E...../E....."];
  await inspect("cars-tree", ["trace", ...park], PHONE, async (page) => {
    assert.equal((await page.locator(".node .tiles").first().textContent()).replaceAll(" ", ""), "BCGFAED");
  });
  await inspect("cars-compared", ["compare", ...park], PHONE, async (page) => {
    assert.equal(await page.locator(".board").first().locator("[data-joins]").count(), 17);
  });
});
