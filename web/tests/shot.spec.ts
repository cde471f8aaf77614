// From a screenshot to the moves.

import { writeFileSync } from "node:fs";
import { alert, boardBox, button, drawn, expect, expectSound, FIFTEEN, headline, record, test } from "./harness.ts";

/** Runs in the page. Draws a game: with numbers, or with pieces of a picture whose first two are plain sky. */
function draw({ board, hasPieces, isWhole, tilt = 0 }) {
  const rows = board.split("/").map((row) => row.split(" "));
  const [side, margin] = [80, isWhole ? 0 : 120];
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = rows.length * side + 2 * margin;
  const pen = canvas.getContext("2d");
  const fill = (colour, ...box) => Object.assign(pen, { fillStyle: colour }).fillRect(...box);
  Object.assign(pen, { font: "bold 36px sans-serif", textAlign: "center", textBaseline: "middle" });
  fill("#dde", 0, 0, 1e3, 1e3);
  pen.translate(canvas.width / 2, canvas.width / 2);
  pen.rotate(tilt);
  pen.translate((-rows.length * side) / 2, (-rows.length * side) / 2);
  fill("#223", 0, 0, rows.length * side, rows.length * side);
  pen.fillText("Moves 12", 160, -40);
  for (const [cell, tile] of rows.flat().entries()) {
    const [x, y] = [(cell % rows.length) * side, Math.floor(cell / rows.length) * side];
    if (tile === "0") continue;
    if (!hasPieces) {
      fill("#fb6", x + 3, y + 3, side - 6, side - 6);
      Object.assign(pen, { fillStyle: "#210" }).fillText(tile, x + side / 2, y + side / 2);
    }
    for (let part = 0; hasPieces && part < 16; part++) {
      const colour =
        tile < 3 ? "#8bf" : `hsl(${(tile * tile * 47 + part * tile * 29) % 360} 70% ${30 + ((part * tile) % 5) * 10}%)`;
      fill(colour, x + (part % 4) * 20, y + (part >> 2) * 20, 20, 20);
    }
  }
  return canvas.toDataURL().split(",")[1];
}

const png = async (page, game) => Buffer.from(await page.evaluate(draw, game), "base64");
const choose = (page, label, buffer) =>
  page.getByLabel(label).setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
const seen = (page) => expect.poll(() => drawn(page, ".sighting .tray-view"));
const cellOf = (page, name, cell) => page.getByRole("group", { name }).locator(`[data-cell="${cell}"]`);

test("a screenshot is read as by the command, and the moves play on its tiles", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("");
  await expect(page.locator(".editor .tile")).toHaveCount(9);
  expect(fetched.join()).not.toContain("vision");

  const [buffer, file] = [await png(page, { board: FIFTEEN }), test.info().outputPath("shot.png")];
  await choose(page, "Read a screenshot", buffer);
  await expect(page.getByText("This is what was read.")).toBeVisible();
  await seen(page).toBe(FIFTEEN.replaceAll("/", " "));
  writeFileSync(file, buffer);
  expect(record(["solve", file]).board).toBe(FIFTEEN);
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("15 moves");
  await page.locator("#next").click();
  await page.reload();
  const tiles = page.locator("#tray .tile");
  await expect(tiles.first()).toHaveCSS("background-image", /^url\("data:image\/jpeg/);
  // Tile 1 was second in the top row.
  await expect(tiles.first()).toHaveCSS("background-position", /^33\.33\d*% 0%$/);
  await expectSound(page);

  await boardBox(page).fill("103425786");
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("3 moves");
  await expect(tiles.first()).toHaveCSS("background-image", "none");
});

for (const [type, Event, field] of [
  ["paste", "ClipboardEvent", "clipboardData"],
  ["drop", "DragEvent", "dataTransfer"],
]) {
  test(`a picture may come by a ${type}`, { tag: ["@once", "@chromium"] }, async ({ page }) => {
    await page.goto("#/solve?puzzle=cars&board=XX../....");
    await expect(page.locator(".layout")).toBeVisible();
    const bytes = [...(await png(page, { board: "8 6 7/2 5 4/3 0 1" }))];
    await page.evaluate(
      ([type, Event, field, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
        document.body.dispatchEvent(new window[Event](type, { [field]: data, bubbles: true, cancelable: true }));
      },
      [type, Event, field, bytes],
    );
    await expect(boardBox(page)).toHaveValue("8 6 7\n2 5 4\n3 0 1");
    await button(page, "Solve").click();
    await expect(headline(page)).toHaveText("31 moves");
  });
}

test("doubtful cells are marked, nothing is solved until they are checked, and a tap mends one", async ({ page }) => {
  await page.goto("#/solve?board=103425786&run=1");
  await choose(page, "Read a screenshot", await png(page, { board: FIFTEEN.replace("6", "8") }));
  await expect(page.locator(".doubtful")).toHaveCount(2);
  await button(page, "Solve").click();
  await expect(alert(page)).toContainText("First finish reading the picture");
  await expect(headline(page)).toHaveCount(0);
  await page.reload();
  await cellOf(page, "What was read", 9).click();
  await expectSound(page);
  await cellOf(page, "What it is", 5).click();
  await seen(page).toBe(FIFTEEN.replaceAll("/", " "));
  await expect(page.locator(".doubtful")).toHaveCount(0);
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("15 moves");
});

test("where no grid is found, its corners are dragged", async ({ page }) => {
  const tilt = 0.5;
  await page.goto("");
  await choose(page, "Read a screenshot", await png(page, { board: FIFTEEN, tilt }));
  await expect(alert(page)).toContainText("No board of numbered tiles was found");
  await page.locator(".corners").evaluate((it) => it.scrollIntoView({ block: "center" }));
  for (const [index, handle] of (await page.locator(".corners button").all()).entries()) {
    const [angle, far] = [tilt + ((2 * index - 3) * Math.PI) / 4, (Math.SQRT2 * 160) / 560];
    await handle.hover();
    // Hovering may scroll.
    const { x, y, width } = await page.locator(".corners img").boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width * (0.5 + far * Math.cos(angle)), y + width * (0.5 + far * Math.sin(angle)));
    await page.mouse.up();
  }
  await expectSound(page);
  await button(page, "Read within the corners").click();
  await expect(page.getByText("This is what was read.")).toBeVisible();
  await seen(page).toBe(FIFTEEN.replaceAll("/", " "));
});

test("pieces are matched to the finished picture, and like ones free the board of parity", async ({ page }) => {
  await page.goto("");
  await choose(page, "Read a screenshot", await png(page, { board: "2 1 3/4 0 5/7 8 6", hasPieces: true }));
  await choose(
    page,
    "Add the finished picture",
    await png(page, { board: "1 2 3/4 5 6/7 8 9", hasPieces: true, isWhole: true }),
  );
  await expect(boardBox(page)).toHaveValue("1 1 3\n4 0 5\n7 8 6");
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("2 moves");
  await expectSound(page);

  await choose(page, "Read a screenshot", await png(page, { board: FIFTEEN }));
  await expect(page.locator(".sighting .tile")).toHaveCount(16);
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("15 moves");
});

test("a file that is no picture is refused, and the board stays", async ({ page }) => {
  await page.goto("#/solve?board=103425786");
  await choose(page, "Read a screenshot", Buffer.from("words"));
  await expect(alert(page)).toContainText("This is no PNG, JPEG");
  await expect(boardBox(page)).toHaveValue("103425786");
});
