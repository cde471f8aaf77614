import { alert, button, drawn, expect, expectSound, open, scramble, test } from "./harness.ts";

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
  await page.keyboard.press("ControlOrMeta+z");
  await board(page).toBe("1 0 3 4 2 5 7 8 6");
  await tile(page, 4).click();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".score")).toHaveText("0 moves");

  await page.keyboard.press("ArrowRight");
  await board(page).toBe("0 1 3 4 2 5 7 8 6");
  await expect(page).toHaveURL(/moves=L$/);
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
  const buffer = await page.screenshot();
  const address = page.url();
  const choose = (name, buffer) => page.locator("[type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
  await choose("mine.png", buffer);
  await expect(tile(page, 1)).toHaveCSS("background-image", /^url\("blob:/);
  const corners = await page
    .locator(".piece")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundPosition));
  expect(new Set(corners).size).toBe(8);
  await expectSound(page);

  await choose("<b>notes.png", Buffer.from("no picture"));
  await expect(alert(page)).toContainText("“<b>notes.png” is not a picture");
  await expect(tile(page, 1)).toHaveCSS("background-image", /^url\("blob:/);
  await board(page).toBe("1 2 3 4 0 5 7 8 6");
  expect(page.url()).toBe(address);
  await button(page, "No picture").click();
  await expect(tile(page, 1)).toHaveCSS("background-image", "none");
});
