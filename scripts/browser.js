// Finds or installs the browser that tests and benchmarks drive.

import { existsSync, readFileSync } from "node:fs";
import { find, installSystemPackages } from "./commands.js";
import { ensurePrebuilt } from "./toolchain.js";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function findChromium() {
  const onPath = ["chromium", "chromium-browser", "google-chrome", "chrome"].map(find);
  return [process.env.CHROMIUM, ...onPath, MAC_CHROME].find((path) => path && existsSync(path));
}

export function ensureBrowser() {
  if (findChromium() && (process.env.CHROMEDRIVER || find("chromedriver"))) return;
  installSystemPackages("Chromium with chromedriver", [
    "chromium",
    "chromium-driver",
    "chromium-headless-shell",
  ]);
}

export function ensureOtherBrowsers() {
  if (!["firefox-esr", "WebKitWebDriver", "xvfb-run", "pulseaudio"].every(find)) {
    installSystemPackages("Firefox and WebKitGTK", [
      "firefox-esr",
      "webkit2gtk-driver",
      "xvfb",
      "xauth",
      "pulseaudio",
    ]);
  }
  ensurePrebuilt("geckodriver", ["geckodriver"], ["geckodriver"]);
}

/** Playwright starts the same browser as wasm-pack does, with the same flags. */
export function launchOptions() {
  const webdriver = readFileSync(new URL("../webdriver.json", import.meta.url), "utf8");
  /** @type {string[]} */
  const args = JSON.parse(webdriver)["goog:chromeOptions"].args;
  return { executablePath: findChromium(), args };
}

/** The headless shell draws no toolbar for each test's window, which halves the time of a short test. */
export function testLaunchOptions() {
  const shell = process.env.CHROMIUM ? undefined : find("chromium-headless-shell");
  return { ...launchOptions(), ...(shell && { executablePath: shell }) };
}
