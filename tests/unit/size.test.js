import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { publishedPath } from "../../dist/checking.js";
import { filesUnder, read } from "../../scripts/shell.js";

const kilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;

test("what an embed loads before its first frame is at most 200 KB gzipped", (context) => {
  const modules = new Set(JSON.parse(read("dist/catalog.json")).map(({ module }) => module));
  const services = filesUnder("dist/services").map((file) => file.replace("dist/", ""));
  assert.ok(modules.size > 0);
  for (const module of modules) {
    const size = kilobytes([
      "framelab.js",
      "embed.js",
      publishedPath(`engine/${module}.js`),
      publishedPath(`engine/${module}.wasm`),
      ...services,
    ]);
    context.diagnostic(`${module}: ${size.toFixed(1)} KB`);
    assert.ok(size <= 200, `${module} is ${size} KB`);
  }
});

test("the front page is at most 50 KB gzipped without its thumbnails", (context) => {
  // A browser fetches nothing that a template names.
  const page = read("dist/index.html").replace(/<template.*?<\/template>/gs, "");
  const named = page.matchAll(/<(?:script|link)\b[^>]* (?:src|href)="([^"?]+)/g);
  const files = [...new Set([...named].map(([, path]) => path))];
  assert.ok(files.includes("site.js") && files.includes("site.css"));
  const size = kilobytes(["index.html", ...files]);
  context.diagnostic(`${size.toFixed(1)} KB`);
  assert.ok(size <= 50);
});

test("no module names the home folder of whoever built it", () => {
  const modules = filesUnder("dist/engine").filter((file) => file.endsWith(".wasm"));
  assert.ok(modules.length > 0);
  assert.deepEqual(
    modules.filter((file) => readFileSync(file).includes(join(homedir(), ".cargo"))),
    [],
  );
});

test("the single file is at most 6 MB", (context) => {
  const { size } = statSync("dist/framelab.html");
  context.diagnostic(`${(size / 1e6).toFixed(2)} MB`);
  assert.ok(size <= 6e6);
});
