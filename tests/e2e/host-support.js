import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import sirv from "sirv";
import { write } from "../../scripts/shell.js";
import { until } from "./support.js";

/**
 * Another server on loopback, for the length of one test. `routes` maps a path to its text, or a
 * prefix that ends in a slash to `{ folder, headers }`.
 */
export async function serveHost(context, routes) {
  const host = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const prefix = Object.keys(routes).find((path) =>
      path.endsWith("/") ? pathname.startsWith(path) : pathname === path,
    );
    const route = routes[prefix];
    if (route === undefined) return response.writeHead(404).end();
    if (typeof route === "string") {
      const type = prefix.endsWith(".js") ? "text/javascript" : "text/html; charset=utf-8";
      return response.writeHead(200, { "Content-Type": type }).end(route);
    }
    for (const [name, value] of Object.entries(route.headers?.(pathname) ?? {}))
      response.setHeader(name, value);
    request.url = request.url.slice(prefix.length - 1);
    sirv(route.folder, { dev: true })(request, response);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  context.after(() => host.close().closeAllConnections());
  return `http://127.0.0.1:${host.address().port}`;
}

/** A page with a SCORM runtime and an empty iframe, and the package's `files` under `course/`. */
export async function servePlatform(context, zip) {
  const [folder, files] = [scratchFolder(context), unzipSync(readFileSync(zip))];
  for (const [path, bytes] of Object.entries(files)) write(`${folder}/${path}`, bytes);
  const host = await serveHost(context, {
    "/platform.html": `<!doctype html><script src="runtime/scorm12.js"></script><iframe width="900" height="600"></iframe>`,
    "/runtime/": { folder: "node_modules/scorm-again/dist" },
    "/course/": { folder },
  });
  return { url: `${host}/platform.html`, files };
}

/** An init script: `drawCount` then counts every draw that the page's contexts make. */
export function countDraws() {
  window.drawCount = 0;
  for (const name of [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
  ]) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      window.drawCount += 1;
      this.hasDrawn = true;
      return real.apply(this, args);
    };
  }
}

/** Waits for 40 frames of the display in a row in which these pages or frames draw nothing. */
export function untilQuiet(...frames) {
  const counts = async () =>
    String(await Promise.all(frames.map((frame) => frame.evaluate("drawCount"))));
  // A frame that is hidden gets no animation frames, so they are counted in the page around it.
  const page = frames[0].page?.() ?? frames[0];
  return until(async () => {
    const before = await counts();
    await page.evaluate(async () => {
      for (let frames = 0; frames < 40; frames++) await new Promise(requestAnimationFrame);
    });
    return before === (await counts());
  });
}

export async function untilDrawing(frame) {
  for (let frames = 0; frames < 3; frames++) {
    const before = await frame.evaluate("drawCount");
    await until(async () => (await frame.evaluate("drawCount")) > before);
  }
}

/** A folder that is removed when the test ends. */
export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "framelab-"));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
