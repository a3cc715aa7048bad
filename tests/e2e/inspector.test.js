import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../scripts/shell.js";
import { storedItems } from "./editing.js";
import { call, digest, newPage, openHost, openLesson, ready, until, urlOf } from "./support.js";

const FOG = "shaders/fog/fog.frag";
const PAINTED_RED = read(FOG).replace(/o_color = .*;/, "o_color = vec4(1, 0, 0, 1);");

async function openInspector(link, tab) {
  const page = await openLesson(link);
  await page.getByRole("button", { name: "Inspect" }).click();
  await page.getByRole("tab", { name: tab }).click();
  return page;
}

const groundIsRed = (page) =>
  page
    .locator("frame-lab")
    .evaluate(
      async (lab) => (await lab.capture(80, 50)).data.slice(-8, -4).join() === "255,0,0,255",
    );

test("closed, it reads nothing back and downloads nothing; the editor waits for its tab", async () => {
  const requests = [];
  const page = await openHost(
    '<frame-lab lesson="scrolling-map" params="paused=0" style="width:500px"></frame-lab>',
    {},
    async (page) => {
      page.on("request", (request) => requests.push(request.url()));
      await page.addInitScript(() => {
        const { readPixels } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.readPixels = function (...args) {
          window.readBack = true;
          readPixels.apply(this, args);
        };
      });
    },
  );
  const fetched = () =>
    ["inspector.en.js", "editor.js"].filter((name) =>
      requests.some((url) => url.replace(/\.[0-9a-f]{8}/, "") === urlOf(name)),
    );
  await until(async () => (await call(page, "readouts"))["p.x"] > 523);
  assert.deepEqual([await page.evaluate(() => window.readBack), fetched()], [undefined, []]);
  await page.getByRole("button", { name: "Inspect" }).click();
  await page.locator(".history li").first().waitFor();
  assert.deepEqual(
    [await page.evaluate(() => window.readBack), fetched()],
    [true, ["inspector.en.js"]],
  );
});

test("draws() names real lines and the calls that GL really gets", async () => {
  const page = await openLesson("stencil");
  const draw = (await call(page, "draws")).find(
    ({ label }) => label === "the pond marks the stencil",
  );
  assert.match(read(draw.file).split("\n")[draw.line - 1], /the pond marks the stencil/);
  for (const expected of [
    "gl.stencilFunc(gl.ALWAYS, 1, 1)",
    "gl.stencilOp(gl.KEEP, gl.KEEP, gl.REPLACE)",
    "gl.depthMask(false)",
  ]) {
    assert.ok(draw.calls.includes(expected), expected);
  }
  const [listed, made] = await page.locator("frame-lab").evaluate(async (lab) => {
    const made = [];
    for (const name of [
      "drawArrays",
      "drawElements",
      "stencilFunc",
      "depthFunc",
      "useProgram",
      "viewport",
    ]) {
      const real = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) {
        made.push(name);
        real.apply(this, args);
      };
    }
    const calls = (await lab.draws()).flatMap(({ calls }) =>
      calls.map((call) => /gl\.(\w+)/.exec(call)[1]),
    );
    return [calls.filter((name) => made.includes(name)), made];
  });
  assert.deepEqual(listed, made);
});

test("explainPixel agrees with capture, and refuses a pixel outside it", async () => {
  const page = await openLesson("stencil", { deviceScaleFactor: 1.5 });
  const { color, captured } = await page.locator("frame-lab").evaluate(async (lab) => {
    const { data, width } = await lab.capture();
    return {
      ...(await lab.explainPixel(401, 333)),
      captured: [...data.slice(4 * (333 * width + 401)).slice(0, 4)],
    };
  });
  assert.deepEqual(color, captured);
  await assert.rejects(call(page, "explainPixel", 9000, 0), /x cannot be “9000”/);
});

test("a clicked pixel tells why the water shows no reflection; keys move on from it", async () => {
  const page = await openInspector("stencil?water_depth=1&buffer=0", "Why this pixel?");
  const { width, height } = await page.locator(".picker").boundingBox();
  await page.locator(".picker").click({ position: { x: width * 0.42, y: height * 0.6 } });
  const entry = (name) => page.locator(".history li", { hasText: name });
  await entry("reflected garden")
    .getByText(/Stencil EQUAL passes.*Depth LESS fails: .*0\.9\d+ is not < the buffer's 0\.9\d+/)
    .waitFor();
  assert.match(
    await entry("the pond marks").textContent(),
    /It writes its depth.*stencil goes from 0 to 1/,
  );
  assert.match(
    await entry("surface").textContent(),
    /\(\d+, \d+, \d+\) × 0\.38 \+ \(\d+, \d+, \d+\) × 0\.62 ≈ \(/,
  );

  const place = async () =>
    (await page.locator(".sample dd").first().textContent()).split(", ").map(Number);
  const [x, y] = await until(
    async () => Math.abs((await place())[0] - width * 0.42) < 2 && place(),
  );
  await page.keyboard.press("ArrowRight");
  await until(async () => (await place()).join() === `${x + 1},${y}`);
});

test("choosing a draw and a buffer shows them, lights the source, and goes into the link", async () => {
  const page = await openInspector("stencil", "Draws");
  const whole = await digest(page);
  await page.getByRole("button", { name: /the pond marks/ }).click();
  await page.locator(".details .lit", { hasText: "the pond marks the stencil" }).waitFor();
  assert.match(
    await page.locator(".details").textContent(),
    /ALWAYS, 1, 1; KEEP, KEEP, REPLACE.*u_view_projection.*gl\.drawElements/s,
  );
  assert.notEqual(await digest(page), whole);

  await page.getByRole("radio", { name: "Stencil" }).check();
  await page.locator(".legend", { hasText: /0 \(\d+%\)1 \(\d+%\)/ }).waitFor();
  const link = await call(page, "link");
  const query = new URLSearchParams(link.split("?")[1]);
  const draw = (await call(page, "draws")).findIndex(({ label }) => /the pond marks/.test(label));
  assert.deepEqual([query.get("draw"), query.get("view")], [String(draw), "stencil"]);
  assert.equal(await digest(await openLesson(link.slice(1))), await digest(page));

  await page.getByRole("tab", { name: "Source" }).click();
  await page.locator(".source-tab .lit").waitFor();
  assert.equal(
    await page.locator(".source-tab .code").textContent(),
    read("src/lessons/fragments/stencil/mod.rs"),
  );
  await page.getByRole("button", { name: "Inspect" }).click();
  assert.equal(await digest(page), whole);
});

test("typing changes the picture; an error is marked on its line and the last good shader draws; reset", async () => {
  const page = await openInspector("fog", "Edit shaders");
  const type = async (text) => {
    await page.getByRole("textbox", { name: "Shader source" }).click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  };
  await type(PAINTED_RED);
  await until(() => groundIsRed(page));
  await type(PAINTED_RED.replace("vec4(1, 0, 0, 1)", "oops"));
  assert.match(
    await page.locator(".cm-line:has(.cm-lintRange-error)").textContent(),
    /o_color = oops/,
  );
  assert.ok(await groundIsRed(page));

  await page.reload();
  assert.ok(await groundIsRed(page));
  await page.getByRole("button", { name: "Inspect" }).click();
  await page.getByRole("tab", { name: "Edit shaders" }).click();
  await page.locator(".cm-line:has(.cm-lintRange-error)").waitFor();
  await page.getByRole("button", { name: "Reset", exact: true }).click();
  await until(async () => (await call(page, "link")) === "#fog?paused=1");
  assert.deepEqual(
    [await groundIsRed(page), (await storedItems(page))[`/fog/${FOG}`]],
    [false, undefined],
  );
});

test("setShader refuses an error with its line, and changes nothing", async () => {
  const page = await openLesson("fog");
  const broken = read(FOG).replace("float f =", "float f = nope +");
  const line = await page
    .locator("frame-lab")
    .evaluate(
      (lab, [path, text]) => lab.setShader(path, text).catch((error) => error.line),
      [FOG, broken],
    );
  assert.equal(line, broken.split("\n").findIndex((text) => text.includes("nope")) + 1);
  assert.equal((await call(page, "shaders"))[FOG], read(FOG));
  await assert.rejects(call(page, "setShader", "nope.frag", ""), /no shader “nope.frag”/);
});

test("edits travel in a link, and run only after the reader agrees", async () => {
  const author = await openLesson("fog");
  await call(author, "setShader", FOG, PAINTED_RED);
  const link = await call(author, "link");
  const reader = await newPage();
  await reader.goto(urlOf(`index.html${link}`));
  assert.deepEqual([await groundIsRed(reader), await call(reader, "link")], [false, link]);
  await reader.getByRole("button", { name: "Run them" }).click();
  await until(() => groundIsRed(reader));
  assert.deepEqual(await storedItems(reader), {});
  await reader.goto(urlOf("index.html#fog?start=300"));
  await until(async () => (await call(reader, "link")) === "#fog?start=300&paused=1");
  assert.equal(await groundIsRed(reader), false);

  const cutShort = await openLesson(link.slice(1).replace(/(shader=.{40})[^&]*/, "$1"));
  await cutShort.getByText("cannot be read").waitFor();
});

test("after a lost context edits are suspended, even across a reload, and can be resumed", async () => {
  const page = await openLesson("fog");
  await call(page, "setShader", FOG, PAINTED_RED);
  await page
    .locator(".screen canvas")
    .evaluate((canvas) =>
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
  await page.getByText("Your edits are kept").waitFor();
  assert.equal(await groundIsRed(page), false);
  await page.reload();
  await ready(page);
  assert.equal(await groundIsRed(page), false);
  await page.getByRole("button", { name: "Run my edits again" }).click();
  await until(() => groundIsRed(page));
});
