// The exercises as a student meets them. Whether each verdict is right is the walk's business.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import {
  call,
  digest,
  guideOf,
  newPage,
  openHost,
  openLesson,
  PHONE,
  ready,
  SITE,
  until,
  urlOf,
} from "./support.js";

const exercisesOf = (lesson) => guideOf(lesson).exercises;
const FOG = exercisesOf("fog");
const fog = (body) => `float linear_fog(float d, float start, float end) {\n${body}\n}`;
const RIGHT = fog("return clamp((end - d) / (end - start), 0.0, 1.0);");
const REVERSED = fog("return clamp((d - start) / (end - start), 0.0, 1.0);");

const cardOf = (page, id) => page.locator(`[data-exercise="${id}"]`);
const press = (card, name) => card.getByRole("button", { name }).click();
const sees = (card, text) => card.getByText(text).first().waitFor();
const codeIn = async (card) => (await card.locator(".cm-line").allTextContents()).join("\n");

const shaderOf = async (page) =>
  (await call(page, "technique")).find(({ path }) => path.endsWith(".glsl"));

async function type(card, source) {
  await card.locator(".cm-content").press("ControlOrMeta+a");
  await card.page().keyboard.insertText(source);
}

test("a function draws the picture as it is typed, and its failure teaches", async () => {
  const { section, hints, solution } = FOG.find(({ id }) => id === "linear-fog");
  const page = await newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(urlOf(`index.html#fog?section=${section}`));
  await ready(page);
  assert.deepEqual(
    requests.filter((url) => /glsl\..*wasm|editor\./.test(url)),
    [],
  );

  const card = cardOf(page, "linear-fog");
  await press(card, "Start");
  await type(card, RIGHT);
  await sees(card, "The two pictures are the same.");
  const target = await digest(page);
  await type(card, REVERSED);
  await sees(card, "of the picture differs");
  const wrong = await digest(page);
  assert.notEqual(wrong, target);
  assert.match(await call(page, "link"), /^(?!.*shader=).*exercise=linear-fog/);

  await type(card, fog("for (;;) d += 1.0;\nreturn d;"));
  await card.locator(".running [data-tone=wrong]").waitFor();
  assert.equal(
    await card.locator(".cm-line:has(.cm-lintRange-error)").first().textContent(),
    "for (;;) d += 1.0;",
  );
  assert.equal(await digest(page), wrong);

  await type(card, REVERSED);
  await page.keyboard.press("ControlOrMeta+Enter");
  assert.match(await card.locator(".failure").textContent(), /linear_fog\(.*Expected.*Yours gave/);
  assert.notEqual(await digest(page), wrong);
  await press(card, "Put the controls back");
  assert.equal(await digest(page), wrong);
  await press(card, "Debug this call");
  await card.locator(".debugged .now .value").first().waitFor();
  for (const [index] of hints.entries()) await press(card, `Hint ${index + 1} of`);
  await press(card, "Show a solution");
  assert.equal(await card.locator(".hints pre").textContent(), solution);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`)),
    [],
  );

  await page.locator(".step").first().click();
  assert.doesNotMatch(await call(page, "link"), /exercise=/);
  assert.ok((await shaderOf(page)).source.includes(solution));
});

test("work outlasts a reset, a reload, a second tab and another language", async () => {
  const page = await openLesson("fog?exercise=linear-fog");
  const card = cardOf(page, "linear-fog");
  await type(card, RIGHT);
  await press(card, "Check");
  await sees(card, "That is right.");
  await type(card, REVERSED);
  await press(card, "Reset");
  assert.equal(await codeIn(card), FOG.find(({ id }) => id === "linear-fog").starter);
  await press(card, "Undo the reset");
  await call(page, "link");
  await page.reload();
  await sees(card, "Passed");
  await until(async () => (await codeIn(card)) === REVERSED);

  const other = await page.context().newPage();
  await other.goto(urlOf("index.html"));
  await sees(other.locator(".card[href='#fog']"), `1 of ${FOG.length} exercises passed`);
  await other.goto(urlOf("index.html#fog?exercise=linear-fog"));
  await cardOf(other, "linear-fog")
    .getByLabel("Earlier drafts")
    .selectOption({ label: "The one that passed" });
  await until(async () => (await codeIn(card)) === RIGHT);
  await other.close();

  await page.getByRole("button", { name: "中文" }).click();
  await sees(card, "画面正由你的函数绘制。");
  assert.equal(await codeIn(card), RIGHT);
});

test("on a phone, a prediction keeps its answer back, and a goal has its controls beside it", async () => {
  const [predict, set] = ["predict", "set"].map((kind) => FOG.find((it) => it.kind === kind));
  const page = await openLesson(`fog?exercise=${predict.id}`, PHONE);
  let card = cardOf(page, predict.id);
  assert.equal(await page.locator(".formulas").isVisible(), false);
  assert.equal(await card.locator(".result").textContent(), "");
  const other = predict.choices?.find(({ id }) => id !== predict.answer);
  if (other) await card.locator(`input[value="${other.id}"]`).check();
  else await card.getByRole("textbox").fill(String(predict.answer + 1000));
  await press(card, "Check");
  await sees(card, "The answer is:");
  const link = new URLSearchParams((await call(page, "link")).split("?")[1]);
  for (const [name, value] of Object.entries(predict.reveal.params))
    assert.equal(link.get(name) ?? predict.state.params[name] ?? value, value);

  card = cardOf(page, set.id);
  await press(card, "Start");
  await card.locator(".controls").waitFor();
  await press(card, "Check");
  await sees(card, "Not quite.");
  const mine = card.getByRole("button", { name: "Bring back my answer" });
  assert.equal(await mine.isVisible(), false);
  for (const [index] of set.hints.entries()) await press(card, `Hint ${index + 1} of`);
  for (const name of ["Show a solution", "Set the controls to this"]) await press(card, name);
  await mine.waitFor();
  assert.equal(await card.locator(".result").textContent(), "");
  await press(card, "Check");
  await sees(card, "That is right.");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a script submits answers, and they touch neither the reader's shaders nor another store", async () => {
  const page = await openHost(`<frame-lab lesson="fog" params="store=a"></frame-lab>
    <frame-lab lesson="fog" params="store=b&exercise=linear-fog"></frame-lab>
    <script>results = []; addEventListener("framelab-result", ({ detail }) => results.push(detail))</script>`);
  await page.evaluate(() => customElements.whenDefined("frame-lab"));
  const { path, source } = await shaderOf(page);
  await call(page, "setShader", path, source.replace("lit * f", "lit.bgr * f"));
  const [link, target] = [await call(page, "link"), await digest(page)];

  const wrong = await call(page, "submit", "linear-fog", REVERSED);
  assert.deepEqual(Object.keys(wrong.failure), ["call", "expected", "got"]);
  assert.notEqual(await digest(page), target);
  const broken = await call(page, "submit", "linear-fog", fog("return 1;"));
  assert.deepEqual([broken.passed, broken.line], [false, 2]);
  // The shader has a `fogged` of its own.
  const withHelper = `float fogged(float f) { return f; }\n${RIGHT.replace(/clamp.*\)/, "fogged($&)")}`;
  assert.deepEqual((await call(page, "submit", "linear-fog", withHelper)).passed, true);
  assert.equal(await digest(page), target);
  assert.equal(await call(page, "link"), link);
  await assert.rejects(call(page, "submit", "absent", ""), /no exercise “absent”.*linear-fog/);
  assert.deepEqual(
    await page.evaluate("results"),
    [false, false, true].map((passed) => ({ lesson: "fog", exercise: "linear-fog", passed })),
  );

  const passedIn = (lab) =>
    lab.evaluate(async (lab) =>
      (await lab.exercises()).flatMap(({ id, passed }) => (passed ? id : [])),
    );
  const [first, second] = await page.locator("frame-lab").all();
  assert.deepEqual([await passedIn(first), await passedIn(second)], [["linear-fog"], []]);
  assert.equal(await second.locator(".exercise:visible").count(), 1);
  assert.equal(await second.locator("h2:visible, .body > p:visible").count(), 0);
});

test("from disk, a function drives a simulation on the CPU, which recovers once it is right", async () => {
  const { solution } = exercisesOf("springs").find(({ id }) => id === "spring-force");
  const page = await newPage({ offline: true });
  await page.goto(`${pathToFileURL(`${SITE}/framelab.html`)}#springs?scene=rope&tick=60&paused=1`);
  const submit = (source) => call(page, "submit", "spring-force", source);
  await ready(page);
  assert.equal((await submit(solution)).passed, true);
  const target = await digest(page);
  const slack = "vec3 spring_force(vec3 a, vec3 b, float rest, float stiffness) { return a - b; }";
  assert.equal((await submit(slack)).passed, false);
  assert.notEqual(await digest(page), target);
  await submit(solution);
  assert.equal(await digest(page), target);

  await page.evaluate(() => {
    location.hash = "springs?exercise=spring-force";
  });
  const card = cardOf(page, "spring-force");
  await type(card, slack);
  await sees(card, "of the picture differs");
});

test("the functions of a series that have passed draw together with the one being written", async () => {
  const series = exercisesOf("isometric").filter(({ solution, starter }) => solution && starter);
  const [first, last] = [series[0], series.at(-1)];
  const page = await openLesson(`isometric?exercise=${last.id}`);
  const card = cardOf(page, last.id);
  await call(page, "submit", last.id, last.solution);
  const target = await digest(page);
  for (const { id, solution } of series) await call(page, "submit", id, solution);
  await sees(card, "Your functions to_screen, to_cell, reach, and is_behind are drawing");
  assert.equal(await digest(page), target);

  // No case comes here, so this passes, and only the picture can show whether it runs.
  const marked = first.solution.replace("{", "{ if (cell.x > 50.0) cell.x--;");
  assert.equal((await call(page, "submit", first.id, marked)).passed, true);
  await call(page, "submit", last.id, last.solution);
  assert.notEqual(await digest(page), target);
});

test("after a shader is edited, the card says whose code draws the picture", async () => {
  const page = await openLesson("fog?exercise=linear-fog");
  const card = cardOf(page, "linear-fog");
  await type(card, RIGHT);
  await sees(card, "The two pictures are the same.");
  const { path, source } = await shaderOf(page);
  await type(card, REVERSED);
  await until(async () => (await shaderOf(page)).source.includes(REVERSED));

  await call(page, "setShader", path, source.replace("lit * f", "lit.bgr * f"));
  await sees(card, "this function is not drawing the picture");
  const edited = await digest(page);
  await press(card, "Draw with this function");
  await sees(card, "with the rest of your edit of");
  assert.notEqual(await digest(page), edited);
  const both = (await shaderOf(page)).source;
  assert.ok(both.includes(REVERSED) && both.includes("lit.bgr * f"));
});

test("formulas are kept back while a function is to be written", async () => {
  const { section } = FOG.find(({ id }) => id === "linear-fog");
  const page = await openLesson(`fog?section=${section}`);
  const [card, formulas] = [cardOf(page, "linear-fog"), page.locator(".formulas figure:visible")];
  const shown = (wanted) => until(async () => (await formulas.count()) > 0 === wanted);
  await shown(true);
  await press(card, "Start");
  await shown(false);
  await page
    .locator(`[data-section="${section}"] .body > p`)
    .first()
    .click({ position: { x: 1, y: 1 } });
  await shown(true);
  await type(card, RIGHT);
  await shown(false);
  await press(card, "Check");
  await shown(true);
});

test("a draft with signs that only look right still has its target, and is mended by a button", async () => {
  const page = await openLesson("fog?exercise=linear-fog");
  const card = cardOf(page, "linear-fog");
  await type(card, RIGHT.replace(";", "；").replace(" - ", "\u00a0− "));
  await call(page, "link");
  await page.reload();
  const target = card.getByRole("button", { name: "Target" }).locator("canvas");
  await until(() => target.evaluate((it) => it.getContext("2d").getImageData(9, 9, 1, 1).data[3]));
  await press(card, "Replace the signs that only look right");
  await sees(card, "The two pictures are the same.");
  assert.equal(await codeIn(card), RIGHT);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("void f() {\nf();\n}");
  assert.equal(await codeIn(card), "void f() {\n    f();\n}");
});

test("an exercise in a frame of middling width has its editor and its picture in view", async () => {
  const page = await newPage({ viewport: { width: 720, height: 600 } });
  await page.goto(urlOf("embed.html#fog?exercise=linear-fog"));
  await ready(page);
  for (const part of [".stage", ".cm-content"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= 600, part);
  }
});

test("the controls do not go on showing a call that no longer fails first", async () => {
  const page = await openLesson("scrolling-map?exercise=visible-range");
  const card = cardOf(page, "visible-range");
  assert.equal(await card.locator(".cm-content").count(), 1);
  const link = await call(page, "link");
  await press(card, "Check");
  await sees(card, "The controls now have this call's values.");
  const { solution } = exercisesOf("scrolling-map").find(({ id }) => id === "visible-range");
  await type(card, solution.replace("{", "{ if (tile != 16.0) return ivec2(-1);"));
  await press(card, "Check");
  await sees(card, "Not quite.");
  await until(async () => (await call(page, "link")) === link);
});
