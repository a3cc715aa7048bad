// A lesson as a handout, and a figure on a light ground.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { PNG } from "pngjs";
import { exportFile, loadFiles, pngOf } from "./file-support.js";
import { scratchFolder, serveHost } from "./host-support.js";
import { framelab } from "./marks-support.js";
import {
  call,
  digest,
  guideOf,
  guidePath,
  newPage,
  openHost,
  openLesson,
  PHONE,
  ready,
  SITE,
  until,
  urlOf,
} from "./support.js";

/** Prints as a browser does. Gives each page's headings and pictures, and what the handout held. */
async function print(page, format = "A4") {
  await page.locator("frame-lab").evaluate((lab) => {
    window.printed = undefined;
    const keep = (handout) => {
      const texts = (selector, within = handout) =>
        [...within.querySelectorAll(selector)].map((it) => it.textContent);
      const digestOf = (canvas) =>
        canvas
          .getContext("2d")
          .getImageData(0, canvas.height / 2, canvas.width, 40)
          .data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0);
      window.printed = {
        text: handout.textContent,
        missing: texts(".missing"),
        controls: texts("button, input, select, textarea, [contenteditable], a[href^='#']"),
        questions: texts(".question"),
        answers: texts(".answers .entry"),
        terms: texts(".terms dfn"),
        stills: texts("canvas.still").length,
        figures: [...handout.querySelectorAll(".opening .plate")].map((plate) => ({
          labels: texts("svg text", plate),
          formulas: texts(".math", plate).join(" "),
          digest: digestOf(plate.querySelector("canvas")),
        })),
      };
    };
    // It is read as it is taken away again, which is after the pages were made.
    new MutationObserver((records, observer) => {
      const [handout] = records.flatMap(({ removedNodes }) => [...removedNodes]);
      if (!handout) return;
      observer.disconnect();
      keep(handout);
    }).observe(lab.shadowRoot, { childList: true });
  });
  const pdf = (await page.pdf({ format, tagged: true, outline: true })).toString("latin1");
  return { pages: pagesOf(pdf), ...(await page.evaluate("window.printed")) };
}

/** Chromium leaves a PDF's dictionaries as plain text, and its outline has the page of each heading. */
function pagesOf(pdf) {
  const objects = new Map(
    [...pdf.matchAll(/^(\d+) 0 obj\n(.*?)(?: stream\n|\nendobj)/gms)].map(([, id, body]) => [
      id,
      body,
    ]),
  );
  const decode = (title) =>
    title.startsWith("<")
      ? Buffer.from(title.slice(5, -1), "hex").swap16().toString("utf16le")
      : title.slice(1, -1).replace(/\\(.)/g, "$1");
  const headings = [...objects.values()].flatMap((body) => {
    const [, title, page] = /\/Title (.*)\n\/Dest \[(\d+) /.exec(body) ?? [];
    return title ? { title: decode(title), page } : [];
  });
  return [...objects]
    .filter(([, body]) => /\/Type \/Page\n/.test(body))
    .map(([id, body]) => ({
      headings: headings.filter(({ page }) => page === id).map(({ title }) => title),
      pictures: [...body.matchAll(/\/X\d+ (\d+) 0 R/g)].flatMap(([, image]) => {
        const [, width] = /\/Subtype \/Image\s+\/Width (\d+)/.exec(objects.get(image)) ?? [];
        return width ? Number(width) : [];
      }),
    }));
}

/** A section's heading begins with its number, and Chromium may say a heading twice. */
const pageOf = ({ pages }, title) =>
  pages.find(({ headings }) => headings.some((it) => it.endsWith(title)));

function assertHandout(printed, guide, answersTitle) {
  assert.deepEqual([printed.missing, printed.controls], [[], []]);
  assert.equal(printed.figures.length, guide.sections.length);
  for (const { title } of guide.sections) {
    const page = pageOf(printed, title);
    assert.ok(page?.pictures.includes(1400), `"${title}" is on a page with a figure`);
  }
  assert.equal(printed.questions.length, guide.exercises.length);
  assert.equal(printed.terms.length, Object.keys(guide.terms).length);
  const answers = pageOf(printed, answersTitle);
  assert.deepEqual(answers?.pictures, [], JSON.stringify(printed.pages));
  // An exercise is named once in the answers, and would be again in a question or a hint.
  assert.equal(answers.headings.length, 1 + printed.answers.length);
}

const countContexts = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind === "webgl2") window.contexts.add(context);
      return context;
    };
  });

/** The share of a PNG's pixels that are light. */
function lightShare(bytes) {
  const { data } = PNG.sync.read(bytes);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += Math.min(...data.subarray(at, at + 3)) > 190;
  return count / (data.length / 4);
}

test("a lesson that was merely opened prints as a handout, and draws for it only then", async () => {
  const page = await newPage();
  await countContexts(page);
  await page.goto(urlOf("index.html#fog"));
  await ready(page);
  assert.equal(await page.evaluate("contexts.size"), 1);

  const guide = guideOf("fog");
  const printed = await print(page);
  assertHandout(printed, guide, "Answers: Fog");
  const figureOf = (id) => printed.figures[guide.sections.findIndex((it) => it.id === id)];
  assert.ok(figureOf("linear").labels.includes("d = 375, f = 0.75"));
  assert.match(figureOf("linear").formulas, /450.*375.*450.*350.*=0\.75/);
  assert.match(figureOf("exponential").formulas, /0\.003.*375.*=0\.32/);
  assert.deepEqual(figureOf("mix").labels, ["d = 375, f = 0.75"]);
  assert.notEqual(figureOf("linear").digest, figureOf("smooth").digest);

  for (const [index, { reason, solution, kind }] of guide.exercises.entries()) {
    const [answer, question] = [printed.answers[index], printed.questions[index]];
    const wanted = kind === "write" ? solution.trim() : reason?.html.match(/[a-z, ]{20}/)[0];
    if (wanted) assert.ok(answer.includes(wanted) && !question.includes(wanted), answer);
  }
  assert.match(printed.answers[3], /Fall-off: Linear · Start: 100 · End: 300/);
  assert.equal(await page.locator(".handout").count(), 0);
  assert.equal(await page.evaluate("[...contexts].filter((it) => !it.isContextLost()).length"), 1);
});

test("printing leaves the reader's state alone, and has none of their work in it", async () => {
  const clean = await print(await openLesson("lighting"));
  const page = await openLesson("lighting?exercise=diffuse&ambient=0.9");
  const draft = "float diffuse(vec3 n, vec3 l) {\n    return 0.123;\n}";
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(draft);
  await call(page, "submit", "diffuse", draft);
  const state = async () => [
    await call(page, "link"),
    await digest(page),
    await call(page, "exercises"),
    await page.locator(".cm-line").allTextContents(),
    await page.locator(".cm-content:focus").count(),
    await page.evaluate("scrollY"),
  ];
  const before = await state();
  const printed = await print(page);
  assert.deepEqual(await state(), before);
  assert.deepEqual([printed.text, printed.figures], [clean.text, clean.figures]);
  assert.deepEqual(printed.pages, clean.pages);
});

test("from the single file, a dark phone prints the same handout in Chinese, on Letter", async () => {
  const page = await newPage({ ...PHONE, colorScheme: "dark", offline: true });
  await page.goto(`${pathToFileURL(`${SITE}/framelab.html`).href}#quaternions?lang=zh`);
  await ready(page);
  assertHandout(await print(page, "Letter"), guideOf("quaternions", "zh"), "答案：四元数");

  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 660, height: 900 });
  await page.locator(".handout").waitFor();
  assert.equal(await page.locator(":is(button, input, .stage, .guide):visible").count(), 0);
  const found = await page.locator(".handout").evaluate((handout) => ({
    ink: getComputedStyle(handout.querySelector(".lead p")).color,
    cut: [...handout.querySelectorAll("pre, .math, .plate, table")]
      .filter((part) => part.scrollWidth > part.clientWidth + 2)
      .map((part) => part.textContent),
  }));
  assert.deepEqual(found, { ink: "rgb(0, 0, 0)", cut: [] });
});

test("the Print button leaves the answers out if asked, and a secret exercise has none", async () => {
  const guide = guideOf("lighting");
  const secret = guide.exercises.find(({ id }) => id === "diffuse");
  Object.assign(secret, { solution: "", secret: [] });
  const page = await newPage(PHONE);
  await page.route(`**/${guidePath("lighting")}`, (route) => route.fulfill({ json: guide }));
  await page.goto(urlOf("index.html#lighting"));
  await ready(page);
  await page.evaluate("window.asked = 0; window.print = () => asked++; undefined");
  const open = () => page.getByRole("button", { name: "Print a handout" }).click();
  const go = () => page.getByRole("button", { name: "Print", exact: true }).click();

  await open();
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate("axe.run()")).violations, []);
  await go();
  await page.waitForFunction("asked === 1");
  const whole = await print(page);
  assertHandout(whole, guide, "Answers: Lighting");
  assert.equal(whole.answers.length, guide.exercises.length - 1);

  await open();
  await page.getByLabel("With the answers").uncheck();
  await page.getByLabel("light ground").uncheck();
  await go();
  await page.waitForFunction("asked === 2");
  const bare = await print(page);
  assert.equal(pageOf(bare, "Answers: Lighting"), undefined);
  assert.equal(bare.questions.length, guide.exercises.length);
  assert.notEqual(bare.figures[0].digest, whole.figures[0].digest);
});

test("a figure that needs the browser's fonts is ready in time, and the reader's file comes first", async () => {
  const text = await print(await openLesson("text"));
  assert.deepEqual(text.missing, []);
  assert.ok(text.figures[0].labels.some((label) => /bitmap, \d{3} × \d{3}/.test(label)));
  assert.ok(text.pages[0].pictures.length > 0);

  const page = await openLesson("textures");
  await loadFiles(page, { "red.png": pngOf(2, 2, () => [255, 0, 0]) });
  const before = await digest(page);
  assert.match((await print(page)).text, /your own shader, file or words/);
  assert.equal(await digest(page), before);
});

test("an instructor's lesson prints whole, with its own picture and without its secret", async (context) => {
  const folder = scratchFolder(context);
  for (const args of [
    ["new", "week"],
    ["export", "site", "--course", "week"],
  ]) {
    const { status, stderr } = framelab(folder, ...args);
    assert.equal(status, 0, stderr);
  }
  const page = await newPage();
  await page.goto(
    `${await serveHost(context, { "/": { folder: `${folder}/site` } })}/index.html#homework`,
  );
  await ready(page);
  const printed = await print(page);
  assert.ok(printed.text.startsWith("Graphics 101Homework"));
  assert.deepEqual([printed.missing, printed.questions.length, printed.answers.length], [[], 4, 3]);
  assert.equal(pageOf(printed, "Answers: Homework: Blinn's highlight"), printed.pages.at(-1));
  assert.equal(printed.stills, 1);
});

test("the slides print as the handout, with the choices that were made on the page", async () => {
  const page = await openLesson("fog?ui=present&section=linear");
  const guide = guideOf("fog");
  const whole = await print(page);
  assertHandout(whole, guide, "Answers: Fog");
  // The slides' styles stay in the element, and must not reach the lines to answer on.
  await page.emulateMedia({ media: "print" });
  const { height } = await page.locator(".handout .question .blank").first().boundingBox();
  assert.ok(height > 10 && height < 60, `a line is ${height} high`);
  await page.emulateMedia({ media: null });

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Print a handout" }).click();
  await page.getByLabel("With the answers").uncheck();
  await page.evaluate("window.asked = 0; window.print = () => asked++; undefined");
  await page.getByRole("button", { name: "Print", exact: true }).click();
  await page.waitForFunction("asked === 1");
  await page.getByRole("button", { name: "Present" }).click();
  await page.locator(".deck").waitFor();
  const bare = await print(page);
  assert.equal(pageOf(bare, "Answers: Fog"), undefined);
  assert.equal(bare.pages.length, whole.pages.indexOf(pageOf(whole, "Answers: Fog")));
  assert.ok(await page.locator(".deck").isVisible());
});

test("an embed, its slides, and an exercise that stands alone, print as one figure", async () => {
  for (const params of ["", "ui=present", "exercise=longer-ramp"]) {
    const page = await openHost(`<frame-lab lesson="fog" params="${params}"></frame-lab>`);
    await ready(page);
    const { pages, figures } = await print(page);
    assert.deepEqual([figures, pages.flatMap(({ pictures }) => pictures)], [undefined, [1600]]);
  }
});

test("a light ground changes the diagrams and their labels, and neither a night nor the picture", async () => {
  const small = { width: 400 };
  const light = { ...small, light: true };
  // A stage's floor and sky, a clear, and a sketch's panels.
  for (const id of ["vectors", "primitives", "sprite-animation"]) {
    const page = await openLesson(id);
    const [before, dark] = [await digest(page), await exportFile(page, "figure-png", small)];
    const shares = [dark, await exportFile(page, "figure-png", light)].map(lightShare);
    assert.ok(shares[0] < 0.1 && shares[1] > (id === "vectors" ? 0.85 : 0.35), `${id}: ${shares}`);
    assert.equal(await digest(page), before);
    assert.ok(dark.equals(await exportFile(page, "figure-png", small)));

    const svg = String(await exportFile(page, "figure-svg", light));
    const greens = [...svg.matchAll(/<text [^>]*fill="#..(..)..["]/g)].map(([, it]) =>
      Number(`0x${it}`),
    );
    assert.ok(greens.length > 3 && greens.every((green) => green < 150), `${id}: ${greens}`);
    await page.close();
  }
  const night = await openLesson("particles");
  assert.ok(
    (await exportFile(night, "figure-png", light)).equals(
      await exportFile(night, "figure-png", small),
    ),
  );
});

test("a figure is as wide as is asked, in the dialog too, and a bad width is refused", async () => {
  const page = await openLesson("vectors");
  assert.equal(PNG.sync.read(await exportFile(page, "figure-png", { width: 4096 })).width, 4096);
  for (const width of [0, 4097, 1.5, "800"])
    await assert.rejects(exportFile(page, "figure-svg", { width }), /width cannot be .* 1 to 4096/);
  await assert.rejects(exportFile(page, "figure-png", { light: "yes" }), /true or false/);
  await assert.rejects(exportFile(page, "png", { light: true }), /“png” has no light ground/);

  await page.getByRole("button", { name: "Share or embed" }).click();
  const save = async (width) => {
    await page.getByLabel("Width of the figure").fill(width);
    await page.getByRole("button", { name: "Save a PNG" }).click();
  };
  const status = page.locator("dialog .status");
  for (const width of ["4097", "", "10.5"]) {
    await save(width);
    assert.match(await status.textContent(), /whole number of pixels, from 1 to 4096/);
  }
  await page.getByLabel("Light ground").check();
  const saving = page.waitForEvent("download");
  await save("777");
  const file = readFileSync(await (await saving).path());
  assert.ok(PNG.sync.read(file).width === 777 && lightShare(file) > 0.85);
  await until(async () => (await status.textContent()) === "");
});
