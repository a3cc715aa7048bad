// The three browsers of the tests, and their drivers.

import { existsSync } from "node:fs";
import { outputOf, which } from "../shell.js";
import { canUseRoot, installFromApt, missingFromApt } from "./apt.js";
import { installFromCargo, installFromConda, useCached } from "./installers.js";
import { missing, SYSTEM } from "./systems.js";

const { ProgramFiles, LOCALAPPDATA } = process.env;
/** Where the installers of macOS and Windows put the browsers, which is not on the PATH. */
const CHROMES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ...[ProgramFiles, process.env["ProgramFiles(x86)"], LOCALAPPDATA].map(
    (folder) => `${folder}/Google/Chrome/Application/chrome.exe`,
  ),
];
const FIREFOXES = ["/Applications/Firefox.app", `${ProgramFiles}/Mozilla Firefox/firefox.exe`];
/** Ubuntu's browsers are snaps, which cannot read the tests' temporary folders, or stubs for them. */
const hasSnaps = SYSTEM === "ubuntu";

const MESA = ["libgl1-mesa-dri", "libegl1", "libgles2"];
/** Firefox draws WebGL through Mesa, which wants an X server even when headless. */
const FIREFOX_NEEDS = ["xvfb", "xauth", ...MESA, "libgl1", "libpci3", "libgtk-3-0", "libasound2"];

/** Put before a command whose browser needs a display. */
export const withDisplay = () =>
  which("xvfb-run") ? ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24"] : [];

export function findChromium() {
  const onPath = which(
    ...(hasSnaps ? [] : ["chromium", "chromium-browser"]),
    "google-chrome",
    "chrome",
  );
  return process.env.FRAMELAB_CHROMIUM || onPath || CHROMES.find(existsSync);
}

export function ensureChromium() {
  const ready = () => findChromium() && which("chromedriver");
  if (!ready() && !hasSnaps) installFromApt(["chromium", "chromium-driver"]);
  if (!ready()) throw missing("Chromium or Chrome, and chromedriver");
  // These only make the tests quicker; see `launchQuickChromium`. Only Debian has the first.
  const helps = missingFromApt(["chromium-headless-shell", ...MESA]);
  if (
    helps.length > 0 &&
    outputOf(["apt-cache", "show", "chromium-headless-shell"]) &&
    canUseRoot()
  )
    installFromApt(helps);
}

export function ensureFirefox() {
  installFromApt(FIREFOX_NEEDS);
  const hasFirefox = () => {
    const found = which("firefox", "firefox-esr") ?? FIREFOXES.find(existsSync);
    return found && !(hasSnaps && /^\/(usr|snap)\/bin\//.test(found));
  };
  const ways = [
    () => true,
    () => useCached("firefox"),
    () => installFromConda("firefox", ["firefox", "geckodriver"]),
    () =>
      (hasFirefox() || (!hasSnaps && installFromApt(["firefox-esr"]))) &&
      (useCached("geckodriver") || installFromCargo("geckodriver", ["geckodriver"])),
  ];
  if (!ways.some((way) => way() && hasFirefox() && which("geckodriver")))
    throw missing("Firefox and geckodriver");
}

export function ensureWebKit() {
  installFromApt(["webkit2gtk-driver", "xvfb", "xauth", ...MESA]);
  if (!which("WebKitWebDriver"))
    throw missing("WebKitGTK's WebKitWebDriver, which only Linux has,");
}
