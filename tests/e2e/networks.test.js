import assert from "node:assert/strict";
import { test } from "node:test";
import { go, notice, press } from "./editing.js";
import { loadFiles, pngOf } from "./file-support.js";
import { call, newPage, openHost, openLesson, ready, until, urlOf } from "./support.js";

const SMALL = '<frame-lab lesson="fog" style="width:400px"></frame-lab>';
const never = () => {};

test("a stalled lesson can be cancelled and tried again, and its siblings are not held up", async () => {
  const page = await newPage();
  await page.route("**/*.wasm", never, { times: 1 });
  await page.goto(urlOf("index.html#fog"));
  await press(page, "Cancel");
  assert.match(await page.getByRole("alert").innerText(), /cancelled/);
  await go(page, "blending");
  await go(page, "fog");
  assert.ok((await call(page, "getParams")).start > 0);
});

test("a stalled download begins again by itself", async () => {
  const page = await openHost(SMALL, {}, async (page) => {
    await page.clock.install();
    await page.route("**/*.wasm", never, { times: 1 });
  });
  await page.locator(".loading").waitFor();
  await page.clock.fastForward(11_000);
  await ready(page);
  assert.equal(await page.locator(".screen").count(), 1);
});

for (const part of ["formats.*.wasm", "files.*.js"])
  test(`opening a file can be cancelled while ${part} is stalled, and then works`, async () => {
    const page = await openLesson("textures");
    await page.route(`**/${part}`, never, { times: 1 });
    const files = { "red.png": pngOf(2, 2, () => [255, 0, 0]) };
    const refused = assert.rejects(loadFiles(page, files), /stopped|cancelled/);
    await press(page, "Cancel");
    await refused;
    await loadFiles(page, files);
    assert.equal(await page.locator(".own-file .about").innerText(), "red.png");
  });

test("every inner file has a hash in its name, and once they are gone the page says to reload", async () => {
  const asked = [];
  const page = await newPage();
  page.on("request", (request) => asked.push(request.url().replace(urlOf(""), "")));
  await page.goto(urlOf("index.html#parallax"));
  await ready(page);
  const unhashed = asked.filter(
    (path) => !/[.=][0-9a-f]{8}(\.\w+)?$|^(index\.html|icon\.svg|thumbnails)/.test(path),
  );
  assert.deepEqual(unhashed, []);

  await page.route(/\.[0-9a-f]{8}\./, (route) => route.fulfill({ status: 404 }));
  await press(page, "Inspect");
  await notice(page, "reload the page");
  await assert.rejects(go(page, "fog"), /updated, so reload the page/);
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), press(page, "Reload the page")]);
  assert.ok((await call(page, "getParams")).start > 0);
});

const SIGN_IN = { contentType: "text/html", body: "<!doctype html><title>Sign in</title>" };
for (const [pattern, answer, cause] of [
  [
    "**/*.wasm",
    async (route) => ({ body: (await (await route.fetch()).body()).subarray(0, 9000) }),
    /cut short/,
  ],
  ["**/*.wasm", () => SIGN_IN, /sign-in page/],
  ["**/engine/*.js", () => SIGN_IN, /sign-in page/],
  ["**/lessons/**", () => SIGN_IN, /sign-in page/],
])
  test(`${pattern} that is ${cause.source} is named as that`, async () => {
    const page = await openHost(SMALL, {}, (page) =>
      page.route(pattern, async (route) => route.fulfill(await answer(route))),
    );
    await assert.rejects(ready(page), cause);
    await page.unrouteAll();
    await press(page, "Try again");
    assert.ok((await call(page, "getParams")).start > 0);
  });

test("the inspector leaves no node or listener behind", async () => {
  const page = await openLesson("triangle", { viewport: { width: 600, height: 600 } });
  const device = await page.context().newCDPSession(page);
  const rounds = async (count) => {
    for (let round = 0; round < 2 * count; round++) {
      // Not by locators, whose handles would keep what they found.
      await page.evaluate(async () => {
        const { shadowRoot } = document.querySelector("frame-lab");
        shadowRoot.querySelector(".inspect").click();
        for (let frames = 0; !shadowRoot.querySelector(".history li"); frames++) {
          if (frames > 10_000) throw new Error("the inspector never opened");
          await new Promise(requestAnimationFrame);
        }
        shadowRoot.querySelector(".inspect").click();
      });
      await go(page, round % 2 ? "triangle" : "primitives");
    }
  };
  const counts = async () => {
    await device.send("HeapProfiler.collectGarbage");
    return device.send("Memory.getDOMCounters");
  };
  await rounds(1);
  const before = await counts();
  await rounds(3);
  await until(async () => {
    const { nodes, jsEventListeners } = await counts();
    return nodes < before.nodes + 300 && jsEventListeners < before.jsEventListeners + 60;
  });
});

test("a page can hold more lessons than it can wasm memories", async () => {
  const page = await openHost("");
  const starts = await page.evaluate(async () => {
    const labs = Array.from({ length: 140 }, () => document.createElement("frame-lab"));
    for (const [index, lab] of labs.entries()) {
      lab.setAttribute("lesson", "triangle");
      lab.setAttribute("params", `ui=canvas&seed=${index}`);
      lab.style.cssText = "width: 40px; margin-top: 2000px";
      await document.body.appendChild(lab).ready;
    }
    return Promise.all([0, 70, 139].map((index) => labs[index].link()));
  });
  assert.deepEqual(
    starts.map((link) => /seed=(\d+)/.exec(link)?.[1]),
    [undefined, "70", "139"],
  );
});
