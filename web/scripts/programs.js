// The programs that the tests and the benchmark run. SLIDE and CHROMIUM name others.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const command = process.env.SLIDE ?? fileURLToPath(new URL("../../target/release/slide", import.meta.url));
const folders = process.env.PATH?.split(delimiter) ?? [];

/** @type {(...names: string[]) => string | undefined} */
export const installed = (...names) => names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);

/** Where Firefox saves files, since it tells Playwright of none. Each worker has its own. */
export const downloadsPath = join(tmpdir(), `slide-downloads-${process.pid}`);

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? installed("chromium", "google-chrome"),
  args: ["--disable-quic"],
};

/**
 * What the command prints, on one thread and with no stored tables, as in a browser.
 * @param {string[]} args
 * @param {string} [input]
 * @returns {string}
 */
export function slide(args, input = "") {
  if (!existsSync(command)) throw new Error(`${command} is missing: run cargo build --release`);
  const alone = [...args, "--no-cache", "--threads", "1"];
  return execFileSync(command, alone, { input, encoding: "utf8", maxBuffer: Infinity }).trim();
}
