/** Light or dark: the link's choice, else the reader's last, else the browser's. */

import { byId } from "./contents.ts";

const KEY = "framelab.settings";
const root = document.documentElement;

function storedTheme(): string | undefined {
  try {
    const settings = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return settings.version === 1 ? settings.theme : undefined;
  } catch {
    return undefined;
  }
}

let chosen = storedTheme();

export function applyTheme(linked?: string): void {
  root.dataset.theme = linked ?? chosen ?? "";
}

export function listenToThemeButton(): void {
  byId("theme").addEventListener("click", () => {
    const current =
      root.dataset.theme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
    chosen = current === "dark" ? "light" : "dark";
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: 1, theme: chosen }));
    } catch {
      // Where storage is refused, the choice lasts until the page is closed.
    }
    // A theme in the link would otherwise hold the lesson to the old one.
    if (/[?&]theme=/i.test(location.hash))
      location.replace(location.hash.replace(/([?&]theme=)\w*/i, `$1${chosen}`));
    else applyTheme();
  });
}
