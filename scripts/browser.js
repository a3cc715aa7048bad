// A static server on loopback, and the Chromium that tests and screenshots use.

import { createServer } from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { findChromium } from "./setup/browsers.js";
import { read, which } from "./shell.js";

/** @typedef {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => unknown} Handler */

/**
 * @param {string} folder
 * @param {number} port 0 for any free one
 * @param {Record<string, string>} headers for every response
 * @param {Handler} [otherwise] answers for a file that the folder lacks
 * @returns {Promise<{ url: string, close(): void }>}
 */
export function serve(folder, port = 0, headers = {}, otherwise = undefined) {
  const files = sirv(folder, { dev: true, etag: true, onNoMatch: otherwise });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        url: `http://127.0.0.1:${address.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}

/**
 * Holds a request for one of these files until it is built, and tells it if the build fails.
 * @param {string} folder that the build puts them in
 * @param {string[]} paths
 * @param {(path: string) => Promise<unknown>} built
 * @returns {Handler}
 */
export function whenBuilt(folder, paths, built) {
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    const path = request.url?.split("?")[0]?.slice(1) ?? "";
    if (!paths.includes(path)) return response.writeHead(404).end();
    return built(path).then(
      () => files(request, response),
      (error) => response.writeHead(500, { "content-type": "text/plain" }).end(error.message),
    );
  };
}

/** The page itself is composited in software, which is far quicker than through SwiftShader. */
const COMPOSITING = "--disable-gpu-compositing";
/** @type {string[]} */
const ARGS = JSON.parse(read("webdriver.json"))["goog:chromeOptions"].args;

/** The whole browser, drawing through SwiftShader: the same on every machine. */
export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: [...ARGS, COMPOSITING] });
}

/**
 * For tests that open hundreds of pages. The headless shell opens one for half the work, and Mesa,
 * which keeps the shaders that it has compiled, halves that again. Either may be missing.
 */
export async function launchQuickChromium() {
  const executablePath = process.env.FRAMELAB_CHROMIUM || which("chromium-headless-shell");
  if (!executablePath) return launchChromium();
  const others = [...ARGS.filter((arg) => !arg.includes("swiftshader")), COMPOSITING];
  const browser = await chromium.launch({
    executablePath,
    args: [...others, "--use-gl=angle", "--use-angle=gl-egl", "--ignore-gpu-blocklist"],
    env: { ...process.env, EGL_PLATFORM: "surfaceless" },
  });
  const page = await browser.newPage();
  const hasWebGl = await page.evaluate("Boolean(new OffscreenCanvas(1, 1).getContext('webgl2'))");
  await (hasWebGl ? page : browser).close();
  return hasWebGl ? browser : chromium.launch({ executablePath, args: [...ARGS, COMPOSITING] });
}
