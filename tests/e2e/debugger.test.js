import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../scripts/shell.js";
import { call, LESSONS, openHost, openLesson, PHONE, ready, until } from "./support.js";

const FOG = "shaders/fog/fog.frag";

async function debugAt(link, [u, v], options, nth = -1) {
  const page = await openLesson(link, options);
  await page
    .getByRole("button", { name: /Inspect|检查/ })
    .first()
    .click();
  const picker = page.locator(".picker");
  const { width, height } = await picker.boundingBox();
  await picker.click({ position: { x: u * width, y: v * height } });
  // The history is of the picture's middle until the crosshair has come to rest.
  const [columns, rows] = await sizeOf(page);
  await until(async () => {
    const [x, y] = (await page.locator(".pixel-tab .facts dd").first().textContent()).split(", ");
    return Math.hypot(x / columns - u, y / rows - v) < 0.02;
  });
  await page.locator('.history [data-outcome="written"] .debug').nth(nth).click();
  await page.locator(".debugged .traced.now").waitFor();
  return page;
}

const editFog = (page, statements) =>
  call(page, "setShader", FOG, read(FOG).replace(/o_color = .*;/, statements));
const sizeOf = (page) =>
  page.locator("frame-lab").evaluate((lab) => lab.capture().then((it) => [it.width, it.height]));
const shown = (page) => page.locator(".debugger .shown").textContent();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("debugPixel names the file and the line of each value, in edited shaders too", async () => {
  const page = await openLesson("fog");
  const [width, height] = await sizeOf(page);
  const [x, y] = [width >> 1, height - 20];
  const { draw } = (await call(page, "explainPixel", x, y)).events.findLast((it) => it.source);
  const { trace } = await call(page, "debugPixel", x, y, draw);
  assert.ok(
    trace.some(({ path, name }) => path === "shaders/fog/technique.glsl" && name === "return"),
  );
  for (const { path, line, name } of trace.filter(
    ({ name }) => /^\w+$/.test(name) && !name.startsWith("gl_"),
  ))
    assert.ok(read(path).split("\n")[line - 1].includes(name), `${name} at ${path}:${line}`);

  await editFog(page, "vec2 mine = vec2(0.2, 0.4); o_color = vec4(mine, 1, 1);");
  const edited = await call(page, "debugPixel", x, y, draw);
  assert.deepEqual(edited.color, [51, 102, 255, 255]);
  assert.deepEqual(edited.trace.at(-2).value, [0.2, 0.4].map(Math.fround));

  await editFog(page, "discard;");
  assert.equal((await call(page, "debugPixel", x, y, draw)).color, null);
  await assert.rejects(call(page, "debugPixel", x, 0, draw), /has no fragment at pixel/);
  await assert.rejects(call(page, "debugPixel", x, y, 0), /has no fragment at pixel/);
  await assert.rejects(call(page, "debugPixel", x, y, 9999), /draw cannot be/);
  await editFog(page, "o_color = vec4(vec3(1)[int(gl_FragCoord.x) + 3]);");
  await assert.rejects(call(page, "debugPixel", x, y, draw), /fog.frag: Line \d+.*from 0 to 2/);
  assert.deepEqual(await sizeOf(page), [width, height]);
});

test("points, lines, strips, fans and loops are each traced to their own vertices", async () => {
  const { params } = LESSONS.find(({ id }) => id === "primitives");
  const { name, choices } = params.find((it) => it.choices?.includes("TRIANGLE_FAN"));
  for (const mode of choices) {
    const page = await openHost(
      `<frame-lab lesson="primitives" ui="canvas" params="${name}=${mode}" style="width:400px"></frame-lab>`,
    );
    await ready(page);
    const result = await page.locator("frame-lab").evaluate(async (lab, mode) => {
      const draws = await lab.draws();
      const draw = draws.findIndex(
        ({ calls }) => calls.at(-1).includes(`gl.${mode},`) && calls.join().includes("primitives/"),
      );
      const pictureAfter = async (draw) => {
        lab.setAttribute("params", `${lab.getAttribute("params").split("&")[0]}&draw=${draw}`);
        await lab.ready;
        return lab.capture();
      };
      const [before, after] = [await pictureAfter(draw - 1), await pictureAfter(draw)];
      const [old, now] = [before, after].map(({ data }) => new Uint32Array(data.buffer));
      const changed = [...now.keys()].filter((at) => now[at] !== old[at]);
      const gaps = [];
      for (let n = 1; n < 60 && gaps.length < 6; n++) {
        const at = changed[Math.floor(changed.length * ((n * 0.618) % 1))];
        const [x, y] = [at % after.width, Math.floor(at / after.width)];
        const source = (await lab.explainPixel(x, y)).events.find((it) => it.draw === draw)?.source;
        const { color } = source ? await lab.debugPixel(x, y, draw) : {};
        if (source)
          gaps.push(Math.max(...source.map((byte, channel) => Math.abs(byte - color[channel]))));
      }
      return gaps;
    }, mode);
    assert.ok(result.length >= 5 && result.every((gap) => gap <= 2), `${mode}: ${result}`);
    await page.close();
  }
});

test("nothing of it is downloaded until Debug is pressed, and other panels' clears are folded", async () => {
  const page = await openLesson("lighting");
  const loaded = () =>
    page.evaluate(
      () =>
        performance
          .getEntriesByType("resource")
          .filter(({ name }) => /glsl\.\w+\.wasm|debugger\./.test(name)).length,
    );
  await page.getByRole("button", { name: "Inspect" }).click();
  await page.getByText(/Clears of other parts of the picture: \d/).waitFor();
  assert.equal(await page.locator('.history [data-outcome="scissor"]:visible').count(), 0);
  assert.equal(await loaded(), 0);
  await page.locator(".history .debug").last().click();
  await page.getByText("The GPU gives the same.").waitFor();
  assert.equal(await loaded(), 2);
  await page.getByRole("button", { name: "History" }).click();
  assert.equal(await page.locator(".history .debug:focus").count(), 1);
});

test("it steps both ways by keyboard, unfolds loops, and runs to the first problem", async () => {
  const page = await debugAt("fog", [0.5, 0.95]);
  await editFog(
    page,
    `float sum = 0.0;
    for (int i = 1; i <= 3; i++) sum += linear_fog(float(i), 0.0, 4.0);
    float root = sqrt(sum - 2.0);
    o_color = vec4(sum / 2.0, 0, 0, 1);`,
  );
  await page.getByText("191, 0, 0, 255").waitFor();
  await press(page, "First problem");
  assert.match(
    await page.locator(".debugger .about").textContent(),
    /float root = NaN.*sqrt\(-0.5\) is undefined/,
  );

  await page.getByText("Rounds: 3").click();
  await until(async () => (await page.locator(".rounds li").count()) === 3);
  assert.match(
    (await page.locator(".rounds li").allTextContents()).join("|"),
    /sum = 0.75.*\|.*sum = 1.25.*\|.*sum = 1.5/,
  );
  await page.locator(".rounds .value", { hasText: "sum = 1.25" }).click();
  await page.locator(".debugged").focus();
  await page.keyboard.press("ArrowUp");
  assert.equal(await shown(page), "float return = 0.5");
  await page.keyboard.press("ArrowRight");
  assert.equal(await shown(page), "float sum = 1.25");
  const lines = new Set();
  while (!(await shown(page)).includes("o_color")) {
    await page.keyboard.press("ArrowDown");
    lines.add(await page.locator(".traced.now .line").textContent());
  }
  assert.ok(lines.size === 3 && ![...lines].join().includes("return"), [...lines].join("\n"));
});

test("a variable is drawn over the whole draw, with its range", async () => {
  const page = await debugAt("fog", [0.5, 0.95]);
  await editFog(
    page,
    "float wave = 5.0 + float(int(gl_FragCoord.x) % 3); o_color = vec4(wave / 9.0);",
  );
  await page.locator(".debugged .value", { hasText: "wave" }).click();
  await press(page, "Show as a picture");
  await page.getByText("5 to 7").waitFor();
  const greys = await page.locator(".variable-picture").evaluate((canvas) => {
    const { data } = canvas
      .getContext("2d")
      .getImageData(3 * Math.floor(canvas.width / 6), canvas.height - 9, 3, 1);
    return [data[0], data[4], data[8]];
  });
  assert.deepEqual(greys, [0, 128, 255]);
  await page.getByRole("tab", { name: "Draws" }).click();
  assert.equal(await page.locator(".variable-picture").count(), 0);
});

test("an input leads to its vertices, on a phone", async () => {
  const page = await debugAt("fog", [0.5, 0.95], PHONE);
  await page.locator(".debugged .value", { hasText: "v_lit" }).first().tap();
  const weights = (await page.locator(".origins td:nth-child(2)").allTextContents()).map(
    Number.parseFloat,
  );
  assert.equal(weights.length, 3);
  assert.ok(Math.abs(weights.reduce((a, b) => a + b) - 100) <= 1.5);
  await page.locator(".origins .button").first().tap();
  await page.locator(".debugged .path", { hasText: ".vert" }).waitFor();
  assert.match(await shown(page), /v_lit/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a texture read lists its texels, and leads to the history of one that a pass drew", async () => {
  const page = await debugAt("raster-ops", [0.6, 0.68], {}, 1);
  await page
    .locator(".debugged .value", { hasText: /^(texture|texelFetch)/ })
    .first()
    .click();
  const weights = (await page.locator(".origins td:nth-child(2)").allTextContents()).map(
    Number.parseFloat,
  );
  assert.ok(Math.abs(weights.reduce((a, b) => a + b) - 100) <= 2);
  const texel = await page.locator(".origins .swatch").first().getAttribute("style");
  await page.getByRole("button", { name: "Why this texel?" }).first().click();
  await until(async () => page.url().includes("draw="));
  await until(
    async () => (await page.locator(".facts .swatch").first().getAttribute("style")) === texel,
  );
});

test("the editor explains an error as to a beginner, in both languages", async () => {
  for (const [lang, inspect, tab, expected] of [
    [
      "en",
      "Inspect",
      "Edit shaders",
      /line \d+: 1 is an int, and x is a float. Write 1.0. The originals/,
    ],
    ["zh", /检查/, /编辑/, /1 是 int，而 x 是 float。请写成 1.0。/],
  ]) {
    const page = await openLesson(`fog?lang=${lang}`);
    await page.getByRole("button", { name: inspect }).first().click();
    await page.getByRole("tab", { name: tab }).click();
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+End");
    await page.keyboard.insertText("\nvoid f() { float x = 1; }");
    await page.getByText(expected).waitFor();
    assert.equal(await page.locator(".cm-lintRange-error").textContent(), "1; }");
  }
});
