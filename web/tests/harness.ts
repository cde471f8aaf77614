import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { downloadsPath, slide } from "../scripts/programs.js";

export { expect, slide };

/** Every test also fails on an error in the page, or on a request for anything but the site's own files. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("dialog", (dialog) => problems.push(dialog.message()));
    page.on("request", (request) => {
      const isOwn = [baseURL, "blob:", "data:", "file:"].some((start) => request.url().startsWith(start));
      if (!isOwn || request.method() !== "GET") problems.push(request.url());
    });
    await use(page);
    expect(problems).toEqual([]);
  },
});

export const open = (page: Page, screen, settings = {}) => page.goto(`#/${screen}?${new URLSearchParams(settings)}`);
export const button = (page: Page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const boardBox = (page: Page) => page.getByLabel("Type or paste a board");
export const alert = (page: Page) => page.locator("[role=alert]:not(:empty)");
export const headline = (page: Page) => page.locator(".headline");
export const visit = (page: Page, name) => page.getByRole("navigation").getByRole("link", { name }).click();
export const menu = (page: Page, name) => page.getByRole("combobox", { name, exact: true });
export const cell = (page: Page, number, label = "The board") =>
  page.locator(".editor").getByRole("group", { name: label }).locator(`[data-cell="${number}"]`);
export const record = (args, input) => JSON.parse(slide([...args, "--format", "json"], input));
export const scramble = (size, seed = 1, ...more) => slide(["scramble", "--size", size, "--seed", `${seed}`, ...more]);

/** A 4x4 that is 15 moves from the goal. */
export const FIFTEEN = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12";

/** Taps the tiles of `board` from `first` to `last` into the editor. */
export async function tapIn(page: Page, board, first = 1, last = Infinity) {
  const tiles = board.split(/[ /]/);
  for (let tile = first; tile < tiles.length && tile <= last; tile++)
    await cell(page, tiles.indexOf(`${tile}`)).click();
}

export async function setSize(page: Page, rows, columns) {
  for (const [name, side] of Object.entries({ Columns: columns, Rows: rows })) {
    await page.getByLabel(name).press("ControlOrMeta+a");
    await page.keyboard.type(`${side}`);
  }
}

/** Presses the arrows that send the blank those ways. */
export async function slideBy(page: Page, moves) {
  const keys = { U: "ArrowDown", D: "ArrowUp", L: "ArrowRight", R: "ArrowLeft" };
  await expect(page.locator(".game")).toBeVisible();
  for (const move of moves) await page.keyboard.press(keys[move]);
}

/** Runs in the page. */
function gradient() {
  const pen = document.createElement("canvas").getContext("2d");
  pen.fillStyle = pen.createConicGradient(0, 150, 75);
  for (const [stop, colour] of ["red", "gold", "teal"].entries()) pen.fillStyle.addColorStop(stop / 2, colour);
  pen.fillRect(0, 0, 300, 150);
  return pen.canvas.toDataURL().split(",")[1];
}

export async function choosePicture(page: Page, name, given?) {
  const buffer = given ?? Buffer.from(await page.evaluate(gradient), "base64");
  await page.locator(".picker [type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
}

/** In light and in dark, axe finds nothing and the page does not scroll sideways. */
export async function expectSound(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** The tiles of a tray by where they are drawn, such as `1 2 3 4 5 6 7 8 0`. */
export function drawn(page: Page, tray) {
  return page
    .locator(tray)
    .first()
    .evaluate((element) => {
      const [columns, rows] = ["--columns", "--rows"].map((name) =>
        Number(getComputedStyle(element).getPropertyValue(name)),
      );
      const cells = Array(columns * rows).fill("0");
      for (const tile of element.querySelectorAll<HTMLElement>(".tile")) {
        const [column, row] = tile.style.transform.match(/\d+/g).map((percent) => Number(percent) / 100);
        cells[row * columns + column] = tile.textContent || "0";
      }
      return cells.join(" ");
    });
}

/** What the button with that name saves. */
export async function saved(page: Page, name) {
  return (await download(page, name)).content;
}

export async function download(page: Page, name) {
  if (test.info().project.name === "firefox") {
    rmSync(downloadsPath, { recursive: true, force: true });
    mkdirSync(downloadsPath);
    await button(page, name).click();
    const isWhole = (file) => !file.endsWith(".part") && statSync(join(downloadsPath, file)).size > 0;
    await expect.poll(() => readdirSync(downloadsPath).map(isWhole)).toEqual([true]);
    const [file] = readdirSync(downloadsPath);
    return { name: file, content: readFileSync(join(downloadsPath, file), "utf8") };
  }
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path(), "utf8") };
}

/** What the button with that name copies. */
export async function copied(page: Page, name) {
  // Only Chromium lets a test read the clipboard, so it listens to what is written.
  await page.evaluate(() => {
    const write = Clipboard.prototype.writeText.bind(navigator.clipboard);
    navigator.clipboard.writeText = (text) =>
      write(text).then(() => Object.assign(window, { copied: text }) && undefined);
  });
  await expect(button(page, "Copied")).toHaveCount(0);
  await button(page, name).click();
  await expect(button(page, "Copied")).toBeVisible();
  return page.evaluate(() => window.copied);
}
