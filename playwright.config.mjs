import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.mjs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than two cores, which are then kept busy while a test waits for the page.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    { name: "fast", grepInvert: /@slow/ },
    { name: "builds", grep: /@builds/, workers: 1 },
    { name: "slow", grep: /@slow/, grepInvert: /@builds/ },
  ],
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: launchOptions(),
    // Or every test would download the whole site. The offline tests allow them.
    serviceWorkers: "block",
  },
});
