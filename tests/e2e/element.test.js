import assert from "node:assert/strict";
import { test } from "node:test";
import { call, digest, LESSONS, newPage, openHost, ready, until, urlOf } from "./support.js";

const lab = (lesson, params = "", style = "width:480px") =>
  `<frame-lab lesson="${lesson}" params="${params}" style="${style}"></frame-lab>`;

test("the catalog has the documented shape", async () => {
  const page = await openHost("");
  const catalog = await page.evaluate(() => customElements.get("frame-lab").catalog());
  assert.equal(catalog.length, LESSONS.length);
  const { params, ...fog } = catalog.find(({ id }) => id === "fog");
  assert.deepEqual(fog, { id: "fog", chapter: "pipeline", title: "Fog" });
  assert.deepEqual(params.slice(0, 2), [
    {
      name: "mode",
      kind: "choice",
      default: "linear",
      choices: ["linear", "smoothstep", "exponential"],
      pitfall: false,
    },
    { name: "start", kind: "float", default: 350, min: 0, max: 800, pitfall: false },
  ]);
});

test("every lesson takes back its own values, and its link stays bare", async () => {
  const page = await openHost(lab("fog", "ui=canvas", "width:160px"));
  for (const { id } of LESSONS) {
    await page.locator("frame-lab").evaluate((lab, id) => lab.setAttribute("lesson", id), id);
    await call(page, "setParams", await call(page, "getParams"));
    assert.equal(await call(page, "link"), `#${id}?ui=canvas&paused=1`);
  }
});

test("setParams takes all or nothing, and events leave the shadow root", async () => {
  const page = await openHost(lab("FOG", "START=300&Mode=SmoothStep"));
  await page.evaluate(() =>
    document.addEventListener("framelab-change", ({ detail }) => Object.assign(window, detail)),
  );
  await call(page, "setParams", { color: [1, 0, 0], probe: [1.5, -2], per_vertex: true });
  const link = "#fog?mode=smoothstep&start=300&color=ff0000&probe=1.5,-2&per_vertex=1&paused=1";
  assert.equal(await page.evaluate(() => window.link), link);
  await assert.rejects(
    call(page, "setParams", { end: 500, start: 9999 }),
    /start cannot be “9999”: it takes a number from 0 to 800/,
  );
  await assert.rejects(call(page, "setParams", { end: 500, nope: 1 }), /no parameter “nope”/);
  await assert.rejects(call(page, "setParams", { end: null }), /end needs a number/);
  await assert.rejects(call(page, "step", -1), /ticks cannot be/);
  await assert.rejects(call(page, "capture", 0, 10), /width cannot be/);
  assert.equal(await call(page, "link"), link);
});

test("a bad link value gives a notice as text, and the rest applies", async () => {
  const page = await openHost(
    lab("fog", "start=<b>x</b>&end=500&nope=1&tick=36001&draw=99&ui=huge&%zz&constructor=1"),
  );
  assert.deepEqual((({ start, end }) => ({ start, end }))(await call(page, "getParams")), {
    start: 350,
    end: 500,
  });
  const notices = (await page.locator(".notice p").allTextContents()).join("\n");
  for (const name of [
    "start cannot be “<b>x</b>”",
    "“nope”",
    "tick cannot",
    "draw cannot",
    "ui cannot",
    "“%zz”",
    "“constructor”",
  ]) {
    assert.ok(notices.includes(name), name);
  }
});

test("an unknown lesson offers the nearest ids", async () => {
  const page = await openHost(lab("stensil"));
  await assert.rejects(ready(page), /no lesson “stensil”. The nearest are stencil,/);
  await page.getByRole("link", { name: "stencil" }).click();
  assert.ok("test_off" in (await call(page, "getParams")));
});

test("tick and seed in a link equal stepping, even far off the screen", async () => {
  const far = "width:300px;margin-top:5000px";
  const page = await openHost(
    lab("scrolling-map", "seed=7", far) +
      lab("scrolling-map", "seed=7&tick=500&paused=1", far) +
      lab("scrolling-map", "tick=500", far),
  );
  const atStart = await digest(page);
  await call(page, "step", 500);
  assert.equal(await digest(page), await digest(page, 1));
  assert.notEqual(await digest(page), await digest(page, 2));
  await call(page, "reset");
  assert.equal(await digest(page), atStart);
});

test("a long seek shows progress and can be stopped", async () => {
  // A clock that races makes every slice run out of time after one tick.
  const slowDown = (page) =>
    page.addInitScript(() => Object.assign(Date, { now: () => performance.now() * 1e6 }));
  const page = await openHost(lab("scrolling-map", "tick=36000"), {}, slowDown);
  await page.waitForFunction(() => {
    const stop = document.querySelector("frame-lab").shadowRoot?.querySelector("progress ~ button");
    stop?.click();
    return stop;
  });
  assert.ok(Number(/tick=(\d+)/.exec(await call(page, "link"))[1]) < 36000);
});

test("ui and show choose what is there; an iframe's lesson fits its height", async () => {
  const page = await openHost(lab("fog", "show=START,per_vertex") + lab("fog", "ui=canvas"));
  await ready(page);
  const shown = await page
    .locator("[data-param]:visible")
    .evaluateAll((fields) => fields.map((field) => field.dataset.param));
  assert.deepEqual(shown, ["per_vertex", "start"]);
  assert.equal(await page.locator(".prose:visible").count(), 0);

  for (const viewport of [
    { width: 1000, height: 480 },
    { width: 420, height: 560 },
  ]) {
    const frame = await newPage({ viewport });
    await frame.goto(urlOf("embed.html#fog"));
    await ready(frame);
    assert.equal(
      await frame.evaluate(() => document.documentElement.scrollHeight),
      viewport.height,
    );
    assert.ok((await frame.locator(".stage").boundingBox()).height > viewport.height / 2);
  }
});

test("a still or paused picture is not redrawn", async () => {
  const countDraws = (page) =>
    page.addInitScript(() => {
      const { drawArrays } = WebGL2RenderingContext.prototype;
      window.draws = 0;
      WebGL2RenderingContext.prototype.drawArrays = function (...args) {
        window.draws += 1;
        drawArrays.apply(this, args);
      };
    });
  const page = await openHost(
    lab("fog", "paused=0&ui=canvas") + lab("scrolling-map", "ui=canvas"),
    {},
    countDraws,
  );
  const afterFrames = () =>
    page.evaluate(async () => {
      await Promise.all([...document.querySelectorAll("frame-lab")].map((lab) => lab.ready));
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.draws;
    });
  const settled = await afterFrames();
  assert.ok(settled > 0);
  assert.equal(await afterFrames(), settled);
});

test("nine lessons in view share six contexts, and each shows a picture", async () => {
  const page = await openHost(
    lab("scrolling-map", "ui=canvas", "width:200px;float:left").repeat(9),
  );
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("frame-lab")].map((lab) => lab.ready)),
  );
  const survey = () =>
    page
      .locator(".screen canvas")
      .evaluateAll((canvases) =>
        canvases
          .map((canvas) =>
            canvas.getContext("webgl2")
              ? "live"
              : canvas.getContext("2d").getImageData(99, 99, 1, 1).data[3]
                ? "still"
                : "blank",
          )
          .sort(),
      );
  await until(
    async () =>
      (await survey()).join() === [...Array(6).fill("live"), ...Array(3).fill("still")].join(),
  );
});

test("calls and changes of the attributes take effect in the order in which they were made", async () => {
  const page = await openHost(lab("fog"));
  const [before, after] = await page.locator("frame-lab").evaluate(async (lab) => {
    lab.setParams({ start: 5 });
    const before = lab.getParams();
    lab.setAttribute("lesson", "stencil");
    lab.setAttribute("lesson", "fog");
    lab.setAttribute("params", "end=500");
    return Promise.all([before, lab.getParams()]);
  });
  assert.deepEqual([before.start, before.end, after.start, after.end], [5, 450, 350, 500]);
});

test("a pitfall brings the setting that it needs, and a link can still say otherwise", async () => {
  const page = await openHost(lab("primitives", "index_255=1"));
  assert.equal((await call(page, "getParams")).source, "indices");
  const { default: usual } = LESSONS.find(({ id }) => id === "primitives").params.find(
    ({ name }) => name === "source",
  );
  await call(page, "setParams", { source: usual });
  const other = await openHost(lab("primitives", (await call(page, "link")).split("?")[1]));
  assert.deepEqual(await call(other, "getParams"), await call(page, "getParams"));
});

test("beside a taller column of controls, the picture is drawn at the size at which it is shown", async () => {
  const page = await openHost(lab("vectors", "", ""), { viewport: { width: 1000, height: 700 } });
  await ready(page);
  const fits = (canvas) => Math.abs(canvas.height - canvas.clientHeight) <= 1;
  await until(() => page.locator(".screen canvas").evaluate(fits));
});
