// Every screen on the narrowest phone, with ordinary and with large text.

import { button, expect, FIFTEEN, open, test } from "./harness.ts";

const JAM = "BBBCCG/...F.G/XX.F../E..DDD/E...../E.....";
const SCREENS = [
  ["solve", { board: FIFTEEN, run: 1 }, "#moves"],
  ["solve", { board: "213456780", run: 1 }, ".result .primary"],
  ["solve", { board: FIFTEEN, tapping: "board", boardTaps: "4x4:1.5.3" }, ".filling"],
  ["solve", { board: "1 2 3/4 5 5/7 8 0", goal: "1 2 3/? ? ?/? ? ?" }, "mark"],
  ["watch", { board: "867254301", step: 1e6 }, ".winner:not(:empty)"],
  ["compare", { run: 1 }, ".chart"],
  ["compare", { run: 1, sweep: 1, shape: "2x3" }, ".chart"],
  ["solve", { board: JAM, puzzle: "cars", run: 1 }, "#moves"],
  ["play", { board: JAM, puzzle: "cars", hints: 1 }, ".hinted"],
  ["play", { board: FIFTEEN, hints: 1 }, "[data-badge]"],
  ["play", { board: "103425786", moves: "LRDRD", times: "0.200.3000.100.700" }, "#waste"],
];

/** Runs in the page. Finds the text that is printed over other text, or that spills out of its button. */
function clashes() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const apart = ".tray, .close-up, .scroll, .text, .spoken, #moves, option, noscript, svg, .main-action:has(:enabled)";
  const [lines, found] = [[], []];
  while (walker.nextNode()) {
    const { parentElement: holder, data } = walker.currentNode;
    if (!data.trim() || holder.closest(apart) || !holder.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) {
      const frame = holder.closest("button, nav a, .card, body").getBoundingClientRect();
      if (box.left < frame.left - 1 || box.right > frame.right + 1) found.push(data);
      for (const other of lines.filter((line) => line.holder !== holder)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        const gap = holder.matches("dd") ? -4 : 1;
        if (across > gap && down > Math.min(box.height, other.box.height) / 2) found.push(`${other.data} | ${data}`);
      }
      lines.push({ holder, box, data });
    }
  }
  return found;
}

for (const size of ["100%", "200%"]) {
  test(`no text is cut or printed over at 320 px and ${size}`, { tag: "@once" }, async ({ page, browserName }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    for (const [index, [screen, settings, ready]] of SCREENS.entries()) {
      await open(page, screen, settings);
      await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
      await expect(page.locator(ready).first()).toBeVisible();
      await expect(button(page, "Cancel")).toBeHidden();
      await page.evaluate(() => scrollTo(0, 0));
      // To look at. In Firefox, taking one needs a style that the page's policy forbids.
      const path = test.info().outputPath(`${index}-${screen}.png`);
      if (browserName === "chromium") await page.screenshot({ path, fullPage: true });
      expect.soft(await page.evaluate(clashes), `${index}`).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${index}`).toBeLessThanOrEqual(320);
    }
  });
}
