// Measures the built site in Chromium, beside the command on one thread. It reads memory as Linux reports it.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions, slide } from "./programs.js";

/** @typedef {{ seconds: number, length: number | null }} Search */
/** @typedef {{ shown: number, search: Search, megabytes: number }} Visit */

const server = await preview({ preview: { port: 0 }, logLevel: "silent" });

/** @type {(values: number[], share: number) => number} */
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((total, value) => total + value);
/** @type {(size: string, count: number, ...more: string[]) => string[]} */
const scrambles = (size, count, ...more) =>
  slide(["scramble", "--size", size, "--count", `${count}`, "--seed", "1", ...more]).split("\n");

/**
 * Runs in the page, before its own script. It keeps the last result, and the time when that was drawn.
 * @returns {void}
 */
function listen() {
  globalThis.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} args */
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        const { record, csv, replay } = JSON.parse(data.json).result ?? {};
        if (record || csv) Object.assign(globalThis, { heard: { record, csv } });
        if (!replay && !csv) return;
        const keep = () => Object.assign(Reflect.get(globalThis, "heard"), { shown: performance.now() / 1000 });
        requestAnimationFrame(() => setTimeout(keep));
      });
    }
  };
}

/**
 * Opens a link in a new browser, so that nothing is cached, compiled or built.
 * @param {string} screen
 * @param {Record<string, string>} settings
 * @returns {Promise<Visit>}
 */
async function visit(screen, settings) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.addInitScript(listen);
  // The browser's own start is no part of the site's.
  await page.waitForTimeout(1000);
  await page.goto(`${server.resolvedUrls?.local[0]}#/${screen}?${new URLSearchParams({ ...settings, run: "1" })}`);
  const last = () =>
    !document.querySelector(".working") && Reflect.get(globalThis, "heard")?.shown && Reflect.get(globalThis, "heard");
  const heard = await page.waitForFunction(last, null, { timeout: 0, polling: 200 });
  const { record, csv, shown } = await heard.jsonValue();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
  await browser.close();
  return { shown, search: record ?? fromCsv(csv), megabytes: (Math.max(...peaks) * 1024) / 1e6 };
}

/**
 * @param {string} csv
 * @returns {Search} The time of all its rows, and the length in the first.
 */
function fromCsv(csv) {
  const [names, ...rows] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const column = (/** @type {string} */ name) => rows.map((row) => Number(row[names.indexOf(name)]));
  return { seconds: sum(column("seconds")), length: column("length")[0] };
}

/**
 * Solves each of `boards` in a new browser and in a new process, in turns.
 * @param {string[]} boards
 * @param {{ algorithm?: string, metric?: string }} [how]
 * @returns {Promise<Record<string, number>>}
 */
async function beside(boards, { algorithm, metric = "single" } = {}) {
  /** @type {[Visit[], Search[]]} */
  const [visits, natives] = [[], []];
  for (const board of boards) {
    const args = algorithm ? ["compare", "--algorithm", algorithm] : ["solve"];
    const native = fromCsv(slide([...args, "--metric", metric, "--format", "csv"], board));
    const own = await visit(algorithm ? "compare" : "solve", { board, metric, algorithms: algorithm ?? "" });
    if (own.search.length !== native.length) throw new Error(`the site and the command differ on ${board}`);
    visits.push(own);
    natives.push(native);
  }
  const [browser, native] = [visits.map(({ search }) => search), natives].map((all) =>
    sum(all.map((it) => it.seconds)),
  );
  const shown = visits.map((it) => it.shown);
  const row = {
    "browser s": browser / boards.length,
    "native s": native / boards.length,
    ratio: browser / native,
    "link to answer, median s": quantile(shown, 0.5),
    "longest s": quantile(shown, 1),
    "peak MB": Math.max(...visits.map((it) => it.megabytes)),
  };
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toPrecision(3))]));
}

const hardest = Array(5).fill("867254301");
/** @type {Record<string, () => Promise<Record<string, number>>>} */
const rows = {
  "3x3": () => beside(hardest),
  "4x4": () => beside(scrambles("4x4", 25)),
  "4x4, multi-tile": () => beside(scrambles("4x4", 5), { metric: "multi" }),
  "5x5": () => beside(scrambles("5x5", 5)),
  "10x10": () => beside(scrambles("10x10", 3)),
  "100x100": () => beside(scrambles("100x100", 1)),
  "3x3, BFS": () => beside(hardest, { algorithm: "bfs" }),
  "3x3, A*": () => beside(hardest, { algorithm: "astar:misplaced" }),
  "4x4, IDA*": () => beside(scrambles("4x4", 5, "--distance", "40"), { algorithm: "idastar:manhattan" }),
};

for (const name of readdirSync("dist/assets").filter((name) => /\.(wasm|js|css)$/.test(name))) {
  const bytes = readFileSync(`dist/assets/${name}`);
  console.log(
    `${name}: ${bytes.length} bytes, ${gzipSync(bytes).length} gzip, ${brotliCompressSync(bytes).length} Brotli`,
  );
}
const wanted = process.argv.slice(2);
/** @type {Record<string, Record<string, number>>} */
const table = {};
for (const [name, measure] of Object.entries(rows)) {
  if (wanted.length === 0 || wanted.includes(name)) table[name] = await measure();
}
console.table(table);
if (wanted.length === 0 || wanted.includes("memory")) {
  const { megabytes } = await visit("compare", { board: scrambles("4x4", 1)[0], algorithms: "bfs,astar:manhattan" });
  console.log(`BFS and A* on a 4x4, until their limits stop them: ${megabytes.toFixed(0)} MB at the peak`);
}
await server.close();
