import { button, expect, expectSound, open, record, scramble, slide, test } from "./harness.ts";

const counts = (page, side) => page.locator(".counts").nth(side).locator("dd");
const shown = (numbers) => numbers.map((number) => number.toLocaleString("en"));

test("BFS and A* step, rewind and run side by side", async ({ page }) => {
  await open(page, "watch");
  await expect(page.locator(".summary h2")).toHaveText([/BFS/, /A\*/]);
  await expect(page.locator(".node")).toHaveCount(2);
  await expect(page.locator("#play")).toBeInViewport();
  await page.locator("#next").click();
  const astar = page.locator(".close-up").last();
  await expect(astar.locator(".node.expanded")).toContainText("g=0 h=6f=6");
  await expect(astar.locator(".node.waiting")).toHaveCount(2);
  await expect(page.locator(".node.solution")).toHaveCount(0);
  await expectSound(page);
  await page.keyboard.press("ArrowLeft");
  await expect(counts(page, 0)).toHaveText(["0", "1", "0"]);

  await page.locator("#speed").selectOption("50");
  await page.keyboard.press("Space");
  await expect(page.locator(".finish")).toHaveText([/Solved in 6 moves/, /Solved in 6 moves.*It took 6 steps/]);
  await expect(astar.locator(".node[aria-current]")).toContainText("goal");
  await expectSound(page);
  await astar.getByRole("button", { name: /^#6/ }).click();
  await expect(counts(page, 0).first()).toHaveText("6");

  await page.getByLabel("First search").selectOption("dfs");
  await expect(page.locator(".summary h2").first()).toContainText("DFS");
  await page.goBack();
  await expect(page.locator(".summary h2").first()).toContainText("BFS");
  await expect(counts(page, 0).first()).toHaveText("6");
});

for (const pair of [
  ["bfs", "astar:manhattan"],
  ["bidirectional", "idastar:manhattan"],
  ["iddfs", "greedy:manhattan"],
  ["ucs", "astar:manhattan:2"],
]) {
  test(`the steps are the command's: ${pair}`, { tag: "@once" }, async ({ page }) => {
    const board = scramble("3x3", 3, "--distance", "9");
    await open(page, "watch", { board, first: pair[0], second: pair[1] });
    for (const [side, algorithm] of pair.entries()) {
      const lines = slide(["trace", "--algorithm", algorithm, "--format", "json"], board).split("\n");
      const steps = lines.map((line) => JSON.parse(line));
      for (const { step, frontier, g, board } of [steps[1], steps[steps.length >> 1], steps.at(-2)]) {
        await page.locator("#slider").fill(`${step}`);
        await expect(counts(page, side)).toHaveText(shown([step, frontier, g]));
        const tiles = page.locator(".close-up").nth(side).locator("[aria-current] .tiles span");
        await expect(tiles).toHaveText(board.split(/[ /]/).map((tile) => tile.replace(/^0$/, "")));
      }
    }
  });
}

test("any goal is scrambled and watched, with the command's steps", async ({ page }) => {
  const [board, goal] = ["B A _/C _ A", "A A B/C _ _"];
  await open(page, "watch", { board, goal });
  await page.locator("#last").click();
  for (const [side, algorithm] of ["bfs", "astar"].entries()) {
    const { length, expanded } = record(["solve", "--algorithm", algorithm, "--goal", goal], board);
    const finish = page.locator(".finish").nth(side);
    await expect(finish).toHaveText(new RegExp(`Solved in ${length} moves.*It took ${expanded} steps`));
    const tiles = page.locator(".close-up").nth(side).locator("[aria-current] .tiles span");
    await expect(tiles).toHaveText(["A", "A", "B", "C", "", ""]);
  }
  await expectSound(page);
  await button(page, "Scramble").click();
  await expect(page).not.toHaveURL(/board=B\+A\+_%2FC\+_\+A/);
  await page.locator("#last").click();
  await expect(page.locator(".finish")).toHaveText([/Solved in 10 moves/, /Solved in 10 moves/]);
});

test("a long search is drawn in part, says so, and gives its whole count", async ({ page }) => {
  await open(page, "watch", { board: "867254301", second: "dfs" });
  await page.locator("#last").click();
  const { expanded } = record(["solve", "--algorithm", "bfs"], "867254301");
  await expect(page.locator(".finish").first()).toContainText(
    `It took ${shown([expanded])} steps. Only the first 10,000 are drawn.`,
  );
  await expect(page.locator(".winner")).toContainText("DFS, depth first wins");
  await expect(page.locator(".winner")).toContainText(/Its solution has [\d,]+ moves, against 31/);
  expect(await page.locator(".node").count()).toBeLessThan(200);
  await expect(page.locator(".node[aria-current]")).toHaveText([/#10000/, /#10000/]);
});

test("a solved board has nothing to watch, until it is scrambled", async ({ page }) => {
  await open(page, "watch", { board: "123456780" });
  await expect(page.getByText("nothing to watch")).toBeVisible();
  await button(page, "Scramble").click();
  await page.locator("#last").click();
  await expect(page.locator(".finish")).toHaveText([/Solved in 10 moves/, /Solved in 10 moves/]);
});
