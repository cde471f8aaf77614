// The address, and all that can be wrong with what is typed, pasted or linked.

import { alert, boardBox, button, copied, expect, expectSound, open, test } from "./harness.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

test("a mistyped board is marked in place, and stays as typed", async ({ page }) => {
  await page.goto("");
  const typed = "# 🧩 mine\n1 2 3\n4 5 5\n7 8 0";
  await boardBox(page).fill(typed);
  await expect(alert(page)).toContainText("Line 3, column 5");
  await expect(page.locator("mark")).toHaveText("5");
  expect(await page.locator("mark").evaluate((mark) => mark.previousSibling.textContent)).toBe(
    "# 🧩 mine\n1 2 3\n4 5 ",
  );
  await expect(button(page, "Solve")).toBeDisabled();
  await expectSound(page);
  await page.getByRole("link", { name: "Play" }).click();
  await expect(boardBox(page)).toHaveValue(typed);
  await page.reload();
  await expect(boardBox(page)).toHaveValue(typed);
  await expect(page.locator("mark")).toBeVisible();
});

test("a shape that the text does not show is offered, not guessed", async ({ page }) => {
  await open(page, "solve", { board: "1 2 3 4 0 5", run: 1 });
  await button(page, "Read it as 2x3").click();
  await button(page, "Solve").click();
  await expect(page.locator(".headline")).toHaveText("1 move");
});

test("like tiles that may be one piece are solved only once they are said to be loose", async ({ page }) => {
  await open(page, "solve", { board: "A A _/C _ B", goal: "A A B/C _ _", run: 1 });
  await button(page, "They are loose tiles").click();
  await button(page, "Solve").click();
  await expect(page.locator(".headline")).toHaveText("1 move");
});

test("one of several boards is picked", async ({ page }) => {
  await open(page, "solve", { board: "103425786\n867254301\n123456708" });
  await page.getByLabel("The text holds 3 boards").selectOption("2");
  await button(page, "Solve").click();
  await expect(page.locator(".headline")).toHaveText("31 moves");
});

test("a huge paste is turned away, and what was typed stays", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "solve", { board: "103425786" });
  for (const [piece, times] of [
    ["1 2 3 ", 2_000_000],
    ["1\n", 90_000],
  ] as const) {
    await boardBox(page).fill("103425786 ");
    await boardBox(page).press("Backspace");
    await expect(alert(page)).toHaveCount(0);
    await page.evaluate(([piece, times]) => navigator.clipboard.writeText(piece.repeat(times)), [
      piece,
      times,
    ] as const);
    await boardBox(page).press("ControlOrMeta+a");
    await boardBox(page).press("ControlOrMeta+v");
    await expect(alert(page)).toContainText("too long for a board");
    await expect(boardBox(page)).toHaveValue("103425786");
  }
});

test("a link restores the screen, and Back and Forward go through the answers", async ({ page, context }) => {
  await page.goto("");
  for (const [board, moves] of [
    ["103425786", "3 moves"],
    ["123456708", "1 move"],
  ]) {
    await boardBox(page).clear();
    await boardBox(page).pressSequentially(board);
    await button(page, "Solve").click();
    await expect(page.locator(".headline")).toHaveText(moves);
  }
  await page.goBack();
  await expect(page.locator(".headline")).toHaveText("3 moves");
  await expect(boardBox(page)).toHaveValue("103425786");
  await page.goForward();
  await expect(page.locator(".headline")).toHaveText("1 move");

  await page.getByRole("link", { name: "Watch" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.locator("#next").click();
  const other = await context.newPage();
  await other.goto(await copied(page, "Copy a link to this"));
  await expect(other.locator(".finish").first()).toContainText("Solved in 1 move");
});

const BROKEN = [
  ["#/solve?board=%E0%A4%A&run=1", /Line 1/],
  ["#/solve?board=", /no board/],
  ["#/solve?run=1&goal=coil", /Line 1/],
  ["#/solve?run=1&goal=1+2/3+0", /2x2/],
  ["#/solve?run=1&size=0x9", /The size/],
  ["#/solve?run=1&metric=double", /metric: "double" is none of single, multi/],
  ["#/solve?run=1&notation=", /notation: "" is none of/],
  ["#/solve?run=1&effort=max", /effort: "max" is none of/],
  ["#/solve?run=1&pick=0", /picks a board/],
  [`#/solve?board=${"1+".repeat(150_000)}`, /far too long/],
  ["#/watch?first=quantum", /The algorithms are/],
  ["#/watch?second=auto", /cannot be traced/],
  ["#/watch?board=213456780", /cannot be solved/],
  ["#/compare?run=1&algorithms=", /at least one/],
  ["#/compare?run=1&algorithms=bfs:manhattan", /take a heuristic/],
  ["#/compare?run=1&sweep=-3", /whole number/],
  ["#/play?board=123456708&moves=UUU", /Move 3 in this link cannot be made/],
  ["#/play?board=0+3+1/0+4+2&goal=1+2+3/4+0+0", /just one blank/],
];
test("a broken link says what is wrong", { tag: "@once" }, async ({ page }) => {
  for (const [hash, message] of BROKEN) {
    await page.goto(hash as string);
    await expect(alert(page)).toContainText(message);
  }
  await page.goto("#/slove?board=103425786");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This link is broken");
  await expectSound(page);
  await page.getByRole("link", { name: "Solve" }).click();
  await expect(boardBox(page)).toHaveValue("103425786");
});

test("text from a link stays text", { tag: "@once" }, async ({ page }) => {
  const labelled = JSON.stringify({ name: MARKUP, board: "103425786" });
  const links = [
    ["solve", { board: labelled }, "#verdict"],
    ["compare", { board: labelled, algorithms: "bfs" }, "caption"],
    ["solve", { board: MARKUP }, ".text"],
    ["solve", { goal: MARKUP }, ".text"],
    ["watch", { first: MARKUP }, "select"],
    ["compare", { algorithms: MARKUP }, ".checks"],
  ];
  for (const [screen, settings, holder] of links) {
    await open(page, screen, { ...(settings as object), run: 1 });
    await expect(
      page
        .locator(holder as string)
        .filter({ hasText: MARKUP })
        .first(),
    ).toBeVisible();
    await expect(page.locator("main img")).toHaveCount(0);
  }
});

test("once loaded, no screen asks anything of the network", { tag: "@once" }, async ({ page, context }) => {
  await open(page, "solve", { board: "103425786" });
  await expect(page.getByRole("group", { name: "The board" })).toBeVisible();
  const asked = [];
  context.on("request", (request) => request.url().startsWith("http") && asked.push(request.url()));
  await context.setOffline(true);
  const visit = (name) => page.getByRole("link", { name }).click();
  await visit("Watch");
  await expect(page.locator(".node").first()).toBeVisible();
  await visit("Compare");
  await button(page, "Compare").click();
  await expect(page.locator(".chart")).toBeVisible();
  await visit("Play");
  await button(page, "Hints").click();
  await expect(page.locator(".advice")).toContainText("Push 2");
  expect(asked).toEqual([]);
});
