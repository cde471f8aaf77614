// What `slide trace` draws: its page in Chromium, and its graph in Graphviz.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inspect, PHONE, slide } from "./harness.js";

const records = (args) => slide(["trace", "--format", "json", ...args]).trim().split("\n").map((line) => JSON.parse(line));

async function goTo(page, step) {
  await page.fill("#number", String(step));
  await page.press("#number", "Enter");
}

/** The chosen box, in the words of a record. */
const chosen = (page) =>
  page.$eval(".node[aria-current]", (box) => ({
    tiles: [...box.querySelectorAll(".tiles span")].map((tile) => tile.textContent || "0").join(" "),
    text: [...box.childNodes].map((part) => part.textContent).join(" "),
  }));

async function assertShows(page, { step, board, g, h, f }) {
  const { tiles, text } = await chosen(page);
  assert.equal(tiles, board.replaceAll("/", " "));
  assert.ok(text.startsWith(`#${step} `) && text.includes(h === null ? `g=${g}` : `g=${g} h=${h} f=${f}`), text);
}

for (const algorithm of ["bfs", "dfs", "bidirectional", "iddfs", "astar", "astar:manhattan:1.5", "idastar"]) {
  const args = ["--algorithm", algorithm, "--node-limit", "400", "413726580"];
  test(`the tree of ${algorithm} agrees with its records`, () =>
    inspect(`tree-${algorithm.replaceAll(":", "-")}`, ["trace", ...args], {}, async (page) => {
      const steps = records(args);
      for (const share of [0, 0.3, 0.6, 1]) {
        const record = steps[Math.round(share * (steps.length - 1))];
        await goTo(page, record.step);
        await assertShows(page, record);
        assert.match(await page.textContent("#status"), new RegExp(`frontier holds ${record.frontier}\\.$`));
      }
    }));
}

test("a small tree is whole, marks its solution, and steps and plays", () =>
  inspect("tree-small", ["trace", "413726580"], {}, async (page) => {
    assert.equal(await page.locator(".node").count(), 18);
    assert.equal(await page.locator(".node.solution").count(), 9);
    await page.keyboard.press("ArrowRight");
    assert.match(await page.textContent("#status"), /^Step 2 of 9: move U from step 1, g=1 h=7 f=8/);
    await page.click(".node:has-text('goal')");
    assert.equal((await chosen(page)).tiles, "1 2 3 4 5 6 7 8 0");
    await goTo(page, 7);
    await page.click("#play");
    await page.waitForSelector("#status:has-text('Step 9 of 9')");
  }));

test("a tree of 10,000 steps draws only the boards nearby, and fits a phone", () => {
  const args = ["--algorithm", "bfs", "867254301"];
  return inspect("tree-large", ["trace", ...args], { ...PHONE, colorScheme: "dark" }, async (page) => {
    const steps = records(args);
    await page.tap("#last");
    await assertShows(page, steps[9999]);
    await page.tap("#overview");
    await assertShows(page, steps[Number(await page.inputValue("#number")) - 1]);
    assert.notEqual(await page.inputValue("#number"), "10000");
    assert.ok((await page.locator(".node").count()) < 100);
  });
});

test("a tree takes no markup from the input, and an empty one says why", async () => {
  const label = "</script><img src=x onerror=alert> title";
  const isText = async (page) => assert.equal(await page.locator("img").count(), 0);
  await inspect("tree-label", ["trace"], {}, isText, JSON.stringify({ name: label, board: "1 2 3/4 0 5" }));
  await inspect("tree-empty", ["trace", "123456870"], {}, async (page) => assert.match(await page.textContent("main"), /Unsolvable/));
});

test("Graphviz draws a box for each step, and one for the end", () => {
  for (const [options, ends] of [
    ["--algorithm astar 413726580", 1],
    ["--algorithm bidirectional --notation numbers 413726580", 1],
    ["--algorithm bfs --node-limit 1100 867254301", 0],
  ]) {
    const args = options.split(" ");
    const input = slide(["trace", "--format", "dot", ...args]);
    const drawing = execFileSync("dot", ["-Tplain"], { input, encoding: "utf8" });
    assert.equal(drawing.match(/^node /gm).length, records(args).length + ends);
  }
});
