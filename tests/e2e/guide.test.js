import assert from "node:assert/strict";
import { test } from "node:test";
import { call, digest, openHost, openLesson, PHONE, ready, until, urlOf } from "./support.js";

const LAPTOP = { viewport: { width: 1280, height: 720 } };

const section = (page, id) => page.locator(`[data-section="${id}"]`);
const current = (page) => page.locator("section.current").getAttribute("data-section");
const reaches = (page, id) => page.locator(`.current[data-section="${id}"]`).waitFor();
const controls = (page) =>
  page
    .locator("[data-param]:visible")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.param));
const param = async (page, name) => (await call(page, "getParams"))[name];
const labels = (page) =>
  page
    .locator(".labels span")
    .evaluateAll((all) => [...new Set(all.map(({ dataset }) => dataset.key))]);
const addressHas = (page, pattern) => until(() => pattern.test(page.url()));
const stored = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("framelab.progress.lighting")));

async function scrollTo(page, id) {
  await section(page, id).evaluate((element) => element.scrollIntoView());
  await reaches(page, id);
}

async function assertInView(page, locator) {
  const [{ y, height }, viewport] = [await locator.boundingBox(), page.viewportSize()];
  assert.ok(y >= -1 && y + height <= viewport.height + 1, `it spans ${y} to ${y + height}`);
}

for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE }))
  test(`on a ${device}, the picture stays in view and each section that is scrolled to sets it`, async () => {
    const page = await openLesson("lighting", options);
    for (const { id } of (await call(page, "sections")).slice(1)) {
      await scrollTo(page, id);
      const heading = section(page, id).locator("h2");
      for (const part of [page.locator(".stage"), heading]) await assertInView(page, part);
      const [picture, words] = [
        await page.locator(".stage").boundingBox(),
        await heading.boundingBox(),
      ];
      assert.ok(
        device === "phone"
          ? words.y >= picture.y + picture.height
          : words.x + words.width <= picture.x,
      );
      assert.equal(await call(page, "link"), `#lighting?section=${id}&paused=1`);
    }
    await scrollTo(page, "diffuse");
    assert.deepEqual(
      [await param(page, "shape"), await controls(page)],
      ["cube", ["shape", "diffuse"]],
    );
    assert.equal(await page.locator(".formulas figure:visible").count(), 1);
    assert.equal((await call(page, "readouts")).n_dot_l.toFixed(2), "0.80");
    assert.ok((await labels(page)).includes("n") && !(await labels(page)).includes("r"));
    await page.getByRole("button", { name: "All controls" }).click();
    assert.ok((await controls(page)).includes("shininess"));
    assert.equal(await current(page), "diffuse");
  });

test("a link with no section keeps its own picture and every control, even after a look further down", async () => {
  const page = await openLesson("lighting?shininess=4&shape=ball", LAPTOP);
  const [picture, all] = [await digest(page), await controls(page)];
  assert.equal(await call(page, "link"), "#lighting?shape=ball&shininess=4&paused=1");
  assert.ok(all.length > 10);
  await scrollTo(page, "ambient");
  assert.notEqual(await digest(page), picture);
  await scrollTo(page, "scene");
  assert.equal(await digest(page), picture);

  await scrollTo(page, "sum");
  await addressHas(page, /section=sum/);
  await page.reload();
  await ready(page);
  await page.locator(".step").first().click();
  assert.equal(await digest(page), picture);
});

test("what the reader changes in a section outlasts a move, a reload, Back and the other language", async () => {
  const page = await openLesson("lighting?section=diffuse", LAPTOP);
  await assertInView(page, section(page, "diffuse").locator("h2"));
  const path = "shaders/lighting/technique.glsl";
  const edited = (await call(page, "shaders"))[path].replace(
    "max(dot(n, l), 0.0)",
    "abs(dot(n, l))",
  );
  await call(page, "setShader", path, edited);
  // The teapot is the default, which a link would otherwise leave out.
  await page.getByLabel("Model", { exact: true }).selectOption("teapot");
  await scrollTo(page, "where");
  assert.equal(await param(page, "shape"), "ball");
  await scrollTo(page, "diffuse");
  assert.deepEqual(
    [await param(page, "shape"), (await call(page, "shaders"))[path]],
    ["teapot", edited],
  );

  await addressHas(page, /shape=teapot&section=diffuse/);
  const picture = await digest(page);
  await page.reload();
  await ready(page);
  assert.deepEqual([await current(page), await digest(page)], ["diffuse", picture]);

  await page.locator(".lessons a").first().dispatchEvent("click");
  await addressHas(page, /#vectors/);
  await page.goBack();
  await reaches(page, "diffuse");
  await assertInView(page, section(page, "diffuse").locator("h2"));
  assert.equal(await digest(page), picture);

  await page.locator("#language").dispatchEvent("click");
  await page.getByRole("button", { name: "全部控件" }).waitFor();
  assert.deepEqual([await current(page), await digest(page)], ["diffuse", picture]);
  await assertInView(page, section(page, "diffuse").locator("h2"));
  await page.getByRole("button", { name: "重置控件" }).click();
  assert.equal(await param(page, "shape"), "cube");
});

test("a link in the text sets the picture without moving the page, and Back undoes it", async () => {
  const page = await openLesson("lighting?section=explore", LAPTOP);
  // The maths font changes the height of the text above, and the browser scrolls to make up for it.
  await until(() => page.evaluate("document.fonts.size > 0"));
  const place = await page.evaluate("document.body.offsetHeight, scrollY");
  await page.getByRole("link", { name: "a broad, soft glint" }).click();
  await until(async () => (await param(page, "shininess")) === 4);
  assert.deepEqual([await page.evaluate("scrollY"), await current(page)], [place, "explore"]);
  await page.goBack();
  await until(async () => (await param(page, "shininess")) === 16);
  assert.equal(await page.evaluate("scrollY"), place);
});

test("the keyboard reaches every section, its terms and its controls", async () => {
  const page = await openLesson("lighting", LAPTOP);
  const focused = () =>
    page.locator("frame-lab").evaluate((lab) => lab.shadowRoot.activeElement?.textContent);
  await page.getByRole("button", { name: /^Section 3/ }).focus();
  await page.keyboard.press("Enter");
  // With reduced motion the page is there at once.
  await assertInView(page, section(page, "diffuse").locator("h2"));
  assert.equal(await current(page), "diffuse");
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "The normal");
  await page.locator('.labels [data-key="n"][data-lit]').first().waitFor();
  while ((await focused()) !== "vertex") await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.match(await page.getByRole("note").textContent(), /corner of a triangle/);
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("note").count(), 0);
  while (!/this section's controls/.test(await focused())) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.deepEqual([await focused(), await current(page)], ["All controls", "diffuse"]);
});

test("with motion allowed, the sections that a jump glides past are not entered", async () => {
  const page = await openLesson("lighting", { ...LAPTOP, reducedMotion: "no-preference" });
  await page.evaluate(() => {
    window.links = [];
    addEventListener("framelab-change", ({ detail }) => links.push(detail.link));
  });
  await page.getByRole("button", { name: /^Section 6/ }).click();
  await until(async () => (await section(page, "where").boundingBox()).y < 60);
  await addressHas(page, /section=where/);
  assert.deepEqual(await page.evaluate("links"), ["#lighting?section=where"]);
});

test("a hovered or tapped term keeps its own part bright and dims the rest", async () => {
  const colors = (page) =>
    page.locator("frame-lab").evaluate(async (lab) => {
      const { data } = await lab.capture(160, 100);
      const at = (x, y) => [...data.subarray(4 * (160 * y + x), 4 * (160 * y + x) + 3)];
      return { mark: at(108, 62), sky: at(4, 2) };
    });
  for (const [options, act] of [
    [LAPTOP, "hover"],
    [PHONE, "tap"],
  ]) {
    const page = await openLesson("stencil", options);
    const before = await colors(page);
    await page.getByText("The amber pixels")[act]();
    await page.locator(".pointing").waitFor();
    const during = await colors(page);
    assert.ok(
      during.sky[1] < 0.6 * before.sky[1] &&
        during.mark[0] > 0.95 * before.mark[0] &&
        during.mark[0] > 200,
      JSON.stringify([before, during]),
    );
    await page.locator(".prose h2").first()[act]();
    await page.locator(".pointing").waitFor({ state: "detached" });
    assert.deepEqual(await colors(page), before);
  }
});

test("Copy gives the code with what it uses, and says so if it is refused", async () => {
  const page = await openLesson("lighting?section=specular", {
    ...LAPTOP,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const copy = section(page, "specular").locator(".copy");
  await copy.click();
  await page.getByText("Copied", { exact: true }).waitFor();
  assert.match(
    await page.evaluate("navigator.clipboard.readText()"),
    /vec3 normalized\(.*vec3 reflection\(.*float specular\(/s,
  );
  await page.evaluate(() =>
    Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error("denied")) }),
  );
  await copy.click();
  await page.getByText("Copying was refused").waitFor();
});

test("an embed takes a section's state and controls, and loads the text only if it shows it", async () => {
  const asked = [];
  const page = await openHost('<frame-lab lesson="lighting"></frame-lab>', {}, (page) =>
    page.on("request", (request) => asked.push(request.url())),
  );
  const open = async (params) => {
    await page
      .locator("frame-lab")
      .evaluate((lab, params) => lab.setAttribute("params", params), params);
    await ready(page);
  };
  await ready(page);
  assert.deepEqual(
    asked.filter((url) => /guide/.test(url)),
    [],
  );
  await open("section=DIFFUSE&diffuse=0.5");
  assert.deepEqual(
    [await param(page, "shape"), await param(page, "diffuse"), await controls(page)],
    ["cube", 0.5, ["shape", "diffuse"]],
  );
  assert.deepEqual(
    asked.filter((url) => /guide\.\w+\.js$/.test(url)),
    [],
  );
  await open("section=diffuse&show=ambient");
  assert.deepEqual(await controls(page), ["ambient"]);
  await open("section=mist");
  assert.match(await page.locator(".notice").textContent(), /no section “mist”.*scene, ambient/);
  assert.equal(await param(page, "shape"), "teapot");
  assert.ok((await labels(page)).includes("r"));
});

test("the inspector takes the page's width, and gives the reader's place back", async () => {
  const page = await openLesson("stencil?section=test", LAPTOP);
  await page.locator(".inspect").click();
  await page.locator(".inspector").waitFor();
  await assertInView(page, page.locator(".stage"));
  await page.locator(".inspect").click();
  await assertInView(page, section(page, "test").locator("h2"));
  assert.equal(await current(page), "test");
});

test("two tabs add to one record of progress, and leave a newer release's alone", async () => {
  const page = await openLesson("lighting?section=ambient", LAPTOP);
  const other = await page.context().newPage();
  await other.goto(urlOf("index.html#lighting?section=sum"));
  await until(async () => (await stored(page))?.read.length === 2);
  const { version, read, of, finished } = await stored(other);
  assert.deepEqual([version, read, of, finished], [1, ["ambient", "sum"], 8, false]);

  await other.clock.install();
  await other.evaluate(() => localStorage.setItem("framelab.progress.lighting", '{"version":2}'));
  await other.getByRole("button", { name: /^Section 1/ }).click();
  await other.clock.runFor(3000);
  assert.deepEqual(await stored(other), { version: 2 });
  await other.evaluate(() => localStorage.setItem("framelab.progress.lighting", "damaged"));
  for (const step of (await other.locator(".step").all()).reverse()) {
    await step.click();
    await other.clock.runFor(3000);
  }
  assert.equal((await stored(other)).finished, true);
});

test("Share starts from the section's controls, and can give them all", async () => {
  const page = await openLesson("lighting?section=diffuse", LAPTOP);
  await page.getByRole("button", { name: "Share or embed" }).click();
  const link = () => page.locator("dialog textarea").first().inputValue();
  assert.match(await link(), /#lighting\?section=diffuse&paused=1$/);
  assert.equal(await page.locator("dialog fieldset :checked").count(), 2);
  await page.getByRole("button", { name: "All", exact: true }).click();
  assert.match(await link(), /show=.*shininess/);
});
