import { defineConfig } from "@playwright/test";
import { testLaunchOptions } from "./scripts/browser.js";

/** These tests spend most of their time waiting for peers and for deadlines, so they get a worker beside the two cores. */
const WAITING = ["live", "lobby", "room", "safety", "site-bot"].map((name) => `${name}.spec.js`);

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  projects: [
    { name: "waiting", testMatch: WAITING, workers: 1 },
    { name: "busy", testIgnore: WAITING, workers: 2 },
  ],
  // With no GPU, two pages that compose scenes and mix sound fill two cores. No test measures speed.
  timeout: 90_000,
  reporter: "list",
  use: {
    launchOptions: testLaunchOptions(),
    // Chromium hides its loopback address from a peer connection, unless the page may use a microphone.
    permissions: ["microphone"],
    serviceWorkers: "block",
    timezoneId: "UTC",
    viewport: { width: 900, height: 700 },
  },
});
