import { button, expect, expectSound, open, saved, scramble, slide, test } from "./harness.ts";

/** Without what depends on the machine: time, memory, and the last digits of a power. */
function counts(csv) {
  const rows = csv
    .replace(/\d+\.\d{10,}/g, (number) => Number(number).toFixed(8))
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => row.filter((_, column) => !["seconds", "peak_bytes"].includes(rows[0][column])));
}

test("the table and the chart are shown and saved", async ({ page }) => {
  await open(page, "compare");
  await expect(button(page, "Compare")).toBeInViewport();
  await page.getByLabel("Bidirectional").check();
  await page.getByLabel("misplaced").uncheck();
  await button(page, "Compare").click();
  await expect(page.locator(".chart")).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveText(["BFS, breadth first", "Bidirectional BFS", "A*, Manhattan"]);
  await expect(page.getByRole("row", { name: /^BFS/ })).toContainText("181,347");
  await page.locator(".plot").click();
  await expect(page.locator(".reading")).toContainText(/Depth \d+: BFS, breadth first [\d,]+/);
  await expectSound(page);

  expect(await saved(page, /HTML/)).toContain("181,347");
  const svg = await saved(page, /SVG/);
  const parsed = await page.evaluate((svg) => {
    const { documentElement } = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [documentElement.querySelector("parsererror"), documentElement.namespaceURI, documentElement.textContent];
  }, svg);
  expect(parsed).toEqual([null, "http://www.w3.org/2000/svg", expect.stringContaining("A*, Manhattan")]);
});

test("every search has the command's counts", { tag: "@once" }, async ({ page }) => {
  const board = [scramble("3x3", 1, "--distance", "14", "--count", "3"), "213456780"].join("\n");
  await open(page, "compare", { board });
  for (const box of await page.getByRole("checkbox").all()) await box.check();
  await button(page, "Compare").click();
  await expect(page.locator(".chart")).toBeVisible();
  const algorithms = new URLSearchParams(page.url().split("?")[1]).get("algorithms");
  expect(algorithms.split(",")).toHaveLength(13);
  expect(counts(await saved(page, /CSV/))).toEqual(counts(slide(["compare", "-a", algorithms, "-f", "csv"], board)));
});

test("so does each on boards of other sizes", { tag: "@once" }, async ({ page }) => {
  const board = ["2x5", "4x4", "5x5", "17x17"].map((size) => scramble(size, 1, "--distance", "10")).join("\n");
  const algorithms = "bfs,bidirectional,astar:linear-conflict,idastar:manhattan,auto";
  await open(page, "compare", { board, algorithms, run: 1 });
  await expect(page.locator(".chart")).toBeVisible();
  expect(counts(await saved(page, /CSV/))).toEqual(counts(slide(["compare", "-a", algorithms, "-f", "csv"], board)));
});

test("a search that is quicker than the clock's tick has a time", { tag: "@once" }, async ({ page }) => {
  await open(page, "compare", { board: "123456708", algorithms: "bfs,dfs,ucs,astar,idastar,auto", run: 1 });
  await expect(page.getByRole("rowheader")).toHaveCount(6);
  await expect(page.locator("table.figures")).toContainText("µs");
  await expect(page.getByRole("cell", { name: "0.0 µs", exact: true })).toHaveCount(0);
});

test("a sweep is the command's, and says how many times fewer", async ({ page }) => {
  await open(page, "compare", { algorithms: "bfs,astar:manhattan" });
  await page.getByLabel("Run them on").selectOption("sweep");
  await page.getByLabel("Boards at each distance").fill("2");
  await button(page, "Compare").click();
  await expect(page.getByText(/At distance 30, A\*, Manhattan expands \d+ times fewer states than BFS/)).toBeVisible();
  await expect(page.locator(".chart")).toHaveCount(2);
  const own = slide(["compare", "--sweep", "--count", "2", "-a", "bfs,astar:manhattan", "-f", "csv"]);
  expect(counts(await saved(page, /CSV/))).toEqual(counts(own));
  await expectSound(page);
});

test("so is a sweep to any goal", { tag: "@once" }, async ({ page }) => {
  const goal = "1 1 2/2 3 0";
  await open(page, "compare", { board: goal, goal, sweep: 2, algorithms: "bfs,astar:manhattan", run: 1 });
  await expect(page.getByText(/Manhattan expands [\d.]+ times fewer states than BFS/)).toBeVisible();
  await expect(button(page, "Cancel")).toBeHidden();
  const own = slide(["compare", "--sweep", "--count", "2", "-a", "bfs,astar:manhattan", "-g", goal, "-f", "csv"]);
  expect(counts(await saved(page, /CSV/))).toEqual(counts(own));
});

test("cancelling keeps the rows that were measured", async ({ page }) => {
  await open(page, "compare", { sweep: 100, algorithms: "bfs,iddfs", run: 1 });
  await expect(page.getByRole("rowheader").first()).toHaveText("2");
  await button(page, "Cancel").click();
  await expect(page.getByText("This is as far as it got.")).toBeVisible();
  expect(await saved(page, /CSV/)).toContain("\n2,bfs,");
});

test("a hopeless search stops at a limit", { tag: "@once" }, async ({ page }) => {
  await open(page, "compare", { board: scramble("10x10"), algorithms: "bfs", run: 1 });
  await expect(page.locator(".chart")).toBeVisible();
  await expect(page.getByRole("row", { name: /^BFS/ })).toContainText("stopped");
});
