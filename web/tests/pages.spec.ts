// The command's --html pages, whose player and charts are the site's too.

import { pathToFileURL } from "node:url";
import { drawn, expect, expectSound, scramble, slide, test } from "./harness.ts";

async function show(page, args, input = "") {
  const file = test.info().outputPath("page.html");
  slide([...args, "--html", file], input);
  await page.goto(pathToFileURL(file).href);
}

test("a replay shows its goal, keeps its keys after a click, and ends solved", async ({ page }) => {
  await show(page, ["solve", "--goal", "snail"], "283104765");
  await expect(page.locator("#goal")).toHaveText("12384765");
  const status = page.locator("#status");
  await page.locator("#next").click();
  await page.keyboard.press("ArrowRight");
  await expect(status).toContainText("Move 2 of 4");
  await page.locator("#speed").click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  await expect(status).toContainText("Move 1 of 4");
  await page.locator("#first").click();
  await page.keyboard.press("Space");
  await expect(status).toContainText("Solved!");
  await expect(page.locator("#tray")).toHaveClass(/solved/);
  await expectSound(page);
});

test("after Back, the picker and the slider agree with the board", { tag: "@chromium" }, async ({ page }) => {
  await show(page, ["solve"], "103425786\n867254301");
  await page.locator("#boards").selectOption("1");
  await page.locator("#slider").fill("2");
  await page.goto("about:blank");
  await page.goBack();
  const [board, move] = [await page.locator("#boards").inputValue(), await page.locator("#slider").inputValue()];
  await expect(page.locator("#status")).toContainText(`Move ${move} of ${board === "0" ? 3 : 31}`);
  expect(await drawn(page, "#view")).toBe(board === "0" ? "1 0 3 4 2 5 7 8 6" : "8 6 7 2 5 4 3 0 1");
});

for (const size of ["40x40", "2x40", "40x2", "1x30"]) {
  test(`a ${size} replay has whole, legible numbers, and its controls near`, async ({ page }) => {
    await show(page, ["solve", "--effort", "quick"], scramble(size));
    await page.locator("#next").click();
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator("#play")).toBeInViewport();
    await expect(page.locator(".tile.moved")).toBeInViewport();
    const faulty = await page
      .locator(".tile")
      .evaluateAll((tiles) =>
        tiles.filter(
          (tile) => tile.scrollWidth > tile.clientWidth || Number.parseFloat(getComputedStyle(tile).fontSize) < 10,
        ),
      );
    expect(faulty).toHaveLength(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      page.viewportSize().width,
    );
  });
}

test("a large replay makes only the tiles in view, and can be shown whole", async ({ page }) => {
  const board = scramble("60x60");
  await show(page, ["solve", "--effort", "quick"], board);
  expect(await page.locator(".tile").count()).toBeLessThan(1000);
  await page.locator("#view").evaluate((view) => view.scrollTo(1e6, 0));
  await expect.poll(async () => (await drawn(page, "#view")).split(" ")[59]).toBe(board.split(/[ /]/)[59]);
  await page.getByLabel("Show all").check();
  await page.keyboard.press("End");
  const colours = await page.locator("#dots").evaluate((canvas: HTMLCanvasElement) => {
    return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 60, 60).data.buffer)).size;
  });
  // Home, the last tile moved, and the blank.
  expect(colours).toBe(3);
});

test("a replay says which moves it lists, and how many boards it leaves out", async ({ page }) => {
  await show(page, ["solve", "--effort", "quick"], `${scramble("7x7")}\n${scramble("3x3", 1, "--count", "104")}`);
  await expect(page.getByText("leaves out 5 of the boards")).toBeVisible();
  await expect(page.locator("#listed")).toContainText("Moves 1 to 200 of");
  await page.locator("#later").click();
  await expect(page.locator("#listed")).toContainText("Moves 201 to");
  await expectSound(page);
});

test("a chart has legible text, gives values, and tells many lines apart", async ({ page, hasTouch }) => {
  const searches = "ucs,iddfs,greedy,idastar,idastar:misplaced,idastar:gaschnig,greedy:misplaced,greedy:gaschnig";
  await show(page, ["compare", "--algorithm", searches], scramble("3x3", 1, "--distance", "10"));
  const sizes = await page
    .locator(".chart text")
    .evaluateAll((texts: SVGTextElement[]) =>
      texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  await (hasTouch ? page.locator(".plot").tap() : page.locator(".plot").hover());
  await expect(page.locator(".reading")).toContainText(/^Depth \d+: [a-z:]+ \d/);
  const styles = await page.locator(".legend svg").evaluateAll((keys) => keys.map((key) => key.innerHTML));
  expect(new Set(styles).size).toBe(8);
  await expect(page.locator("figcaption")).toContainText("Uniform-cost");
  await expect(page.locator("figcaption")).not.toContainText(/Breadth-first|\bA\*/);
  await expectSound(page);
});

test("a wide table keeps its labels, and says that it scrolls", async ({ page, hasTouch }) => {
  await show(page, ["compare"], "103425786");
  await expect(page.getByText("Scroll sideways").last()).toBeVisible({ visible: hasTouch });
  await page.getByRole("group", { name: "The figures" }).evaluate((table) => table.scrollTo(1e4, 0));
  await expect(page.getByRole("rowheader", { name: "bfs" })).toBeInViewport({ ratio: 0.95 });
});

test("the tree page is sound", async ({ page }) => {
  await show(page, ["trace"], "413726058");
  await page.locator("#next").click();
  await expect(page.locator("#status")).toContainText("Step 2 of 6");
  await expectSound(page);
});
