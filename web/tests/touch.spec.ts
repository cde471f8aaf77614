// No tap is lost.

import { button, drawn, expect, open, setSize, slideBy, test } from "./harness.ts";

const BOARD = "5 3 14 6/8 10 7 15/1 12 0 13/4 9 2 11";
const STRIDES = { U: -4, D: 4, L: -1, R: 1 };
const score = (page) => page.locator(".score");

/** The middle of each cell. */
async function centres(page) {
  await open(page, "play", { board: BOARD });
  const { x, y, width } = await page.locator(".game .tray").boundingBox();
  return Array.from({ length: 16 }, (_, cell) => ({
    x: x + ((cell % 4) + 0.5) * (width / 4),
    y: y + (Math.floor(cell / 4) + 0.5) * (width / 4),
  }));
}

/** Sends real touch events, which only Chromium lets a test do. */
async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** Twenty legal moves by `seed`: the cell of the blank, that of the tile to push, and the board at the end. */
function walk(seed) {
  const tiles = BOARD.split(/[ /]/);
  let [blank, state] = [tiles.indexOf("0"), seed];
  const random = (count) => {
    state = (state * 48271) % 2147483647;
    return (state >> 4) % count;
  };
  const steps = Array.from({ length: 20 }, () => {
    const near = Object.values(STRIDES)
      .map((stride) => blank + stride)
      .filter((cell) => cell >= 0 && cell < 16 && (cell % 4 === blank % 4 || cell >> 2 === blank >> 2));
    const [to, from] = [blank, near[random(near.length)]];
    [tiles[to], tiles[from], blank] = [tiles[from], "0", from];
    return { from, to };
  });
  return { steps, end: tiles.join(" "), random };
}

const MIXES = [["tap"], ["swipe"], ["thumbs"], ["crossed"], ...Array(3).fill(["tap", "swipe", "thumbs", "crossed"])];
for (const [index, kinds] of MIXES.entries()) {
  test(`twenty touches 50 ms apart are twenty moves: ${kinds}, ${index}`, { tag: "@touch" }, async ({ page }) => {
    const [at, touch, { steps, end, random }] = [await centres(page), await touchscreen(page), walk(index + 1)];
    const sent = [];
    for (let move = 0; move < steps.length; move++) {
      const [{ from, to }, next] = steps.slice(move);
      const [kind, first] = [kinds[random(kinds.length)], { ...at[from], id: 0 }];
      sent.push(touch("touchStart", first));
      if (kind === "swipe") sent.push(touch("touchMove", { ...at[to], id: 0 }));
      if (next && (kind === "thumbs" || kind === "crossed")) {
        // The second thumb lands before the first has left, and either may leave first.
        const second = { ...at[next.from], id: 1 };
        await page.waitForTimeout(50);
        sent.push(touch("touchStart", first, second), touch("touchEnd", kind === "thumbs" ? first : second));
        move++;
      }
      sent.push(touch("touchEnd"));
      await page.waitForTimeout(50);
    }
    await Promise.all(sent);
    await expect(score(page)).toHaveText("20 moves");
    expect(await drawn(page, ".game")).toBe(end);
  });
}

test("a button takes a tap just after a swipe", { tag: "@touch" }, async ({ page }) => {
  const [at, touch] = [await centres(page), await touchscreen(page)];
  const { x, y } = await button(page, "Undo").boundingBox();
  await touch("touchStart", at[8]);
  for (const cell of [9, 10, 11]) await touch("touchMove", at[cell]);
  await touch("touchEnd");
  await expect(score(page)).toHaveText("2 moves");
  await touch("touchStart", { x: x + 10, y: y + 10 });
  await touch("touchEnd");
  await expect(score(page)).toHaveText("0 moves");
});

test("a click counts by its cell while tiles still slide, and a drag may end anywhere", async ({ page }) => {
  const at = await centres(page);
  await page.locator(".game .tray").evaluate((tray) => tray.style.setProperty("--slide", "60s"));
  for (const cell of [9, 10, 9, 5]) await page.mouse.click(at[cell].x, at[cell].y);
  await expect(score(page)).toHaveText("4 moves");
  await page.mouse.move(at[9].x, at[9].y);
  await page.mouse.down();
  await page.mouse.move(at[9].x, 2);
  await page.mouse.up();
  await expect(score(page)).toHaveText("5 moves");
  expect(await drawn(page, ".game")).toBe("5 3 14 6 8 10 7 15 1 0 12 13 4 9 2 11");
});

test("Undo takes back a whole tap, even after a reload", async ({ page }) => {
  const at = await centres(page);
  for (const cell of [8, 11]) await page.mouse.click(at[cell].x, at[cell].y);
  await expect(score(page)).toHaveText("5 moves");
  await page.reload();
  await button(page, "Undo").click();
  await expect(score(page)).toHaveText("2 moves");
});

test("after a game is started with Enter, the arrows move tiles", async ({ page }) => {
  await open(page, "play");
  await expect(page.locator(".game")).toBeVisible();
  await setSize(page, 4, 4);
  await page.keyboard.press("Enter");
  await expect(page.locator(".game .tile")).toHaveCount(16);
  await expect(page.locator(".game")).toBeInViewport({ ratio: 0.98 });
  await slideBy(page, "UD");
  await expect(score(page)).toHaveText(/^[12] moves?$/);
  await expect(page.getByLabel("Rows")).toHaveValue("4");
});
