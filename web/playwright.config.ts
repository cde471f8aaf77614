import { defineConfig, type Project } from "@playwright/test";
import { downloadsPath, installed, launchOptions } from "./scripts/programs.js";

const PORT = 4317;
const desktop = { width: 1200, height: 800 };

// @once is for tests of answers, not of layout. @touch and @chromium need what only Chromium offers a test.
const chromium: Project[] = [
  { name: "desktop", grepInvert: /@touch/, use: { launchOptions, viewport: desktop } },
  {
    name: "phone",
    grepInvert: /@once/,
    use: { launchOptions, viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
  },
];
// Playwright's own build of WebKit, and the Firefox that is installed. Playwright 1.65 needs one later than 157.
const others: Project[] = [
  {
    name: "firefox",
    use: {
      browserName: "firefox",
      channel: "moz-firefox",
      launchOptions: { executablePath: installed("firefox"), downloadsPath },
    },
  },
  { name: "webkit", use: { browserName: "webkit" } },
];
const other = others.filter(({ name }) => name === process.env.SLIDE_BROWSER);

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  // These only end a test that hangs. Speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { viewport: desktop, serviceWorkers: "block", baseURL: `http://localhost:${PORT}/under/a/path/` },
  webServer: { command: `vite preview --port ${PORT} --strictPort --base /under/a/path/`, port: PORT },
  projects: other.length > 0 ? other.map((it) => ({ ...it, grepInvert: /@touch|@chromium/ })) : chromium,
});
