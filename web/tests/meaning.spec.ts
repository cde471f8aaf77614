// What a screen says is true, and is of what the user has entered.

import {
  alert,
  boardBox,
  button,
  cell,
  copied,
  download,
  drawn,
  expect,
  expectSound,
  FIFTEEN,
  headline,
  menu,
  open,
  record,
  saved,
  scramble,
  setSize,
  slide,
  tapIn,
  test,
  visit,
} from "./harness.ts";

/** The fault that is shown with the control of that name. */
const faultBy = (page, label) => page.locator(".field", { has: page.getByLabel(label) }).getByRole("alert");

test("a race is counted to its end at a speed that suits it, and has a winner", async ({ page }) => {
  await open(page, "watch", { board: "867254301" });
  await expect(page.locator("#speed")).toHaveValue("5000");
  await expect(page.locator(".winner")).toBeEmpty();
  const steps = slide(["trace", "-a", "bfs", "-f", "json", "--node-limit", "200000"], "867254301").split("\n");
  const { step, frontier, g } = JSON.parse(steps[15_000]);
  await page.locator("#slider").fill(`${step}`);
  await expect(page.locator(".counts").first().locator("dd")).toHaveText(
    [step, frontier, g].map((it) => it.toLocaleString("en")),
  );
  await page.locator("#speed").selectOption("20000");
  await page.locator("#play").click();
  await expect(page.locator(".winner")).toHaveText(
    "A*, Manhattan wins: it expanded 6,784 boards against 181,347, which is 27 times fewer.",
  );
  await expect(page.locator(".counts div:first-child dd")).toHaveText(["181,347", "6,784"]);
  await expect(page.locator(".story").last()).toContainText("A tie goes to the greater g");
  await expectSound(page);
});

test("a search that was stopped wins no race", { tag: "@once" }, async ({ page }) => {
  await open(page, "watch", { board: scramble("4x4"), second: "greedy" });
  await page.locator("#last").click();
  await expect(page.locator(".winner")).toContainText(/^greedy wins: .* BFS, breadth first had no solution after/);
  await menu(page, "Second search").selectOption("ucs");
  await page.locator("#last").click();
  await expect(page.locator(".winner")).toContainText("Neither search found a solution");
});

test("Solve, half-way through tapping in, says which tiles are still to place", async ({ page }) => {
  await open(page, "solve", { board: FIFTEEN, run: 1 });
  await expect(headline(page)).toHaveText("15 moves");
  await button(page, "Enter by tapping").click();
  await tapIn(page, FIFTEEN, 1, 11);
  await cell(page, 1).click();
  await button(page, "Solve").click();
  await expect(alert(page)).toHaveText("Still to place: 1, 12, 13, 14, 15.");
  await expect(alert(page)).toBeInViewport();
  await expect(headline(page)).toHaveCount(0);
  await expectSound(page);
});

test("the size in the fields is that of what is tapped in or swept", async ({ page }) => {
  await open(page, "solve");
  await setSize(page, 4, 4);
  await button(page, "Enter by tapping").click();
  await expect(page.locator(".editor .tile")).toHaveCount(16);

  await open(page, "compare", { algorithms: "bfs" });
  await setSize(page, 2, 4);
  await menu(page, "Run them on").selectOption({ label: "Many 2x4 boards, from easy to hard" });
  await page.getByLabel("Boards at each distance").fill("1");
  await page.getByLabel("Seed").fill("7");
  await button(page, "Compare").click();
  await expect(page.getByText("2x4, 1 board at each distance, seed 7.")).toBeVisible();
  await expect(button(page, "Cancel")).toBeHidden();
  const files = [await download(page, /CSV/), await download(page, /^States/), await download(page, /^Memory/)];
  expect(files[0].content).toContain(",2x4,1 2 3 4/5 6 7 0,single,7\n");
  expect(files[1].content).toMatch(/2x4, 1 board at each distance, seed 7.*Goal, blank-last: 1 2 3 4\/5 6 7 0/);
  for (const { name } of files) expect(name).toMatch(/^sweep-2x4-seed-7-/);
  expect(new Set(files.map(({ name }) => name)).size).toBe(3);
});

test("the preview, the table and the chart have one subject", async ({ page }) => {
  const boards = ["1 0 3/4 2 5/7 8 6", "4 1 3/7 2 6/0 5 8", "1 2 3/4 5 6/7 0 8"];
  await open(page, "compare", { board: boards.join("\n"), algorithms: "bfs", run: 1 });
  await expect(page.locator("figcaption")).toContainText("Means over 3 boards.");
  await expect(page.locator(".previews .still")).toHaveCount(3);
  const all = await download(page, /SVG/);
  for (const board of boards) expect(all.content).toContain(board);

  await page.getByText("Enter your own board").click();
  await page.getByLabel("The text holds 3 boards").selectOption({ label: "Use board 2" });
  await button(page, "Compare").click();
  await expect(page.locator("figcaption")).toContainText("For the board shown.");
  expect(await drawn(page, ".previews .tray-view")).toBe("4 1 3 7 2 6 0 5 8");
  await expect(page.locator("table.board").first()).toHaveText(/41372658$/);
  const { expanded } = record(["solve", "-a", "bfs"], boards[1]);
  await expect(page.getByRole("row", { name: /^BFS/ }).getByRole("cell").nth(2)).toHaveText(`${expanded}`);
  const one = await download(page, /SVG/);
  expect(boards.map((board) => one.content.includes(board))).toEqual([false, true, false]);
  expect(one.name).toMatch(/^comparison-3x3-4-1-3-7-2-6-0-5-8-/);
  expect((await saved(page, /CSV/)).trim().split("\n")).toHaveLength(2);
});

test("letters stay letters, and a word puzzle is asked for its goal", async ({ page }) => {
  await open(page, "solve", { board: "A B C/D E F/G _ H", run: 1 });
  await expect(page.locator("#moves button")).toHaveText(["H"]);
  expect(await drawn(page, "#view")).toBe("A B C D E F G 0 H");
  expect(await copied(page, "Copy the moves")).toBe("H");
  await visit(page, "Play");
  await button(page, "Hints").click();
  await expect(page.locator(".advice")).toContainText("Push H.");

  await open(page, "solve", { board: "R A T E/Y O U R/M I N D/P L _ A" });
  await expect(faultBy(page, "Type or paste")).toContainText("a word puzzle needs its goal");
  await button(page, "Type its goal").click();
  await expect(faultBy(page, "Type the goal")).toContainText("Type the tiles");
  await page.getByLabel("Type the goal").fill("R A T E/Y O U R/M I N D/P L A _");
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("1 move");
});

test("an unsolvable board first asks for the entry to be checked", async ({ page }) => {
  await open(page, "solve", { shape: "4x4" });
  await button(page, "Enter by tapping").click();
  await tapIn(page, FIFTEEN.replace("5 1", "1 5"));
  await button(page, "Solve").click();
  const answer = page.getByRole("region", { name: "The answer" });
  await expect(answer.locator(".primary")).toHaveText("Check my entry");
  await expect(answer.locator(".button").first()).toHaveText("Check my entry");
  await button(page, "Check my entry").click();
  await expect(cell(page, 0)).toBeInViewport();
  for (const place of [0, 1]) await cell(page, place).click();
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("15 moves");
});

test("a line that is one tile short is told which", async ({ page }) => {
  await open(page, "solve", { board: "5 1 7 3 9 2 11 4 13 6 15 8 0 10 14" });
  await expect(alert(page)).toContainText("for a 4x4 board tile 12 is missing");
  await expect(alert(page)).not.toContainText("1000");
  await expect(button(page, /^Read it as/)).toHaveCount(0);
});

test("the figures of a search that is stopped for memory agree", { tag: "@once" }, async ({ page }) => {
  await open(page, "compare", { board: scramble("4x4"), algorithms: "bfs", run: 1 });
  const note = await page.getByText(/^BFS, breadth first stopped at/).textContent();
  const [had, wanted, limit] = note.match(/\d+(?= MB)/g).map(Number);
  expect([had < limit, limit < wanted, 3 * had > limit]).toEqual([true, true, true]);
  await expect(page.getByRole("row", { name: /^BFS/ })).toContainText(`${had} MB`);
  await expect(page.getByText(`10 seconds and ${limit} MB`)).toBeVisible();
});

test("a shared link shows its puzzle, its goal and its answer at once", async ({ page, context }) => {
  const shown = [
    ["solve", { run: 1 }, [".headline", "#goal", "#view", "#play", "#moves button"]],
    ["watch", { step: 1e6 }, [".subject .still >> nth=0", ".subject .still >> nth=1", ".winner", ".counts"]],
    ["compare", { run: 1 }, ["table.board >> nth=0", "table.board >> nth=1", ".figures tbody th"]],
    ["play", {}, [".game", ".scoreboard .still"]],
  ];
  for (const [screen, settings, parts] of shown) {
    const fresh = await context.newPage();
    await open(fresh, screen, { board: FIFTEEN, ...settings });
    for (const part of parts) await expect(fresh.locator(part).first()).toBeInViewport({ ratio: 0.98 });
    await fresh.close();
  }
  await page.close();
});

test("a fault is shown by the box that caused it", async ({ page }) => {
  await open(page, "solve", { board: "103425786", goal: "1 2 3/4 5 6/7 8 0" });
  await expect(cell(page, 0)).toBeVisible();
  await page.getByLabel("Type the goal").fill("1 2/3 0");
  await expect(faultBy(page, "Type the goal")).toContainText("2x2");
  await expect(alert(page)).toHaveCount(1);
  await page.getByLabel("Type the goal").fill("1 2 3/4 5 6/7 8 0");
  await boardBox(page).fill("1 2/3 0");
  await expect(faultBy(page, "Type or paste")).toContainText("2x2");

  await open(page, "solve", { run: 1, metric: "double" });
  await expect(faultBy(page, "One move slides")).toContainText("double");
  await open(page, "solve", { run: 1, notation: "morse" });
  await expect(faultBy(page, "Write moves as")).toContainText("morse");
  await open(page, "watch", { second: "quantum" });
  await expect(faultBy(page, "Second search")).toContainText("The algorithms are");

  await open(page, "compare", { sweep: 2, seed: "x" });
  await button(page, "Compare").click();
  await expect(page.getByLabel("Seed")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("region", { name: "What to compare" }).getByText("The seed is a whole")).toBeInViewport();
});

test("Compare shows the states expanded whole on a phone", { tag: "@once" }, async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "compare", { board: scramble("4x4"), algorithms: "bfs,astar:linear-conflict", run: 1 });
  await expect(page.locator(".chart")).toBeVisible();
  const heading = page.getByRole("columnheader", { name: "expanded" });
  const column = await heading.evaluate((it) => it.cellIndex);
  await page.locator("table.figures").evaluate((it) => it.parentElement.scrollIntoView());
  for (const row of await page.locator("table.figures tr").all()) {
    await expect(row.locator("> *").nth(column)).toBeInViewport({ ratio: 0.99 });
  }
});

test("neither Back nor a reload starts a cancelled search again", async ({ page }) => {
  await open(page, "solve", { board: scramble("6x6"), run: 1, effort: "optimal", follow: "quick" });
  await expect(headline(page)).toContainText("so far");
  await button(page, "Cancel").click();
  await visit(page, "Play");
  await expect(page.locator(".game")).toBeVisible();
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(page.getByText("Cancelled. This is as far as it got.")).toBeVisible();
    await expect(headline(page)).toHaveText(/^\d+ moves$/);
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  }
  await button(page, "Start again").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
});
