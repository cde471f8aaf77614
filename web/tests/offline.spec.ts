// The site as an app: installed, with no network, and from one version to the next.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { preview } from "vite";
import { button, FIFTEEN, headline, slideBy, visit } from "./harness.ts";

test.use({ serviceWorkers: "allow" });
const tag = ["@once", "@chromium"];

/** Serves a copy of the site, opens a game on it, and waits until the copy is stored. */
async function firstVisit(page) {
  const outDir = test.info().outputPath("site");
  cpSync("dist", outDir, { recursive: true });
  const server = await preview({ base: "/a/path/", build: { outDir }, preview: { port: 0 }, logLevel: "silent" });
  const [home] = server.resolvedUrls.local;
  await page.goto(`${home}#/play?board=${FIFTEEN}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await slideBy(page, "UUR");
  return { server, home, outDir };
}

test("after one visit the site can be installed, and opens with its server gone", { tag }, async ({
  page,
  context,
}) => {
  const { server, home } = await firstVisit(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { manifest, errors } = await session.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.icons.length]).toEqual([[], home, 3]);
  await session.send("Network.clearBrowserCache");
  await Promise.all([server.close(), page.close()]);

  const later = await context.newPage();
  await later.goto(home);
  await button(later, "Solve").click();
  await expect(headline(later)).toHaveText("31 moves");
  await visit(later, "Play");
  await expect(later.locator(".score")).toHaveText("3 moves");
});

test("a new version is offered during a game, or taken on opening, and the game stays", { tag }, async ({ page }) => {
  const { server, outDir } = await firstVisit(page);
  function publish(version) {
    const change = (name, from, to) =>
      writeFileSync(join(outDir, name), readFileSync(join(outDir, name), "utf8").replace(from, to));
    change("index.html", /<html[^>]*>/, `<html lang="en" data-version="${version}">`);
    change("sw.js", /(url:"index.html",revision:")\w+/, `$1v${version}`);
  }
  publish(2);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(button(page, "Load the new version")).toBeVisible();
  await slideBy(page, "D");
  await button(page, "Load the new version").click();
  await expect(page.locator("html")).toHaveAttribute("data-version", "2");
  await expect(page.locator(".score")).toHaveText("4 moves");

  publish(3);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-version", "3");
  await expect(page.locator(".score")).toHaveText("4 moves");
  await server.close();
});
