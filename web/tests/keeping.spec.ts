// Nothing that a person has entered, played or followed is lost.

import {
  boardBox,
  button,
  cell,
  choosePicture,
  copied,
  drawn,
  expect,
  expectSound,
  FIFTEEN,
  headline,
  menu,
  open,
  record,
  scramble,
  setSize,
  slideBy,
  tapIn,
  test,
  visit,
} from "./harness.ts";

const status = (page) => page.locator("#status");
const game = (page) => expect.poll(() => drawn(page, ".game"));
const entered = (page) => expect.poll(() => drawn(page, ".editor .tray-view"));

async function stepTo(page, move) {
  for (let step = 1; step <= move; step++) await page.locator("#next").click();
  await expect(page.locator("#slider")).toHaveValue(`${move}`);
}

test("the move that is being followed outlives a reload, a new wording and other screens", async ({ page }) => {
  await open(page, "solve", { board: FIFTEEN });
  await menu(page, "One move slides").selectOption("multi");
  await button(page, "Solve").click();
  await stepTo(page, 7);
  const inHand = await drawn(page, "#view");
  const detours = [
    () => menu(page, "Write moves as").selectOption("blank"),
    () => page.reload(),
    () => boardBox(page).fill(`# mine\n${FIFTEEN.replaceAll("/", "\n")} `),
    async () => {
      await menu(page, "Goal").selectOption("snail");
      await expect(headline(page)).toHaveCount(0);
      await menu(page, "Goal").selectOption("blank-last");
    },
    async () => {
      await visit(page, "Play");
      await button(page, "New game").click();
      await game(page).not.toBe(FIFTEEN.replaceAll("/", " "));
      await visit(page, "Solve");
    },
  ];
  for (const detour of detours) {
    await detour();
    await expect(page.locator("#key")).toContainText("the blank moves");
    await expect(page.locator("#slider")).toHaveValue("7");
    expect(await drawn(page, "#view")).toBe(inHand);
    await expect(menu(page, "One move slides")).toHaveValue("multi");
  }
});

test("an answer that is being followed stays, and the shorter one is offered", async ({ page, context }) => {
  const board = scramble("5x5", 2);
  const [first, best] = ["quick", "normal"].map((effort) => record(["solve", "--effort", effort], board).length);
  await open(page, "solve", { board, run: 1 });
  await expect(headline(page)).toHaveText(`${first} moves so far`);
  await stepTo(page, 2);
  await expect(page.locator(".offer")).toContainText(`shorter way from the start: ${best} moves`);
  await expect(status(page)).toContainText(`Move 2 of ${first}`);
  await expectSound(page);
  await page.reload();
  await expect(status(page)).toContainText(`Move 2 of ${first}`);

  const link = await copied(page, "Copy a link to this");
  await button(page, "Use the shorter one").click();
  await expect(status(page)).toContainText(`Move 0 of ${best}`);
  await page.goBack();
  await expect(status(page)).toContainText(`Move 2 of ${first}`);

  // One that was only read is replaced, and can be had back.
  await open(page, "solve", { board, run: 1 });
  await expect(headline(page)).toHaveText(`${best} moves`);
  await button(page, "Go back to it").click();
  await expect(headline(page)).toHaveText(`${first} moves`);

  await page.evaluate(() => localStorage.clear());
  const other = await context.newPage();
  await other.goto(link);
  await expect(status(other)).toContainText(`Move 2 of ${first}`);
});

test("a game outlives other screens, a new wording, a reload at once and its tab", async ({ page, context }) => {
  await open(page, "play", { board: FIFTEEN });
  await slideBy(page, "UURD");
  await page.reload();
  const played = "5 1 7 3 2 6 11 4 9 0 15 8 13 10 14 12";
  await game(page).toBe(played);

  await visit(page, "Solve");
  await boardBox(page).fill("103425786");
  await visit(page, "Play");
  await game(page).toBe(played);

  await page.getByText("Enter your own board").click();
  await boardBox(page).press("End");
  await boardBox(page).pressSequentially(" 7");
  await expect(page.locator(".game")).toHaveCount(0);
  await boardBox(page).press("Backspace");
  await game(page).toBe(played);
  await button(page, "Undo").click();
  await expect(page.locator(".score")).toHaveText("3 moves");

  const later = await context.newPage();
  await open(later, "play");
  await expect(later.locator(".score")).toHaveText("3 moves");
});

test("a board comes along to a screen that has no work of its own, and else is offered", async ({ page }) => {
  await open(page, "solve", { board: "103425786" });
  await visit(page, "Play");
  await game(page).toBe("1 0 3 4 2 5 7 8 6");
  await visit(page, "Solve");
  await boardBox(page).fill("123405786");
  await visit(page, "Play");
  await game(page).toBe("1 2 3 4 0 5 7 8 6");
  await slideBy(page, "U");
  await visit(page, "Solve");
  await boardBox(page).fill("123456708");
  await visit(page, "Play");
  await expect(page.locator(".score")).toHaveText("1 move");
  await expectSound(page);
  await button(page, "Use the board from Solve").click();
  await game(page).toBe("1 2 3 4 5 6 7 0 8");
  await page.goBack();
  await game(page).toBe("1 0 3 4 2 5 7 8 6");
});

test("a picture outlives a reload, until it is taken away", async ({ page }) => {
  await open(page, "play");
  await choosePicture(page, "mine.png");
  await page.getByLabel("Show numbers").uncheck();
  await page.reload();
  await expect(page.locator(".cut").first()).toHaveCSS("background-image", /^url\("blob:/);
  await expect(page.getByLabel("Show numbers")).not.toBeChecked();
  await expect.poll(() => page.locator(".chosen-picture img").evaluate((it) => it.naturalWidth)).toBeGreaterThan(0);
  await button(page, "No picture").click();
  await page.reload();
  await expect(page.getByText("Play on my own picture")).toBeVisible();
});

test("tiles that are tapped in outlive a touch, Stop and a reload", async ({ page }) => {
  await open(page, "solve");
  await setSize(page, 4, 4);
  await button(page, "Enter by tapping").click();
  await tapIn(page, FIFTEEN, 1, 8);
  const eight = "5 1 7 3 0 2 0 4 0 6 0 8 0 0 0 0";
  await cell(page, 5).click();
  await entered(page).toBe(eight.replace("2", "0"));
  await expect(page.getByText("Tap where 2 is.")).toBeVisible();
  await button(page, "Undo").click();
  await entered(page).toBe(eight);
  await button(page, "Stop").click();
  await button(page, "Go on tapping").click();
  await entered(page).toBe(eight);
  await page.reload();
  await entered(page).toBe(eight);
  await tapIn(page, FIFTEEN, 9);
  await entered(page).toBe(FIFTEEN.replaceAll("/", " "));
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("15 moves");
});

test("the user's own goal outlives the choice of another", async ({ page }) => {
  await open(page, "solve");
  await menu(page, "Goal").selectOption("own");
  await page.getByLabel("Type the goal").fill("1 2 3/? ? ?/? ? ?");
  for (const name of ["snail", "blank-first"]) await menu(page, "Goal").selectOption(name);
  await page.reload();
  await menu(page, "Goal").selectOption("own");
  await expect(page.getByLabel("Type the goal")).toHaveValue("1 2 3/? ? ?/? ? ?");
});

test("a link that is copied while Watch plays opens at that step", async ({ page, context }) => {
  await open(page, "watch", { board: "867254301" });
  await page.locator("#speed").selectOption("10");
  await page.locator("#play").click();
  const expanded = (page) => page.locator(".counts dd").first();
  await expect.poll(async () => Number(await expanded(page).textContent())).toBeGreaterThan(5);
  const link = await copied(page, "Copy a link to this");
  await expect(page.locator("#play")).toHaveText("Pause");
  const [, step] = /step=(\d+)/.exec(link);
  expect(Number(step)).toBeGreaterThan(5);
  const other = await context.newPage();
  await other.goto(link);
  await expect(expanded(other)).toHaveText(step);
  await expect(other.locator("#speed")).toHaveValue("10");
});

test("a comparison's figures outlive a reload and a change of mind", async ({ page }) => {
  await open(page, "compare", { run: 1 });
  await expect(page.locator(".chart")).toBeVisible();
  const figures = await page.locator("table.figures").textContent();
  await page.getByLabel("Uniform cost").check();
  await expect(page.locator(".chart")).toHaveCount(0);
  await page.getByLabel("Uniform cost").uncheck();
  await page.reload();
  await expect(page.locator("table.figures")).toHaveText(figures);
});

test("what version 1 stored opens, and what is damaged is passed over", { tag: "@once" }, async ({ page }) => {
  const store = (entries) =>
    page.evaluate((entries) => {
      sessionStorage.clear();
      for (const [name, json] of Object.entries(entries)) localStorage.setItem(`slide/1/${name}`, json);
    }, entries);
  await open(page, "solve");
  await store({
    "screen/play": '"#/play?board=023156478&moves=DDR&times=0x2.350&clock=900&dealt=any"',
    times: '[{"size":"3x3","kind":"any","milliseconds":61250}]',
  });
  await open(page, "play");
  await page.reload();
  await expect(page.locator(".score")).toHaveText("3 moves");
  await expect(page.locator(".records dd").first()).toHaveText("1:01.25");
  for (const count of ["2 moves", "0 moves"]) {
    await button(page, "Undo").click();
    await expect(page.locator(".score")).toHaveText(count);
  }

  for (const json of ["{", "null", "7", '{"url":3,"aspect":1}', "[null]", '[{"size":1}]']) {
    await store(Object.fromEntries(["screen/watch", "times", "picture", "numbers", "results"].map((it) => [it, json])));
    await page.reload();
    await expect(page.locator(".game:not(.pictured)")).toBeVisible();
    await visit(page, "Watch");
    await expect(page.locator(".node").first()).toBeVisible();
    await visit(page, "Play");
  }
});

test("with no storage, screens still keep their work, and the page says so", { tag: "@once" }, async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  await open(page, "play", { board: FIFTEEN });
  await slideBy(page, "UU");
  await visit(page, "Solve");
  await visit(page, "Play");
  await expect(page.locator(".score")).toHaveText("2 moves");
  await expect(page.getByText("storage is full or switched off")).toBeVisible();
});
