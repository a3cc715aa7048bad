import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "yaml";
import { read } from "../../scripts/shell.js";
import { call, guideOf, newPage, PHONE, ready, until, urlOf } from "./support.js";

const PATHS = parse(read("www/site/paths.yaml"));

/** Writes what a lesson's page would, once `count` of its four sections are read. */
const record = (page, lesson, count, time = 1) =>
  page.evaluate(
    ([lesson, count, time]) => {
      const read = ["a", "b", "c", "d"].slice(0, count);
      const progress = { version: 1, read, of: 4, finished: count === 4, last: read.at(-1), time };
      localStorage.setItem(`framelab.progress.${lesson}`, JSON.stringify(progress));
    },
    [lesson, count, time],
  );

async function openFront(options) {
  const page = await newPage(options);
  await page.goto(urlOf("index.html"));
  return page;
}

const textOf = (page, selector) => page.locator(selector).innerText();
const upNext = (page, path) => page.locator(`[data-path=${path}] .up-next`);
const step = (page, lesson) => page.locator(`.path li a[href="#${lesson}"]`);

test("each path lists all of its lessons, starts at the first, and fits a phone", async () => {
  const page = await openFront(PHONE);
  assert.equal(await page.locator(".path").count(), 6);
  for (const [path, lessons] of Object.entries(PATHS)) {
    const steps = page.locator(`[data-path=${path}] li a`);
    assert.deepEqual(await steps.evaluateAll((all) => all.map((a) => a.hash.slice(1))), lessons);
    assert.equal(await upNext(page, path).getAttribute("href"), `#${lessons[0]}`);
    assert.match(await upNext(page, path).innerText(), /^Start/);
  }
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 390"));
  assert.equal(await page.locator("#forget").isVisible(), false);
  await page.getByRole("searchbox").fill("fog");
  assert.equal(await page.locator("#paths").isVisible(), false);
});

test("no path puts a lesson ahead of one that its text says to read first", () => {
  for (const lessons of Object.values(PATHS))
    for (const [index, lesson] of lessons.entries()) {
      const late = guideOf(lesson).before.filter(({ id }) => lessons.indexOf(id) > index);
      assert.deepEqual(late, [], lesson);
    }
});

test("Next follows the path that the reader came by, even after a reload, and else the chapters", async () => {
  const page = await openFront();
  await step(page, "transforms").click();
  await page.reload();
  assert.equal(await page.locator("#next").getAttribute("href"), "#shaders");
  assert.equal(await textOf(page, "#contents"), "3D from zero: 2 of 13");
  await page.locator("#contents").click();
  await until(() => step(page, "transforms").evaluate((link) => link === document.activeElement));

  await page.locator('.card[href="#transforms"]').click();
  await until(async () => (await textOf(page, "#contents")) === "All lessons");
  await page.locator("#next[href='#euler-angles']").waitFor();
});

test("reading a section shows on the front page of another tab, and Continue returns to it", async () => {
  const front = await openFront();
  const lesson = await front.context().newPage();
  await lesson.goto(urlOf("index.html#lighting"));
  const sections = await call(lesson, "sections");
  const link = `#lighting?section=${sections[2].id}`;
  await lesson.goto(urlOf(`index.html${link}`));
  await until(async () => (await upNext(front, "solid").getAttribute("href")) === link);
  await lesson.close();
  const standing = await textOf(front, '.card[href="#lighting"] .standing');
  assert.match(standing, new RegExp(`^[12] of ${sections.length} sections read$`));
  await upNext(front, "solid").click();
  await ready(front);
  assert.ok((await call(front, "link")).includes(`section=${sections[2].id}`));
});

test("finished lessons are counted and ticked, in both languages, and damaged records are not", async () => {
  const page = await openFront();
  for (const lesson of [...PATHS.world, "vectors"]) await record(page, lesson, 4);
  await record(page, "parallax", 1, 5);
  await record(page, "adventure", 2, 9);
  await page.evaluate(() => localStorage.setItem("framelab.progress.fog", "{"));
  await page.reload();
  assert.equal(await textOf(page, "#total"), "You have finished 11 of the 58 lessons.");
  assert.equal(await textOf(page, "[data-path=solid] .tally"), "1 of 13 finished");
  assert.equal(await upNext(page, "solid").getAttribute("href"), "#transforms");
  assert.equal(await upNext(page, "game").getAttribute("href"), "#adventure?section=b");
  assert.match(await upNext(page, "world").innerText(), /^Read again/);
  await page.getByRole("link", { name: "Vectors Finished", exact: true }).waitFor();

  await page.getByRole("button", { name: "中文" }).click();
  await page.getByText("已完成 1 / 13 课").waitFor();
  assert.doesNotMatch(await textOf(page, "#paths"), /[a-z]{6}/);
});

test("Start again forgets the reading and nothing else, and can be undone", async () => {
  const page = await openFront();
  await record(page, "vectors", 4);
  await page.evaluate(() => localStorage.setItem("framelab.tile-map", "mine"));
  await page.reload();
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await page.getByRole("button", { name: "Start again" }).click();
  assert.deepEqual(await stored(), { "framelab.tile-map": "mine" });
  assert.equal(await page.locator(".standing").count(), 0);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await stored(), before);
  assert.equal(await textOf(page, '.card[href="#vectors"] .standing'), "Finished");
});
