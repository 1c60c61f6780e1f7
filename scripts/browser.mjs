import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { attempt, fail, onPath, toolPath } from "./run.mjs";

const SETTING = "EIGHT_LINES_BROWSER";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge"];
const UNWANTED_FEATURES = [
  // Each test has a window of its own, and loading these parts of it cost as much as the test.
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
  // This list replaces Playwright's, so it repeats those that reach the network or delay input.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

/** @returns {string | undefined} */
function findBrowser() {
  const named = process.env[SETTING];
  if (named) {
    return existsSync(named)
      ? named
      : (onPath(named) ?? fail(`${SETTING} is “${named}”, but there is no such program.`));
  }
  return [...NAMES.map(onPath), chromium.executablePath()].find((path) => path && existsSync(path));
}

/** @returns {boolean} */
const canInstall = () => process.getuid?.() === 0 && onPath("apt-get") !== undefined;

/**
 * @param {string[]} packages
 * @returns {boolean}
 */
function installFromDebian(packages) {
  if (!canInstall()) return false;
  console.log(`Installing Debian's ${packages.join(", ")} with apt-get.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return (
    attempt("apt-get", ["update", "-qq"]) &&
    attempt("apt-get", ["install", "-y", "-qq", ...packages], { env })
  );
}

/** @returns {boolean} */
function installFromPlaywright() {
  console.log("No browser found. Installing Playwright's Chromium.");
  return attempt(process.execPath, [
    toolPath("@playwright/test", "playwright"),
    "install",
    "--no-shell",
    "chromium",
  ]);
}

/** @returns {void} */
export function ensureBrowser() {
  const browser =
    findBrowser() ??
    (installFromDebian(["chromium"]) ? findBrowser() : undefined) ??
    (installFromPlaywright() ? findBrowser() : undefined);
  if (!browser)
    fail(`No browser could be installed. Install Chrome or Chromium and set ${SETTING} to its path.`);
  console.log(`Using the browser at ${browser}`);
}

/** The engines besides Chromium: the Debian packages of each, and where it is if it is installed. */
export const ENGINES = {
  Firefox: {
    packages: ["firefox-esr"],
    find: () => onPath("firefox-esr") ?? onPath("firefox"),
  },
  WebKit: {
    packages: ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"],
    find: () =>
      ["WebKitWebDriver", "xvfb-run", "xauth", "dbus-launch"].every(onPath)
        ? ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name))]
            .flatMap((folder) =>
              ["4.1", "4.0"].map((api) => join(folder, `webkit2gtk-${api}`, "MiniBrowser")),
            )
            .find((path) => existsSync(path))
        : undefined,
  },
};

/** Several servers share their classes through it. */
export const REDIS = { packages: ["redis-server"], find: () => onPath("redis-server") };

/**
 * The other programs that the slow suite starts.
 * @returns {void}
 */
export function ensurePrograms() {
  for (const [name, { packages, find }] of Object.entries({ ...ENGINES, Redis: REDIS })) {
    if (find() || (installFromDebian(packages) && find())) continue;
    const problem = `${name} is missing. On Debian, install ${packages.join(", ")}.`;
    // WebKitGTK is only for Linux, and a person's own computer is not ours to change.
    if (canInstall() || process.env.CI) fail(problem);
    console.warn(`${problem} Its test will be skipped.`);
  }
}

/** @returns {import("@playwright/test").LaunchOptions} */
export function launchOptions() {
  return {
    executablePath: findBrowser(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      `--disable-features=${UNWANTED_FEATURES.join(",")}`,
    ],
  };
}
