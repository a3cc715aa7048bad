// framelab serve

import { once } from "node:events";
import { createServer } from "node:http";
import serveStatic from "serve-static";
import { preview } from "./preview.js";
import { DIST, Refusal } from "./suite.js";

const USUAL_PORT = 8080;

/** @param {{ port?: string, course?: string }} options the port 0 is any free one */
export async function serve({ port, course }) {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536))
    throw new Refusal(`--port takes a whole number up to 65535, not "${port}".`);
  const files = serveStatic(DIST, { cacheControl: false });
  const ofCourse = course === undefined ? undefined : await preview(course);
  const server = createServer((request, response) => {
    response.setHeader("Cache-Control", "no-cache");
    // So that a course page on another local port can try the element.
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (ofCourse) return void ofCourse(request, response);
    files(request, response, (error) => {
      if (response.headersSent) return response.destroy();
      for (const name of ["Content-Length", "Content-Type", "ETag"]) response.removeHeader(name);
      return response.writeHead(error?.statusCode ?? 404).end();
    });
  });
  const listen = (/** @type {number} */ port) =>
    once(server.listen(port, "127.0.0.1"), "listening");
  await listen(Number(port ?? USUAL_PORT)).catch((error) => {
    if (port === undefined) return listen(0);
    throw new Refusal(`Cannot serve on port ${port} (${error.code}). Choose another with --port.`);
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`framelab is running at http://127.0.0.1:${address.port}/`);
}
