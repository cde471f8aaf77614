import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { slide } from "../scripts/programs.js";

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
export const record = (args, input) => JSON.parse(slide([...args, "--format", "json"], input));
export const scramble = (size, seed = 1, ...more) => slide(["scramble", "--size", size, "--seed", `${seed}`, ...more]);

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
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** What the button with that name copies. */
export async function copied(page: Page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, name).click();
  await expect(button(page, "Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}
