import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/programs.js";

const PORT = 4317;

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  // These only end a test that hangs. Speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, baseURL: `http://localhost:${PORT}/under/a/path/` },
  webServer: { command: `vite preview --port ${PORT} --strictPort --base /under/a/path/`, port: PORT },
  projects: [
    { name: "desktop", use: { viewport: { width: 1200, height: 800 } } },
    {
      name: "phone",
      // Tests with this tag are about answers, not layout.
      grepInvert: /@once/,
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
    },
  ],
});
