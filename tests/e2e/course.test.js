// An instructor's course, from its folder to its students and back to the marks.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { unzipSync } from "fflate";
import { digestOf, filesUnder, read, write } from "../../scripts/shell.js";
import {
  contentsOf,
  FADE,
  fence,
  GIVEAWAY,
  lessonOf,
  outlineOf,
  RIM,
  RIM_LIGHT,
  RING,
  RINGS,
  writeFiles,
} from "../unit/courses.js";
import { scratchFolder, serveHost } from "./host-support.js";
import { command, framelab, handIn, rowsOf } from "./marks-support.js";
import { call, digest, newPage, ready, SITE, until } from "./support.js";

const scratch = mkdtempSync(join(tmpdir(), "framelab-"));
after(() => rmSync(scratch, { recursive: true }));

function run(...args) {
  const { status, stdout, stderr } = framelab(scratch, ...args);
  assert.equal(status, 0, stderr);
  return stdout;
}

const MARKUP = '<img src=x onerror="window.hit=1"></title></script> $& {words}';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="20"/>';
const ODD = {
  "course.yml": `id: odd\ntitle: '${MARKUP}'\nchapters:\n  - title: '${MARKUP}'\n    lessons: [环 纹.md, haze.md, toon.md]`,
  "环 纹.md": RINGS,
  "haze.md": lessonOf(
    "fog",
    `## ${MARKUP}`,
    `${MARKUP.replace("$&", "")} [a](javascript:window.hit=1) $\\aleph$ ![wide](wide.svg)`,
    fence(
      "exercise",
      "id: ramp",
      "kind: write",
      "function: linear_fog",
      "ask: Ramp.",
      "inputs: { d: 0..9, start: 0..3, end: 4..8 }",
    ),
  ).replace("A lesson", () => `'${MARKUP}'`),
  // It has the id of a built-in lesson.
  "toon.md": lessonOf(
    "model",
    fence(
      "glsl shader",
      "uniform int bandCount; // = 3 in 1..8",
      "// 色带",
      "vec3 shade(Surface s) {",
      "    float band = floor(max(dot(s.normal, s.light), 0.0) * float(bandCount));",
      "    return s.color * band / float(bandCount);",
      "}",
    ),
  ),
  "wide.svg": SVG,
};
for (const [name, files] of Object.entries({ rim: RIM_LIGHT, odd: ODD })) {
  writeFiles(`${scratch}/${name}`, files);
  run("export", `site/${name}`, "--course", name);
}

/** Both courses and the suite, on one origin. */
async function visit(context, path, options) {
  const host = await serveHost(context, {
    "/suite/": { folder: SITE },
    "/": { folder: `${scratch}/site` },
  });
  const page = await newPage(options);
  page.on("response", (it) => assert.ok(it.status() < 400, it.url()));
  const go = async (path) => {
    await page.goto("about:blank");
    await page.goto(`${host}/${path}`);
  };
  await go(path);
  return { page, go };
}

const passedIn = async (page) =>
  (await call(page, "exercises")).flatMap(({ id, passed }) => (passed ? id : []));
const answersIn = (page) =>
  page.locator("frame-lab").evaluate(async (lab) => (await lab.exportFile("answers")).text());

test("the front page lists the course, draws its shaders, and opens a lesson in its first state", async (context) => {
  const { page } = await visit(context, "rim/index.html");
  assert.equal(await page.title(), "Graphics 101");
  assert.deepEqual(await page.locator(".card .name").allTextContents(), ["Lighting", "Rim light"]);
  await page.locator(".card[href='#rim-light'] img[src^='data:image/png']").waitFor();
  await page.evaluate(axe.source);
  assert.deepEqual(
    await page.evaluate("axe.run().then((it) => it.violations.map(({ id }) => id))"),
    [],
  );
  await page.locator(".card[href='#rim-light']").click();
  assert.equal((await call(page, "getParams")).power, 6);
  await page.locator("[data-param=tint]").waitFor();
  await page.getByRole("button", { name: "中文" }).click();
  await page.getByRole("button", { name: "检查", exact: true }).first().waitFor();
  assert.equal(await page.title(), "Rim light · Graphics 101");
  await page.goBack();
  await page.getByRole("heading", { name: "Graphics 101" }).waitFor();
});

test("a secret exercise is checked in the page, draws the picture from then on, and is marked", async (context) => {
  const { page, go } = await visit(context, "rim/index.html#rim-light?section=a-thin-edge");
  const blank = await digest(page);
  assert.doesNotMatch((await call(page, "technique"))[0].source, /clamp/);
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await page.getByRole("button", { name: "Hint 1 of 1" }).click();
  assert.equal(
    await page.locator(".comparison, button:text('Show a solution'):visible").count(),
    0,
  );

  const wrong = await call(page, "submit", "rim", RIM.replace("1.0 - ", ""));
  assert.match(wrong.failure.call, /^rim\(/);
  const wronglyLit = await digest(page);
  assert.ok((await call(page, "submit", "rim", RIM)).passed);
  const lit = await digest(page);
  assert.equal(new Set([blank, wronglyLit, lit]).size, 3);
  await go("rim/index.html#rim-light?section=a-thin-edge");
  assert.equal(await digest(page), lit);

  write(`${scratch}/in/ada.json`, await answersIn(page));
  write(`${scratch}/in/bo.json`, handIn("Bo", { "rim-light/rim": RIM }));
  const [ada, bo] = rowsOf(run("grade", "in", "--course", "rim"));
  assert.deepEqual([ada["rim-light/rim"], ada["lighting/diffuse"], ada.score], ["1", "0", "1"]);
  assert.deepEqual([bo.student, bo.score], ["Bo", "0"]);
  assert.match(bo.notes, /Not marked.*framelab.*cg101/);
  assert.match(framelab(scratch, "grade", "in/ada.json").stderr, /add --course/);
});

test("a link to the last exercise of a lesson keeps the picture in view", async (context) => {
  const { page } = await visit(context, "rim/index.html#rim-light?exercise=rim");
  await page.locator(".linked .cm-line").first().waitFor();
  for (const part of [".stage", ".linked"]) {
    const { y } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y < page.viewportSize().height / 2, `${part} is at ${y}`);
  }
});

test("two secret functions draw together, also while another exercise is worked on", async (context) => {
  const { page, go } = await visit(context, "odd/index.html#环-纹");
  const pictures = [await digest(page)];
  for (const [id, answer] of Object.entries({ ring: RING, fade: FADE })) {
    assert.ok((await call(page, "submit", id, answer)).passed);
    pictures.push(await digest(page));
  }
  assert.equal(new Set(pictures).size, 3);
  await call(page, "submit", "lift", "float lift(float x) { return 0.1 + 0.9 * x; }");
  assert.equal(await digest(page), pictures[2]);
  await page.locator(".step").last().click();
  assert.equal(await digest(page), pictures[2]);
  await go("odd/index.html#环-纹");
  assert.equal(await digest(page), pictures[2]);
});

test("no form of a secret solution is in an export, its single file or a SCORM package", () => {
  const leaks = () =>
    filesUnder(`${scratch}/public`).flatMap((path) =>
      [...contentsOf(path, readFileSync(path))].flatMap(([name, text]) =>
        GIVEAWAY.test(text) ? name : [],
      ),
    );
  const publish = (lesson) => {
    writeFiles(`${scratch}/rings`, { "course.yml": outlineOf("rings.md"), "rings.md": lesson });
    run("export", "public/site", "--course", "rings");
    run("scorm", "public/rings.zip", "--course", "rings");
    return leaks();
  };
  // The search finds it wherever it is, and the export that follows must clear it away.
  const open = publish(RINGS.replace(/secret: \w+\n/g, "")).join("\n");
  for (const place of [/site\/lessons/, /site\/framelab\.html data-holds/, /zip\/source/])
    assert.match(open, place);
  assert.deepEqual(publish(RINGS), []);
});

test("an author's own shader has controls, the inspector and the debugger", async (context) => {
  const { page } = await visit(context, "odd/index.html#toon");
  const before = await digest(page);
  const widthOf = async (part) => (await page.locator(part).boundingBox()).width;
  assert.ok((await widthOf(".controls")) > 0.9 * (await widthOf(".panels")));
  await call(page, "setParams", { bandCount: 5 });
  assert.notEqual(await digest(page), before);
  const draw = (await call(page, "draws")).findIndex(({ label }) => label.includes("shade"));
  const [x, y] = await page.locator("frame-lab").evaluate(async (lab) => {
    const { width, height } = await lab.capture();
    return [width >> 1, height >> 1];
  });
  const { trace } = await call(page, "debugPixel", x, y, draw);
  const { path, line } = trace.find(({ name }) => name === "band");
  assert.deepEqual([path, line], [(await call(page, "technique"))[0].path, 4]);
  await page.getByRole("button", { name: "Inspect" }).click();
  await page.getByRole("tab", { name: "Source" }).click();
  await page.locator(".source-tab .line", { hasText: "色带" }).waitFor();
  await page.getByRole("tab", { name: /shaders/i }).click();
  await page.locator(".cm-line", { hasText: "色带" }).waitFor();
  await assert.rejects(call(page, "exportFile", "starter-html"), /figure-png/);
});

test("a built-in scene runs under an author's words, which stay text", async (context) => {
  const { page, go } = await visit(context, "odd/index.html");
  assert.equal(await page.title(), MARKUP);
  assert.deepEqual(await page.locator("#front :is(h1, .chapter h2)").allTextContents(), [
    MARKUP,
    MARKUP,
  ]);
  await page.locator(".card[href='#haze']").click();
  const right = await digest(page);
  await page.getByText("[a](javascript:window.hit=1)").waitFor();
  const picture = page.getByRole("img", { name: "wide" });
  assert.equal(await picture.evaluate((it) => it.decode().then(() => it.naturalWidth)), 2000);
  assert.ok((await picture.boundingBox()).width < 700);
  const [{ starter }] = await call(page, "exercises");
  assert.equal((await call(page, "submit", "ramp", starter)).passed, false);
  assert.notEqual(await digest(page), right);
  assert.ok(
    await page
      .locator("frame-lab")
      .evaluate(async (lab) => (await lab.exportFile("starter-html")).size),
  );
  assert.equal(await page.evaluate("window.hit"), undefined);
  await go("suite/index.html#fog");
  assert.equal(await digest(page), right);
});

test("each course's work is apart from the suite's and from another's, on one site", async (context) => {
  const { page, go } = await visit(context, "rim/index.html#lighting");
  await call(page, "submit", "lower-lamp", 0.48);
  await until(() => page.evaluate("Object.keys(localStorage).length"));
  assert.deepEqual(await page.evaluate("Object.keys(localStorage)"), [
    "framelab.course.cg101.progress.lighting",
  ]);
  for (const [site, passed] of [
    ["suite", []],
    ["odd", []],
    ["rim", ["lower-lamp"]],
  ]) {
    await go(`${site}/embed.html#lighting`);
    assert.deepEqual(await passedIn(page), passed, site);
  }
});

test("the single file is the whole course, with no request", async () => {
  const page = await newPage({ offline: true });
  const requests = [];
  page.on("request", (it) => /^(data|blob):/.test(it.url()) || requests.push(it.url()));
  await page.goto(pathToFileURL(`${scratch}/site/odd/framelab.html`).href);
  assert.equal(await page.title(), MARKUP);
  await page.locator(".card[href='#环-纹']").click();
  assert.ok((await call(page, "submit", "ring", RING)).passed);
  const { course, answers } = JSON.parse(await answersIn(page));
  assert.deepEqual([course, answers], ["odd", { "环-纹/ring": RING }]);
  await page.locator("#next").click();
  await page.getByRole("img", { name: "wide" }).waitFor();
  await ready(page);
  assert.equal(requests.length, 1);
});

test("a SCORM package of a course reports its score", async (context) => {
  run("scorm", "odd.zip", "环-纹?exercise=ring", "--course", "odd");
  const folder = writeFiles(scratchFolder(context), unzipSync(readFileSync(`${scratch}/odd.zip`)));
  const [, launch] = /"sco" href="([^"]*)"/.exec(read(`${folder}/imsmanifest.xml`));
  const host = await serveHost(context, {
    "/platform.html": `<!doctype html><script src="runtime/scorm12.js"></script>
      <script>API = new Scorm12API({ logLevel: 5 })</script><iframe width="900" height="600" src="course/${launch}"></iframe>`,
    "/runtime/": { folder: "node_modules/scorm-again/dist" },
    "/course/": { folder },
  });
  const page = await newPage();
  await page.goto(`${host}/platform.html`);
  await call(page.frames()[1], "submit", "ring", RING);
  await until(() => page.evaluate("API.cmi.core.lesson_status === 'passed'"));
  assert.equal(
    await page.evaluate("API.cmi.interactions.childArray[0]._id"),
    encodeURI("环-纹/ring"),
  );
});

test("every command names a mistake and exits with 1, and the last export stays whole", () => {
  const lesson = RIM_LIGHT["rim-light.md"].replace("power=6", "power=60");
  writeFiles(`${scratch}/broken`, { ...RIM_LIGHT, "rim-light.md": lesson });
  const before = digestOf([`${scratch}/site/rim`]);
  for (const args of [
    ["check"],
    ["export", "site/rim"],
    ["scorm", "a.zip"],
    ["grade", "rim"],
    ["serve"],
  ]) {
    const { status, stderr } = framelab(scratch, ...args, "--course", "broken");
    assert.equal(status, 1);
    assert.match(stderr, /^broken.rim-light\.md:22: power cannot be "60"/m);
  }
  assert.equal(digestOf([`${scratch}/site/rim`]), before);
  assert.match(framelab(scratch, "export", ".", "--course", "rim").stderr, /solutions and all/);
  assert.match(framelab(scratch, "serve", "rim").stderr, /A course goes after --course/);
  assert.match(framelab(scratch, "check", "rim/course.yml").stderr, /is a file/);
  assert.match(framelab(scratch, "new", "rim").stderr, /Nothing was written/);
  assert.equal(read(`${scratch}/rim/course.yml`), RIM_LIGHT["course.yml"]);
});

test("serve reloads on a change, shows a mistake, recovers, and gives out no source", async (context) => {
  const folder = writeFiles(scratchFolder(context), RIM_LIGHT);
  const server = spawn(process.execPath, [command, "serve", "--port", "0", "--course", folder]);
  context.after(() => server.kill());
  const [url] = /http:\S+/.exec((await once(server.stdout, "data"))[0]);
  for (const path of ["rim-light.md", "course.yml", "authoring/compiler.js"])
    assert.equal((await fetch(url + path)).status, 404);
  const page = await newPage();
  await page.goto(`${url}#rim-light`);
  const save = (from, to) =>
    write(`${folder}/rim-light.md`, RIM_LIGHT["rim-light.md"].replace(from, to));
  await page.getByText("The edge glows").waitFor();
  save("tint * rim", "tint * rum");
  await page
    .getByRole("alert")
    .filter({ hasText: /rim-light\.md:15: .*rum/ })
    .waitFor();
  await page.getByText("The edge glows").waitFor();
  save("The edge glows", "The edge shines");
  await page.getByText("The edge shines").waitFor();
});
