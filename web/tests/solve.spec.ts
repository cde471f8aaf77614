import {
  alert,
  boardBox,
  button,
  cell,
  copied,
  drawn,
  expect,
  expectSound,
  headline,
  open,
  record,
  scramble,
  setSize,
  slide,
  test,
} from "./harness.ts";

test("a newcomer presses Solve, and the replay ends on the goal", async ({ page }) => {
  await page.goto("");
  await expect(page.getByRole("img", { name: /The goal/ })).toBeVisible();
  await expect(button(page, "Solve")).toBeInViewport();
  await expectSound(page);
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("31 moves");
  await expect(headline(page)).toBeInViewport();
  expect(await drawn(page, "#view")).toBe("8 6 7 2 5 4 3 0 1");
  await page.keyboard.press("End");
  await expect(page.locator("#status")).toContainText("Solved!");
  expect(await drawn(page, "#view")).toBe("1 2 3 4 5 6 7 8 0");
  await expectSound(page);
});

test("tiles are swapped or tapped in, by pointer or by keys", async ({ page }) => {
  await open(page, "solve", { board: "123456780" });
  await cell(page, 8).click();
  await cell(page, 7).click();
  await expect(boardBox(page)).toHaveValue("1 2 3\n4 5 6\n7 0 8");
  for (const key of ["Enter", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(boardBox(page)).toHaveValue("1 2 3\n4 0 6\n7 5 8");

  await button(page, "Enter by tapping").click();
  // The second tap on cell 4 takes the slip back.
  for (const place of [0, 4, 4, 2, 5, 3]) await cell(page, place).click();
  await expect(page.getByText("Tap where 5 is.")).toBeVisible();
  await expectSound(page);
  for (const place of [4, 8, 6, 7]) await cell(page, place).click();
  await expect(boardBox(page)).toHaveValue("1 0 2\n4 5 3\n7 8 6");
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("3 moves");
});

test("a scramble has the size and the distance that were asked for", async ({ page }) => {
  await page.goto("");
  await expect(cell(page, 0)).toBeVisible();
  await setSize(page, 2, 5);
  await page.getByRole("combobox", { name: "Moves", exact: true }).selectOption("15");
  await button(page, "Scramble").click();
  await expect(boardBox(page)).toHaveValue(/^(\d ){4}\d\n(\d ){4}\d$/);
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("15 moves");

  await setSize(page, 500, 500);
  await button(page, "Scramble").click();
  await expect(alert(page)).toContainText("500x500 is too large for this page");
});

test("a goal is chosen or edited", async ({ page }) => {
  await open(page, "solve", { board: "283104765" });
  await page.getByRole("combobox", { name: "Goal" }).selectOption("snail");
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("4 moves");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("own");
  await expect(page.getByLabel("Type the goal")).toHaveValue("1 2 3\n8 0 4\n7 6 5");
  await cell(page, 4, "The goal").first().click();
  await cell(page, 3, "The goal").first().click();
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("3 moves");
  await setSize(page, 4, 3);
  await button(page, "Scramble").click();
  await expect(alert(page)).toContainText("Your own goal is no 4x3 board");
  await page.getByLabel("Type the goal").fill("1 2 3\n8 8 4\n7 6 5");
  await expect(page.locator("mark")).toHaveText("8");
  await expect(page.getByLabel("Type the goal")).toHaveAttribute("aria-invalid", "true");
  await expectSound(page);
});

test("an unsolvable board is explained and mended", async ({ page }) => {
  await open(page, "solve", { board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", run: 1 });
  await expect(headline(page)).toHaveText("This board cannot be solved");
  await expect(page.getByText("Its parity differs")).toBeVisible();
  await expect(button(page, "Use the goal “Blank first”")).toBeVisible();
  await expectSound(page);
  await button(page, "Swap 15 and 14, and solve").click();
  await expect(headline(page)).toHaveText("This board is solved already");
  await page.goBack();
  await expect(headline(page)).toHaveText("This board cannot be solved");
});

test("the swap mends any shape, and none is offered where none would", { tag: "@once" }, async ({ page }) => {
  const boards = ["2x2", "2x3", "3x3", "4x2", "3x4"].map((size, seed) => ({
    board: scramble(size, seed, "--unsolvable"),
  }));
  const others = [
    { board: "3 0 2 1/" },
    { board: "B A/C _", goal: "A B/C _" },
    { board: "start: 213456780\ngoal: 123456708" },
  ];
  for (const settings of [...boards, ...others]) {
    await open(page, "solve", { ...settings, run: 1 });
    await button(page, /^Swap/).click();
    await expect(page.locator("#verdict")).toContainText("Solved");
  }
  await expect(page.getByLabel("Type the goal")).toHaveValue("1 2 3\n4 5 6\n7 0 8");
  await open(page, "solve", { board: "2 3 1 0/", run: 1 });
  await expect(page.getByText("tiles cannot pass each other")).toBeVisible();
  await expect(button(page, /^Swap/)).toHaveCount(0);
});

test("a proof shows progress, can be cancelled, and keeps the answer so far", async ({ page }) => {
  await open(page, "solve", { board: scramble("6x6"), run: 1, effort: "quick" });
  await expect(page.locator("#verdict")).toContainText("at most");
  await button(page, "Prove the shortest").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("#verdict")).toContainText("at most");
  await page.locator("#next").click();
  await expect(page.locator("#status")).toContainText("Move 1 of");
  await expectSound(page);
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled. This is as far as it got.")).toBeVisible();
  await expect(page.locator("#status")).toContainText("Move 1 of");

  // The next worker starts with no network.
  await page.context().setOffline(true);
  await boardBox(page).fill("103425786");
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("3 moves");
});

const CASES = [
  { board: "867254301", notation: "blank" },
  { board: "867254301", goal: "1 2 3/? ? ?/? ? ?", metric: "multi", notation: "tile" },
  { board: "R A T E/Y O U R/M I N D/P L A _", goal: "R A T E/Y O U R/M I N D/P A L _", notation: "numbers" },
  { board: "0 3 1/0 4 2", goal: "1 2 3/4 0 0", notation: "blank" },
  { size: "2x6", notation: "numbers" },
  { size: "4x4", goal: "snail", notation: "blank" },
  { size: "4x4", metric: "multi", notation: "tile" },
  { size: "5x5", notation: "blank" },
  { size: "10x10", effort: "quick", notation: "blank" },
  { size: "3x70", effort: "quick", notation: "blank" },
  { size: "100x100", effort: "quick", notation: "blank" },
];
for (const { size, board: given, ...options } of CASES) {
  test(`the moves are the command's: ${size ?? given} ${Object.values(options)}`, { tag: "@once" }, async ({
    page,
  }) => {
    const board = given ?? scramble(size, 2, "--goal", options.goal ?? "blank-last");
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
    const { moves, length } = record(["solve", ...flags], board);
    await open(page, "solve", { board, run: 1, ...options });
    await expect(headline(page)).toHaveText(`${length.toLocaleString("en")} moves`);
    expect(await copied(page, "Copy the moves")).toBe(moves);
    expect(slide(["solve", ...flags], board)).toContain(await page.locator("#verdict").textContent());
    await page.keyboard.press("End");
    await expect(page.locator("#status")).toContainText("Solved!");
  });
}
