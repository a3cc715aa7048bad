// framelab serve --course: the course from memory, compiled again whenever one of its files is saved.

import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openCourse } from "./course.js";

/** Asking is cheap, and unlike watching it works on every disk and with every editor. */
const ASK_EVERY_MS = 300;
const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".json", "application/json"],
  [".wasm", "application/wasm"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".webp", "image/webp"],
  [".woff2", "font/woff2"],
]);
const PAGES = ["index.html", "embed.html"];
const STATUS = "preview-status.json";

/**
 * Runs in the page. It reloads after a good build, and shows the mistakes of a bad one.
 * @param {string} status its address
 * @param {number} shown the build that the page is of
 */
function follow(status, shown) {
  const box = Object.assign(document.createElement("pre"), { role: "alert", hidden: true });
  box.style.cssText = `position: fixed; inset: auto 0 0; z-index: 99; max-height: 50vh; margin: 0;
    padding: 16px; overflow: auto; white-space: pre-wrap; color: #fff; background: #8c1d18`;
  document.body.append(box);
  const ask = async () => {
    const { build, mistakes } = await (await fetch(status)).json();
    if (build !== shown) location.reload();
    box.hidden = !mistakes;
    if (box.textContent !== mistakes) box.textContent = mistakes;
  };
  // The command may have been stopped, and may be started again.
  setInterval(() => ask().catch(() => {}), 500);
}

/**
 * Refuses if the course has mistakes at the start. After that, the last good build stays on show.
 * @param {string} name of the folder
 * @returns {Promise<import("node:http").RequestListener>}
 */
export async function preview(name) {
  const opened = await openCourse(name);
  const compile = async () => ({
    files: opened.siteOf(await opened.compile()).files,
    build: Date.now(),
    mistakes: "",
  });
  let latest = await compile();

  const watch = async () => {
    for (;;) {
      await sleep(ASK_EVERY_MS, undefined, { ref: false });
      if (!opened.hasChanged()) continue;
      const before = latest.mistakes;
      latest = await compile().catch((error) => ({ ...latest, mistakes: error.message }));
      if (!latest.mistakes) console.log("The course has been built again.");
      else if (latest.mistakes !== before) console.error(latest.mistakes);
    }
  };
  watch();

  return ({ url = "" }, response) => {
    const { files, build, mistakes } = latest;
    const asked = url.replace(/^\/|\?.*/g, "") || "index.html";
    const path = files.has(asked) ? asked : [...files.keys()].find((it) => encodeURI(it) === asked);
    if (asked === STATUS) {
      // A mistake may quote a secret solution, so other sites may not read it.
      response.removeHeader("Access-Control-Allow-Origin");
      return response.end(JSON.stringify({ build, mistakes }));
    }
    if (path === undefined) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES.get(extname(path)) ?? "text/plain");
    if (!PAGES.includes(path)) return response.end(files.get(path));
    const script = `<script>(${follow})("${STATUS}", ${build})</script>`;
    return response.end(String(files.get(path)).replace("</body>", () => `${script}</body>`));
  };
}
