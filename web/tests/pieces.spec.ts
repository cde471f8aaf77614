// Klotski, Rush Hour and walls.

import {
  alert,
  boardBox,
  button,
  copied,
  expect,
  expectSound,
  headline,
  menu,
  open,
  record,
  saved,
  setSize,
  slide,
  slideBy,
  test,
  visit,
} from "./harness.ts";

const HUARONG = "HAAI/HAAI/JBBK/JNOK/P..Q";
const JAM = "BBBCCG/...F.G/XX.F../E..DDD/E...../E.....";
const score = (page) => page.locator(".score");
const lines = (layout) => layout.replaceAll("/", "\n");

/** The layout by where its pieces are drawn, once they have stopped. */
function drawnLayout(page, view) {
  const read = (element) => {
    const tray = element.querySelector(".tray").getBoundingClientRect();
    const columns = Number(getComputedStyle(element).getPropertyValue("--columns"));
    const side = tray.width / columns;
    const face = (row, column) => {
      const [x, y] = [tray.x + (column + 0.5) * side, tray.y + (row + 0.5) * side];
      const covers = (box) => box.left < x && x < box.right && box.top < y && y < box.bottom;
      const bars = [...element.querySelectorAll(".piece:not(.place) > *")];
      const piece = bars.find((bar) => covers(bar.getBoundingClientRect()))?.parentElement;
      return piece ? piece.textContent || "#" : ".";
    };
    const line = (_, row) => Array.from({ length: columns }, (_, column) => face(row, column)).join("");
    return Array.from({ length: Math.round(tray.height / side) }, line).join("/");
  };
  return expect.poll(() => page.locator(view).first().evaluate(read));
}

/** Drags through `spots`, each an element or a row and a column of the tray: by a real touch on a phone. */
async function dragThrough(page, view, ...spots) {
  const tray = page.locator(`${view} > .tray`).first();
  await tray.evaluate((it) => it.closest(".editor, .game").scrollIntoView({ block: "center" }));
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  const { x, y, width } = await tray.boundingBox();
  const side = width / (await tray.evaluate((it) => Number(getComputedStyle(it).getPropertyValue("--columns"))));
  const points = [];
  for (const spot of spots) {
    const box = Array.isArray(spot) ? undefined : await spot.boundingBox();
    points.push(
      box
        ? { x: box.x + box.width / 2, y: box.y + box.height / 2 }
        : { x: x + (spot[1] + 0.5) * side, y: y + (spot[0] + 0.5) * side },
    );
  }
  if (test.info().project.use.hasTouch) {
    const session = await page.context().newCDPSession(page);
    for (const [index, point] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
      // Moves within one frame would be merged.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    return session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  for (const [index, point] of points.entries()) {
    await page.mouse.move(point.x, point.y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a classic is picked, solved, and followed a move at a time", async ({ page, context }) => {
  await page.goto("");
  await menu(page, "Puzzle").selectOption("blocks");
  await expect(menu(page, "Classic")).toHaveValue("Huarong Pass");
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("81 moves");
  for (let move = 0; move < 10; move++) await page.locator("#next").click();
  await expect(page.locator("#status")).toHaveText("Move 10 of 81: piece O up, right");
  await drawnLayout(page, "#view").toBe("HAAI/HAAI/BB.O/PJ.K/NJQK");
  await expectSound(page);
  expect(await copied(page, "Copy the moves")).toBe(record(["solve", "--puzzle", "blocks"], HUARONG).moves);

  const other = await context.newPage();
  await other.goto(await copied(page, "Copy a link to this"));
  await drawnLayout(other, "#view").toBe("HAAI/HAAI/BB.O/PJ.K/NJQK");
  await other.close();
  await menu(page, "Puzzle").selectOption("tiles");
  await expect(boardBox(page)).toHaveValue(/^8 6 7/);
  await menu(page, "Puzzle").selectOption("blocks");
  await expect(page.locator("#status")).toContainText("Move 10 of 81");
});

test("the classics take their known numbers of moves", { tag: "@once" }, async ({ page }) => {
  const known = {
    blocks: { "Calm Command": 70, "Three Routes": 72, "Dad's Puzzler": 59, "Huarong Pass": 81 },
    cars: { "The hardest with no walls": 51, "A first jam": 5 },
  };
  await page.goto("");
  for (const [kind, classics] of Object.entries(known)) {
    await menu(page, "Puzzle").selectOption(kind);
    for (const [name, moves] of Object.entries(classics)) {
      await menu(page, "Classic").selectOption(name);
      await button(page, "Solve").click();
      await expect(headline(page)).toHaveText(`${moves} moves`);
    }
  }
  await menu(page, "One move slides").selectOption("single");
  await button(page, "Solve").click();
  const { length } = record(["solve", "--puzzle", "cars", "--metric", "single"], JAM);
  await expect(headline(page)).toHaveText(`${length} moves`);
});

test("a jam is laid out by dragging", async ({ page }) => {
  const view = ".layout > .tray-view";
  await open(page, "solve", { puzzle: "cars", board: JAM });
  await button(page, "Start an empty 6x6").click();
  await expect(alert(page)).toContainText("no red car");
  await dragThrough(page, view, button(page, "Add the red car"), [2, 0]);
  await dragThrough(page, view, button(page, "Add an upright truck"), [1, 3]);
  await dragThrough(page, view, button(page, "Add a car across"), [4, 3]);
  await button(page, "Add a wall").click();
  await expect(boardBox(page)).toHaveValue(lines("#..B../...B../XX.B../....../...CC./......"));

  // It jumps what is between, but does not land on another.
  await dragThrough(page, view, [4, 4], [0, 5], [2, 4]);
  await dragThrough(page, view, [0, 0], [0, 1], [-1, 1]);
  await expect(boardBox(page)).toHaveValue(lines("...BCC/...B../XX.B../....../....../......"));
  await page.getByRole("button", { name: /^C, row/ }).press("ArrowLeft");
  await drawnLayout(page, view).toBe(".CCB../...B../XX.B../....../....../......");
  await expectSound(page);
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("2 moves");
});

test("a goal is laid out too", async ({ page }) => {
  await open(page, "solve", { puzzle: "blocks", board: "RR./R.B/..B" });
  await expect(alert(page)).toContainText("needs a goal");
  await menu(page, "Goal").selectOption("own");
  await dragThrough(page, '[aria-label="The goal"]', button(page, "Add piece B"), [0, 2]);
  await expect(page.getByLabel("Type the goal")).toHaveValue("??B\n??B\n???");
  await button(page, "Solve").click();
  await expect(headline(page)).toHaveText("1 move");
});

test("a pasted layout is asked what its pieces are, and one with no way out says so", async ({ page }) => {
  await open(page, "solve", { board: HUARONG });
  await button(page, "They are Klotski blocks").click();
  await expect(menu(page, "Puzzle")).toHaveValue("blocks");

  const stuck = { puzzle: "cars", board: "..B./XXB./..B." };
  await open(page, "solve", { ...stuck, run: 1 });
  await expect(headline(page)).toHaveText("This board cannot be solved");
  await open(page, "watch", { ...stuck, step: 100 });
  await expect(page.getByText(/no solution to find|cannot be solved/)).toBeVisible();
  await open(page, "play", { ...stuck, hints: 1 });
  await expect(alert(page)).toContainText(/unsolvable|cannot be solved/);
});

test("cars are dragged along their lanes to the exit, and the solve is reviewed", async ({ page }) => {
  await open(page, "play", { puzzle: "cars", board: JAM });
  await dragThrough(page, ".game", [2, 0], [1, 0]);
  await dragThrough(page, ".game", [2, 0], [2, 5]);
  await drawnLayout(page, ".game").toBe("BBBCCG/...F.G/.XXF../E..DDD/E...../E.....");
  await expect(score(page)).toHaveText("1 move");
  await expectSound(page);
  await dragThrough(page, ".game", [3, 5], [3, 4]);
  await dragThrough(page, ".game", [3, 4], [3, 3]);
  await expect(score(page)).toHaveText("2 moves");
  await page.reload();
  await button(page, "Undo").click();
  await drawnLayout(page, ".game").toBe("BBBCCG/...F.G/.XXF../E.DDD./E...../E.....");
  await page.getByRole("button", { name: /^D, row/ }).press("ArrowLeft");
  await dragThrough(page, ".game", [0, 5], [4, 5]);
  await dragThrough(page, ".game", [0, 3]);
  await dragThrough(page, ".game", [1, 3]);
  await dragThrough(page, ".game", [2, 1], [2, 5]);
  await expect(score(page)).toHaveText("Solved in 6 moves!");
  await expect(page.locator("#verdict")).toContainText("1 more than the shortest");
  await expect(page.locator("#moves .wasted:visible")).toHaveText(["X:R"]);
  await expect(page.locator(".records")).toContainText("6x6 cars, practice");
  await expectSound(page);
});

test("a block is dragged round a corner, and each metric counts that its own way", async ({ page }) => {
  await open(page, "play", { puzzle: "klotski", board: HUARONG });
  await dragThrough(page, ".game", [3, 1], [4, 1], [4, 2]);
  await drawnLayout(page, ".game").toBe("HAAI/HAAI/JBBK/J.OK/P.NQ");
  await dragThrough(page, ".game", [4, 0], [4, 1]);
  await dragThrough(page, ".game", [4, 1], [4, 0]);
  for (const [metric, moves] of Object.entries({ straight: "4 moves", single: "4 moves", piece: "1 move" })) {
    await menu(page, "One move slides").selectOption(metric);
    await expect(score(page)).toHaveText(moves);
  }
});

for (const [kind, metric] of [
  ["cars", "piece"],
  ["blocks", "piece"],
  ["blocks", "single"],
]) {
  test(`hints lead a new puzzle to its goal, after a slip too: ${kind}, ${metric}`, async ({ page }) => {
    await open(page, "play");
    await menu(page, "Puzzle").selectOption(kind);
    await menu(page, "One move slides").selectOption(metric);
    await button(page, "New game").click();
    await expect(menu(page, "Classic")).toHaveValue("");
    await button(page, "Hints").click();
    const [advice, distance] = [page.locator(".advice"), Number(await menu(page, "Moves").inputValue())];
    async function follow(left) {
      await expect(advice).toContainText(`it is ${left} move`);
      const [, face, route] = /^Move (\S+) (.*?)\./.exec(await advice.textContent());
      for (const [, way, times = 1] of route.matchAll(/(\w+)(?: (\d+))?/g)) {
        const key = `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
        for (let time = 0; time < times; time++) await page.getByRole("button", { name: `${face}, row` }).press(key);
      }
    }
    await follow(distance);
    await expect(page.locator(".place.next")).toBeAttached();
    while (await button(page, "Undo").isEnabled()) await button(page, "Undo").click();
    for (let left = distance; left > 0; left--) await follow(left);
    await expect(score(page)).toHaveText(`Solved in ${distance} moves!`);
    await expect(page.locator("#verdict")).toContainText("proven shortest");
  });
}

test("a new puzzle is as hard as was chosen", { tag: "@once" }, async ({ page }) => {
  for (const [puzzle, board] of Object.entries({ cars: JAM, blocks: HUARONG })) {
    await open(page, "solve", { puzzle, board });
    await expect(page.locator(".layout")).toBeVisible();
    await menu(page, "Moves").selectOption({ index: 3 });
    await button(page, "Scramble").click();
    await expect(boardBox(page)).not.toHaveValue(board);
    const { length } = record(["solve", "--puzzle", puzzle], await boardBox(page).inputValue());
    expect(`${length}`).toBe(await menu(page, "Moves").inputValue());
  }
  await setSize(page, 4, 4);
  await button(page, "Scramble").click();
  await expect(alert(page)).toContainText("needs a goal");
});

test("a layout comes along to Watch and Compare, which have the command's counts", async ({ page }) => {
  await open(page, "solve", { puzzle: "cars", board: JAM });
  await visit(page, "Watch");
  await page.locator("#last").click();
  const counts = ["bfs", "astar:blocking"].map((it) => record(["solve", "--puzzle", "cars", "-a", it], JAM).expanded);
  await expect(page.locator(".counts div:first-child dd")).toHaveText(counts.map((it) => it.toLocaleString("en")));
  await expectSound(page);
  await visit(page, "Compare");
  await button(page, "Compare").click();
  await expect(page.locator(".chart")).toBeVisible();
  const start = (csv) =>
    csv
      .trim()
      .split("\n")
      .map((line) => line.split(",").slice(0, 14));
  expect(start(await saved(page, /CSV/))).toEqual(start(slide(["compare", "--puzzle", "cars", "-f", "csv"], JAM)));
  await expectSound(page);
});

test("tiles go round a wall", async ({ page }) => {
  await open(page, "play", { board: "1 2 3/4 # 0/6 7 5", goal: "1 2 3/4 # 5/6 7 0", hints: 1 });
  await expect(page.locator(".advice")).toContainText("Push 5.");
  await slideBy(page, "LU");
  await expect(page.locator(".advice")).toContainText("Push 3, then 5.");
  await slideBy(page, "DD");
  await expect(score(page)).toHaveText("Solved in 3 moves!");
  await visit(page, "Solve");
  await button(page, "Solve").click();
  await expect(page.locator("#moves button")).toHaveText(["5"]);
});
