import {
  alert,
  button,
  choosePicture,
  drawn,
  expect,
  expectSound,
  menu,
  open,
  record,
  scramble,
  slideBy,
  test,
  visit,
} from "./harness.ts";

const tile = (page, face) => page.locator(".game").getByRole("button", { name: new RegExp(`^${face},`) });
const board = (page) => expect.poll(() => drawn(page, ".game"));

test("tiles slide by pointer, swipe and keys, and the solve is reviewed", async ({ page, hasTouch }) => {
  await open(page, "play", { board: "103425786" });
  await expect(tile(page, 2)).toBeInViewport();
  await expectSound(page);
  await (hasTouch ? tile(page, 8).tap() : tile(page, 8).click());
  await board(page).toBe("1 2 3 4 8 5 7 0 6");
  await expect(page.getByRole("status").first()).toContainText("8 went up.");
  await button(page, "Undo").click();
  await board(page).toBe("1 0 3 4 2 5 7 8 6");
  await page.keyboard.press("ArrowUp");
  await board(page).toBe("1 2 3 4 0 5 7 8 6");
  await page.keyboard.press("ControlOrMeta+z");
  await board(page).toBe("1 0 3 4 2 5 7 8 6");
  await tile(page, 4).click();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".score")).toHaveText("0 moves");

  await page.keyboard.press("ArrowRight");
  await board(page).toBe("0 1 3 4 2 5 7 8 6");
  await expect(page).toHaveURL(/moves=L(&|$)/);
  await page.reload();
  await board(page).toBe("0 1 3 4 2 5 7 8 6");
  const { x, y } = await tile(page, 1).boundingBox();
  const [from, to] = [
    { x: x + 70, y: y + 30 },
    { x: x + 10, y: y + 30 },
  ];
  if (hasTouch) {
    const session = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", to], ["touchEnd"]] as const) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
  await board(page).toBe("1 0 3 4 2 5 7 8 6");
  await tile(page, 2).press("Enter");
  for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(".score")).toHaveText("Solved in 5 moves!");
  await expect(page.locator("#verdict")).toContainText("The solve has 5 moves, 2 more than the shortest");
  await expect(page.locator("#moves .wasted")).toHaveText(["1"]);
  await expectSound(page);

  await button(page, "Restart").click();
  await board(page).toBe("1 0 3 4 2 5 7 8 6");
  await page.goBack();
  await expect(page.locator(".score")).toHaveText("Solved in 5 moves!");
});

for (const [size, ...distance] of [["3x3"], ["5x5", "--distance", "16"]]) {
  test(`hints recover after a slip, and lead to the goal on ${size}`, async ({ page }) => {
    await open(page, "play", { board: scramble(size, 1, ...distance) });
    await button(page, "Hints").click();
    const advice = page.locator(".advice");
    await expect(advice).toContainText(/^Push \d+, then \d+, then \d+, then \d+\./);
    await expectSound(page);
    const left = async () =>
      Number(/(\d+) moves? to the goal/.exec(await advice.filter({ hasText: "Push" }).textContent())[1]);
    const before = await left();
    await page.locator('.game [tabindex="0"]:not(.moved)').first().click();
    await expect(page.locator(".score")).toHaveText("1 move");
    const after = await left();
    expect(Math.abs(after - before)).toBe(1);
    for (let due = after; due > 0; due--) {
      await expect(advice).toContainText(`is ${due} move`);
      await page.locator('.game [data-badge^="1"]').press("Enter");
    }
    await expect(page.locator(".score")).toHaveText(`Solved in ${after + 1} moves!`);
  });
}

test("a picture is cut into tiles, and a file that is none is refused", async ({ page }) => {
  await open(page, "play", { board: "103425786", moves: "D" });
  const address = page.url();
  await choosePicture(page, "mine.png");
  await expect(tile(page, 1)).toHaveCSS("background-image", /^url\("blob:/);
  const corners = await page
    .locator(".cut")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundPosition));
  expect(new Set(corners).size).toBe(8);
  await expectSound(page);

  await choosePicture(page, "<b>notes.png", Buffer.from("no picture"));
  await expect(alert(page)).toContainText("“<b>notes.png” is not a picture");
  await expect(tile(page, 1)).toHaveCSS("background-image", /^url\("blob:/);
  await board(page).toBe("1 2 3 4 0 5 7 8 6");
  expect(page.url()).toBe(address);
  await button(page, "No picture").click();
  await expect(tile(page, 1)).toHaveCSS("background-image", "none");
});

test("a solved picture is shown whole", async ({ page }) => {
  await open(page, "play", { board: "123456708" });
  await choosePicture(page, "mine.png");
  await expect(page.locator(".cut")).toHaveCount(8);
  await slideBy(page, "R");
  await expect(tile(page, "Blank")).toHaveCSS("background-image", /^url\("blob:/);
  const corners = await page
    .locator(".cut")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundPosition));
  expect(new Set(corners).size).toBe(9);
});

/** Gives the page a clock that moves only when the returned function says so. */
async function ownTime(page) {
  await page.addInitScript(() => Object.assign(performance, { passed: 0, now: () => performance.passed }));
  return (milliseconds) => page.evaluate((more) => (performance.passed += more), milliseconds);
}
const figure = (holder, name) => holder.locator(".counts div", { hasText: new RegExp(`^${name}[\\d–]`) }).locator("dd");

test("the clock runs from the first move to the last, while the board is in sight", async ({ page }) => {
  const pass = await ownTime(page);
  await open(page, "play", { board: "103425786" });
  const time = page.getByRole("timer");
  await expect(time).toHaveText("0.0");
  await pass(9000);
  await slideBy(page, "D");
  await pass(1500);
  await expect(time).toHaveText("1.5");
  await visit(page, "Watch");
  await pass(60_000);
  await visit(page, "Play");
  await expect(time).toHaveText("1.5");
  await pass(500);
  await page.reload();
  await expect(time).toHaveText("2.0");
  await button(page, "Undo").click();
  await pass(250);
  await slideBy(page, "DR");
  await pass(150);
  await slideBy(page, "D");
  await pass(5000);
  await expect(time).toHaveText("2.40");
  await expect(figure(page, "Moves a second")).toHaveText("1.25");
  await button(page, "Restart").click();
  await pass(5000);
  await expect(time).toHaveText("0.0");
});

test("each size has its best time and its averages of five", async ({ page }) => {
  const pass = await ownTime(page);
  await open(page, "play");
  await menu(page, "Moves").selectOption("5");
  async function solveIn(milliseconds) {
    const { moves } = record(["solve", "--size", "3x3"], await drawn(page, ".game"));
    await slideBy(page, moves[0]);
    await pass(milliseconds);
    await slideBy(page, moves.slice(1));
    await expect(page.locator(".score")).toContainText("Solved in");
  }
  async function deal() {
    await button(page, "New game").click();
    await expect(page.locator(".game:not(.solved)")).toBeFocused();
  }
  for (const milliseconds of [4000, 9000, 2000, 5000, 6300, 8000]) {
    await deal();
    await solveIn(milliseconds);
  }
  await button(page, "Restart").click();
  await board(page).not.toBe("1 2 3 4 5 6 7 8 0");
  await solveIn(500);

  await page.reload();
  const group = (name) => page.locator(".records > div", { hasText: name }).locator("dd");
  await expect(group("3x3, 5 moves from the goal")).toHaveText(["2.00", "6.43", "5.10"]);
  await expect(group("3x3, practice")).toHaveText(["0.50", "–", "–"]);
  await expectSound(page);
  await button(page, "Forget these times").click();
  await expect(page.locator(".records dd")).toHaveCount(0);
  await button(page, "Bring the old times back").click();
  await expect(page.locator(".records dd")).toHaveCount(6);
});

test("the count, the hints and the review follow the metric", async ({ page }) => {
  await open(page, "play", { board: "023156478" });
  await button(page, "Hints").click();
  await expect(page.locator(".advice")).toHaveText(/^Push 1, then 4, then 7, then 8. This way it is 4 moves/);
  await slideBy(page, "DD");
  await expect(page.locator(".score")).toHaveText("2 moves");
  await menu(page, "One move slides").selectOption("multi");
  await expect(page.locator(".score")).toHaveText("1 move");
  await expect(page.locator(".advice")).toHaveText(/^Push 8. This way it is 1 move /);
  await slideBy(page, "RR");
  await expect(page.locator(".score")).toHaveText("Solved in 2 moves!");
  await expect(page.locator("#verdict")).toContainText("2 multi-tile moves, which is proven shortest");
});

test("the review says where the time went", async ({ page }) => {
  const pass = await ownTime(page);
  await open(page, "play", { board: "103425786" });
  for (const [move, after] of Object.entries({ L: 200, R: 3000, D: 100 })) {
    await slideBy(page, move);
    await pass(after);
  }
  await slideBy(page, "R");
  await pass(700);
  await slideBy(page, "D");
  await expect(page.locator(".splits li")).toHaveText(["Row 1: 3.20 s, 3 moves", "Rows 2 and 3: 0.80 s, 2 moves"]);
  await expect(page.locator(".timing button")).toHaveText([
    "3.00 s before move 3",
    "0.70 s before move 5",
    "0.20 s before move 2",
  ]);
  await page.locator(".timing button").first().click();
  await expect(page.locator("#status")).toContainText("Move 2 of 5");
  await expectSound(page);
});

test("a move off the hints is told when it cost nothing", async ({ page }) => {
  // Half-way round a 2x2, both ways are as short.
  await open(page, "play", { board: "0 3/2 1", hints: 1 });
  const advice = page.locator(".advice");
  await expect(advice).toContainText("Push 2");
  await slideBy(page, "R");
  await expect(advice).toHaveText(/5 moves to the goal. Your own move cost nothing/);
  await slideBy(page, "L");
  await expect(advice).toHaveText(/6 moves to the goal.$/);
  await button(page, "Undo").click();
  await slideBy(page, "DLURD");
  await expect(page.locator(".free")).toContainText("Move 1 left the hints and cost nothing");
});

test("on a large board the hints cover no number, and are kept in view", async ({ page }) => {
  await open(page, "play", { board: scramble("20x20"), hints: 1 });
  await expect(page.locator(".advice")).toContainText("Push");
  await expect(page.locator(".game .later").first()).toBeVisible();
  await expect(page.locator("[data-badge]")).toHaveCount(0);
  await expect(page.locator(".game .moved")).toBeInViewport({ ratio: 0.9 });
});
