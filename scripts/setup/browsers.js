// The two browsers of the tests, and their drivers.

import { existsSync } from "node:fs";
import { Failure, outputOf, which } from "../shell.js";
import { installFromApt, installFromCargo, installFromConda, useCached } from "./installers.js";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
const MAC_FIREFOX = "/Applications/Firefox.app";

/** Firefox draws WebGL through Mesa, which wants an X server even when headless. */
const FIREFOX_NEEDS = [
  "xvfb",
  "xauth",
  "libgl1-mesa-dri",
  "libegl1",
  "libgl1",
  "libgles2",
  "libpci3",
  "libgtk-3-0",
  "libdbus-glib-1-2",
  "libasound2",
];

export function findChromium() {
  const onPath = which("chromium", "chromium-browser", "google-chrome", "chrome");
  return process.env.FRAMELAB_CHROMIUM || onPath || [MAC_CHROME].find(existsSync);
}

export function ensureChromium() {
  const ready = () => findChromium() && which("chromedriver");
  if (!ready()) installFromApt(["chromium", "chromium-driver"]);
  if (!ready()) {
    throw new Failure(
      "The tests need Chromium or Chrome, and chromedriver, on the PATH. Run one of:\n\n" +
        "  brew install --cask google-chrome chromedriver\n  sudo dnf install chromium chromedriver",
    );
  }
  // The text lesson is tested with Chinese, Arabic and emoji.
  installFromApt(["fonts-noto-cjk", "fonts-noto-color-emoji", "fonts-dejavu-core"]);
  // These make the tests quicker; see `launchQuickChromium`. Only Debian has the first.
  if (outputOf(["apt-cache", "show", "chromium-headless-shell"]))
    installFromApt(["chromium-headless-shell", "libgl1-mesa-dri", "libegl1", "libgles2"]);
}

export function ensureFirefox() {
  installFromApt(FIREFOX_NEEDS);
  const hasFirefox = () => which("firefox", "firefox-esr") || existsSync(MAC_FIREFOX);
  const ways = [
    () => true,
    () => useCached("firefox"),
    () => installFromConda("firefox", ["firefox", "geckodriver"]),
    () =>
      (hasFirefox() || installFromApt(["firefox-esr"])) &&
      (useCached("geckodriver") || installFromCargo("geckodriver", ["geckodriver"])),
  ];
  if (!ways.some((way) => way() && hasFirefox() && which("geckodriver"))) {
    throw new Failure(
      "The tests need Firefox and geckodriver on the PATH. Run one of:\n\n" +
        "  brew install --cask firefox && brew install geckodriver\n  sudo dnf install firefox xorg-x11-server-Xvfb && cargo install geckodriver",
    );
  }
}
