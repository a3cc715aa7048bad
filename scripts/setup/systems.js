// Which system this is, and what its user runs to get a program that set-up cannot install.

import { exists, Failure, read } from "../shell.js";

/** @typedef {"windows" | "macos" | "ubuntu" | "debian" | "fedora" | "other"} System */

/**
 * @param {string} platform as Node names it
 * @param {string} release the text of `os-release`, whose `ID_LIKE` names a system's parents
 * @returns {System}
 */
export function systemOf(platform, release) {
  if (platform === "win32") return "windows";
  if (platform === "darwin") return "macos";
  const names = release.match(/^ID(_LIKE)?=.*$/gm)?.join() ?? "";
  const families = /** @type {const} */ (["ubuntu", "debian", "fedora"]);
  return families.find((name) => names.includes(name)) ?? "other";
}

const RELEASE = "/etc/os-release";
export const SYSTEM = systemOf(process.platform, exists(RELEASE) ? read(RELEASE) : "");

const CHROME_FOR_TESTING =
  "npx @puppeteer/browsers install chrome@stable && npx @puppeteer/browsers install chromedriver@stable";

/** @type {Record<string, Partial<Record<System, string>>>} */
const COMMANDS = {
  "Chromium or Chrome, and chromedriver": {
    windows: "winget install Google.Chrome && winget install Chromium.ChromeDriver",
    macos: "brew install --cask google-chrome chromedriver",
    debian: "sudo apt-get install chromium chromium-driver",
    fedora: "sudo dnf install chromium chromedriver",
    // Ubuntu's packages are stubs for a snap, which cannot read the tests' temporary folders.
    other: CHROME_FOR_TESTING,
  },
  "Firefox and geckodriver": {
    windows: "winget install Mozilla.Firefox && cargo install geckodriver",
    macos: "brew install --cask firefox && brew install geckodriver",
    debian: "sudo apt-get install firefox-esr && cargo install geckodriver",
    fedora: "sudo dnf install firefox xorg-x11-server-Xvfb && cargo install geckodriver",
    other: "micromamba install -c conda-forge firefox geckodriver",
  },
  "WebKitGTK's WebKitWebDriver, which only Linux has,": {
    ubuntu: "sudo apt-get install webkit2gtk-driver xvfb",
    debian: "sudo apt-get install webkit2gtk-driver xvfb",
    fedora: "sudo dnf install /usr/bin/WebKitWebDriver xorg-x11-server-Xvfb",
  },
  "cc, with which Rust links,": {
    ubuntu: "sudo apt-get install build-essential",
    debian: "sudo apt-get install build-essential",
    fedora: "sudo dnf install gcc",
  },
  "Tiled's tmxrasterizer": {
    windows: "winget install Tiled.Tiled",
    macos: "brew install --cask tiled",
    ubuntu: "sudo apt-get install tiled",
    debian: "sudo apt-get install tiled",
    fedora: "sudo dnf install tiled",
  },
};

/**
 * @param {string} programs a key of `COMMANDS`
 * @param {System} system
 */
export function missing(programs, system = SYSTEM) {
  const command = COMMANDS[programs]?.[system] ?? COMMANDS[programs]?.other;
  const advice = command ? ` To install, run:\n\n  ${command}` : "";
  return new Failure(`This needs ${programs} on the PATH.${advice}`);
}
