// The text lesson is tested with Chinese, Arabic and emoji.

import { join } from "node:path";
import { exists, write } from "../shell.js";
import { canUseRoot, installFromApt, missingFromApt, unpackFromApt } from "./apt.js";
import { TOOLS } from "./installers.js";

const FONTS = ["fonts-noto-cjk", "fonts-noto-color-emoji", "fonts-dejavu-core"];

/** Without root they go to the cache, and only the browsers that set-up starts will see them. */
export function ensureFonts() {
  const missing = missingFromApt(FONTS);
  if (missing.length === 0) return;
  const folder = join(TOOLS, "fonts");
  const isCached = (/** @type {string} */ name) => exists(join(folder, name));
  const unpack = (/** @type {string} */ name) =>
    isCached(name) || (!canUseRoot() && unpackFromApt(name, join(folder, name)));
  if (missing.every(unpack)) useFonts(folder);
  else installFromApt(missing);
}

/** @param {string} folder */
function useFonts(folder) {
  const config = join(folder, "fonts.conf");
  const usual = process.env.FONTCONFIG_FILE ?? "/etc/fonts/fonts.conf";
  if (usual === config) return;
  const include = usual.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  write(
    config,
    `<fontconfig><include>${include}</include><dir prefix="relative">.</dir></fontconfig>\n`,
  );
  process.env.FONTCONFIG_FILE = config;
}
