// From a code exercise to the lesson on GLSL and back, wherever an exercise can stand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { RIM_LIGHT, writeFiles } from "../unit/courses.js";
import { scratchFolder, serveHost, servePlatform } from "./host-support.js";
import { FOG, framelab } from "./marks-support.js";
import { call, guideOf, newPage, openHost, openLesson, SITE, until } from "./support.js";

const ENGLISH = { there: "Learn it from zero", back: "Back to your exercise" };
const DRAFT = "// half an answer";

const codeExercise = (lesson) =>
  guideOf(lesson).exercises.find(({ kind }) => kind === "write" || kind === "fix").id;

/** The exercise is open in `frame`. Leaves a draft in it, reads the lesson, and finds the draft again. */
async function thereAndBack(frame, id, words = ENGLISH) {
  const card = frame.locator(`[data-exercise="${id}"]`);
  await card.locator(".cm-content").fill(DRAFT);
  await card.getByRole("link", { name: words.there }).click();
  await frame.locator("[data-section=swizzles]").waitFor();
  const there = await call(frame, "link");
  assert.match(there, /#shaders\b/);
  const ways = frame.getByRole("link", { name: words.back });
  assert.equal(await ways.count(), 2);
  await ways.last().click();
  await card.getByText(DRAFT).waitFor();
  assert.equal(await ways.count(), 0);
  return there;
}

test("on the front page, in Chinese, from a lesson that runs on the CPU", async () => {
  const id = codeExercise("isometric");
  const page = await openLesson(`isometric?exercise=${id}&lang=zh`);
  const words = { there: "从零学起", back: "回到你的练习" };
  assert.match(await thereAndBack(page, id, words), /lang=zh/);
  await page.goBack();
  await page.getByRole("heading", { name: "第一个着色器" }).waitFor();
});

test("the lesson's own exercises do not link to it, and it offers no way back unasked", async () => {
  const page = await openLesson("shaders?exercise=swap");
  await page.locator("[data-exercise=swap]").getByText("New to GLSL?").waitFor();
  for (const name of Object.values(ENGLISH))
    assert.equal(await page.getByRole("link", { name }).count(), 0);
});

test("an embed of one exercise shows the whole text, and then the exercise alone again", async () => {
  const page = await openHost(
    `<frame-lab lesson="fog" params="exercise=linear-fog&ui=controls&store=week-3"></frame-lab>`,
  );
  assert.match(await thereAndBack(page, "linear-fog"), /store=week-3/);
  assert.equal(await page.locator("section[data-section]:visible").count(), 1);
  assert.equal(new URL(page.url()).hash, "");
});

test("in the single file, from disk", async () => {
  const page = await newPage({ offline: true });
  await page.goto(`${pathToFileURL(`${SITE}/framelab.html`).href}#fog?exercise=linear-fog`);
  await thereAndBack(page, "linear-fog");
});

test("a SCORM activity still scores its own exercise afterwards", async (context) => {
  const folder = scratchFolder(context);
  const { status, stderr } = framelab(folder, "scorm", "course.zip", "fog?exercise=linear-fog");
  assert.equal(status, 0, stderr);
  const { url, files } = await servePlatform(context, `${folder}/course.zip`);
  const page = await newPage();
  await page.goto(url);
  await page.evaluate(
    (activity) => {
      window.API = new Scorm12API({ logLevel: 5 });
      document.querySelector("iframe").src = `course/${activity}`;
    },
    Object.keys(files).find((name) => name.startsWith("lesson-1")),
  );
  const frame = page.frames()[1];
  await thereAndBack(frame, "linear-fog");
  await call(frame, "submit", "linear-fog", FOG);
  await until(() => page.evaluate("API.cmi.core.score.raw === '100'"));
});

test("in an instructor's course that does not list the lesson", async (context) => {
  const folder = scratchFolder(context);
  writeFiles(`${folder}/rim`, RIM_LIGHT);
  const { status, stderr } = framelab(folder, "export", "site", "--course", "rim");
  assert.equal(status, 0, stderr);
  const host = await serveHost(context, { "/": { folder: `${folder}/site` } });
  const page = await newPage();
  await page.goto(`${host}/index.html#rim-light?exercise=rim`);
  await thereAndBack(page, "rim");
});
