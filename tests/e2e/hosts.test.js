import assert from "node:assert/strict";
import { test } from "node:test";
import { loadFiles, pngOf } from "./file-support.js";
import { countDraws, serveHost, untilDrawing, untilQuiet } from "./host-support.js";
import { call, digest, newPage, ready, SITE, until, urlOf } from "./support.js";

const SUITE = { folder: SITE };
const WITH_CORS = { folder: SITE, headers: () => ({ "Access-Control-Allow-Origin": "*" }) };
const LAB = '<frame-lab lesson="textures"></frame-lab>';
const pageWith = (script, html = LAB) =>
  `<!doctype html><script src="${script}" defer></script>${html}`;

async function visit(url, options) {
  const page = await newPage(options);
  await page.addInitScript(countDraws);
  await page.goto(url);
  return page;
}

/** Uses each part that loads on its own: the lesson, the readers, the inspector and the editor. */
async function useEverything(page) {
  const before = await digest(page);
  await loadFiles(page, { "red.png": pngOf(2, 2, () => [255, 0, 0]) });
  assert.notEqual(await digest(page), before);
  await page.getByRole("button", { name: "Inspect" }).click();
  await page.getByRole("tab", { name: "Source" }).click();
  await page.locator(".source-tab .code .line").first().waitFor();
  await page.getByRole("tab", { name: /shaders/i }).click();
  await page.locator(".cm-line").first().waitFor();
}

test("under a sub-path, no request leaves the folder", async (context) => {
  const host = await serveHost(context, { "/a%20b/c/": SUITE });
  const page = await newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${host}/a b/c/index.html#textures`);
  await useEverything(page);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(`${host}/a%20b/c/`)),
    [],
  );
});

test("from another origin it works with CORS, and asks for it without", async (context) => {
  const other = await serveHost(context, { "/open/": WITH_CORS, "/shut/": SUITE });
  const host = await serveHost(context, {
    "/open.html": pageWith(`${other}/open/framelab.js`),
    "/shut.html": pageWith(`${other}/shut/framelab.js`),
  });
  await useEverything(await visit(`${host}/open.html`));
  const shut = await visit(`${host}/shut.html`);
  assert.match(await shut.getByRole("alert").textContent(), /Access-Control-Allow-Origin/);
});

test("wasm may be served with the wrong type", async (context) => {
  const headers = (path) => (path.endsWith(".wasm") ? { "Content-Type": "text/plain" } : {});
  const host = await serveHost(context, { "/": { folder: SITE, headers } });
  assert.equal(
    (await fetch(`${host}/engine/formats.wasm`)).headers.get("content-type"),
    "text/plain",
  );
  await useEverything(await visit(`${host}/embed.html#textures`));
});

test("storage may throw", async (context) => {
  const host = await serveHost(context, { "/": SUITE });
  const page = await newPage();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
  });
  await page.goto(`${host}/index.html#tile-map`);
  await ready(page);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  const [[path, source]] = Object.entries(await call(page, "shaders"));
  await call(page, "setShader", path, `${source}\n// edited`);
  assert.match((await call(page, "shaders"))[path], /edited$/);
});

test("a strict CSP is enough with 'wasm-unsafe-eval', and is told so without", async (context) => {
  const under = (scripts) => ({
    folder: SITE,
    headers: () => ({
      "Content-Security-Policy": `default-src 'none'; script-src ${scripts}; connect-src 'self'; style-src 'self'; img-src 'self'`,
    }),
  });
  const host = await serveHost(context, {
    "/strict/": under("'self' 'wasm-unsafe-eval'"),
    "/typed/": under("'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'"),
    "/shut/": under("'self'"),
  });
  const page = await newPage();
  const violations = [];
  page.on(
    "console",
    (message) => /Content Security/i.test(message.text()) && violations.push(message.text()),
  );
  await page.goto(`${host}/strict/index.html#textures`);
  await useEverything(page);
  await page.getByRole("button", { name: "Share or embed" }).click();
  await page.locator("dialog frame-lab").evaluate((preview) => preview.ready);
  assert.deepEqual(violations, []);

  await useEverything(await visit(`${host}/typed/index.html#textures`));
  const shut = await visit(`${host}/shut/embed.html#textures`);
  assert.match(await shut.getByRole("alert").textContent(), /script-src needs 'wasm-unsafe-eval'/);
});

test("the page's CSS does not reach the lesson", async (context) => {
  const hostile = `<style>
    * { box-sizing: content-box !important; color: lime !important; font: italic 40px/4 cursive !important;
      letter-spacing: 9px; text-transform: uppercase; text-align: right; white-space: nowrap; direction: rtl;
      text-shadow: 2px 2px red; cursor: wait; --text: red; --panel: red }
    html { font-size: 3px } div, p, canvas, button, input, svg { display: none !important; width: 1px !important }
  </style>`;
  const frame = `<style>body { margin: 0 }</style><frame-lab lesson="fog" style="height: 100vh"></frame-lab>`;
  const host = await serveHost(context, {
    "/plain.html": pageWith("framelab.js", frame),
    "/hostile.html": pageWith("framelab.js", hostile + frame),
    "/": SUITE,
  });
  const pictures = [];
  for (const name of ["plain", "hostile"]) {
    const page = await visit(`${host}/${name}.html`);
    await ready(page);
    await untilQuiet(page);
    pictures.push(await page.screenshot());
  }
  assert.ok(pictures[0].equals(pictures[1]));
});

test("the script may be included twice, and the element removed and put back", async (context) => {
  const html =
    '<script src="framelab.js"></script><frame-lab lesson="springs" params="paused=0&ui=canvas" style="width: 300px"></frame-lab>';
  const host = await serveHost(context, {
    "/twice.html": pageWith("framelab.js", html),
    "/": SUITE,
  });
  const page = await visit(`${host}/twice.html`);
  await call(page, "setParams", { stiffness: 50 });
  const lab = await page.locator("frame-lab").elementHandle();
  await lab.evaluate((lab) => lab.remove());
  await untilQuiet(page);
  await lab.evaluate((lab) => document.body.append(lab));
  await untilDrawing(page);
  assert.equal((await call(page, "getParams")).stiffness, 50);
});

test("embed.html shows no error while its own script is late", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    window.errors = [];
    addEventListener("framelab-error", ({ detail }) => errors.push(detail.message), true);
  });
  await page.route("**/embed.js*", (route) => setTimeout(() => route.continue(), 1000));
  await page.goto(urlOf("embed.html#fog"));
  await ready(page);
  assert.deepEqual(await page.evaluate("errors"), []);
});

for (const path of ["embed.html", "framelab.html"]) {
  test(`an iframe of ${path} fits its height, asks for a better one, and leaves the history alone`, async (context) => {
    const other = await serveHost(context, { "/": SUITE });
    const host = await serveHost(context, {
      "/course.html": `<!doctype html><script>heights = []; onmessage = ({ data }) => data.subject === "lti.frameResize" && heights.push(data.height)</script>
        <iframe src="${other}/${path}#fog?ui=controls" width="700" height="420"></iframe>`,
    });
    const page = await visit(`${host}/course.html`);
    const frame = page.frames()[1];
    const entries = await page.evaluate("history.length");
    await ready(frame);
    const overflow = () =>
      frame.evaluate(() => {
        const panels = document.querySelector("frame-lab").shadowRoot.querySelector(".panels");
        return [document.documentElement, panels].map((box) => box.scrollHeight - box.clientHeight);
      });
    assert.equal((await overflow())[0], 0);
    assert.ok((await overflow())[1] > 0);

    await frame.locator(".pitfalls input").last().check();
    await untilQuiet(frame);
    assert.ok((await frame.locator(".panels").evaluate((panels) => panels.scrollTop)) > 0);
    await frame.locator(".pitfalls input").last().uncheck();
    await untilQuiet(frame);

    // At the height that it asks for, nothing scrolls, and it asks for no more.
    await until(() => page.evaluate("heights.at(-1) > 600"));
    const heights = await page.evaluate("heights");
    await page
      .locator("iframe")
      .evaluate((iframe, height) => iframe.setAttribute("height", height), heights.at(-1));
    await untilQuiet(frame);
    assert.deepEqual([await overflow(), await page.evaluate("heights")], [[0, 0], heights]);

    await frame.evaluate(() => location.replace("#fog?ui=full"));
    await frame.locator(".prose a[href^='#fog?']").first().click();
    await call(frame, "setParams", { start: 10 });
    if (path === "framelab.html") await frame.locator("#next").click();
    await untilQuiet(frame);
    assert.equal(await page.evaluate("history.length"), entries);
  });
}
