// What `tests/released` holds is in use on course pages. Add to it; never change it to pass a test.

import assert from "node:assert/strict";
import { test } from "node:test";
import { renderReference } from "../../scripts/build/reference.js";
import { brokenPromises, describeLessons, RELEASED } from "../../scripts/released.js";
import { read } from "../../scripts/shell.js";
import { call, LESSONS, openHost } from "./support.js";

const released = JSON.parse(read(RELEASED));

test("every released name is still there, and every name is on record", async () => {
  const page = await openHost("<frame-lab></frame-lab>");
  const current = await page.locator("frame-lab").evaluate(describeLessons);
  assert.deepEqual(brokenPromises(released, current), []);
  assert.deepEqual(
    brokenPromises(current, released),
    [],
    "there are new names: run npm run reference",
  );
});

test("each kind of break is noticed", () => {
  const [first, ...current] = structuredClone(released);
  const fog = current.find(({ id }) => id === "fog");
  const param = (wanted) => fog.params.find(({ name }) => name === wanted);
  const choice = param("mode").choices.pop();
  Object.assign(param("start"), { default: -1, max: 1 });
  param("end").name = "far";
  const readout = fog.readouts.pop();
  const section = fog.sections.pop();
  const exercise = fog.exercises.pop();
  assert.deepEqual(brokenPromises(released, current), [
    `${first.id} is gone`,
    `fog: mode has lost the choice ${choice}`,
    "fog: start has another default",
    "fog: start has a narrower range",
    "fog: end is gone",
    `fog: the read-out ${readout} is gone`,
    `fog: the section ${section} is gone`,
    `fog: the exercise ${exercise} is gone`,
  ]);
});

test("docs/lessons.md is up to date", () => {
  assert.ok(read("docs/lessons.md") === renderReference(LESSONS), "run npm run reference");
});

test("each saved link still opens its state", async () => {
  const page = await openHost('<frame-lab style="width: 400px; height: 300px"></frame-lab>');
  for (const { link, params, readouts, shader } of JSON.parse(read("tests/released/links.json"))) {
    await page.locator("frame-lab").evaluate((lab, [lesson, query]) => {
      lab.setAttribute("lesson", lesson);
      lab.setAttribute("params", query);
    }, link.slice(1).split("?"));
    const now = await call(page, "getParams");
    if (shader) {
      await page.getByRole("button", { name: "Run them" }).click();
      await page.waitForFunction(
        async ({ path, source }) =>
          (await document.querySelector("frame-lab").shaders())[path] === source,
        shader,
      );
      assert.equal((await call(page, "shaders"))[shader.path], shader.source);
    } else assert.deepEqual(await page.locator(".notice").allTextContents(), [], link);
    for (const [name, value] of Object.entries(params))
      assert.deepEqual(now[name], value, `${link}: ${name}`);
    const values = await call(page, "readouts");
    for (const [name, value] of Object.entries(readouts)) {
      const close = Math.abs(values[name] - value) <= 1e-3 * Math.max(1, Math.abs(value));
      assert.ok(
        values[name] === value || close,
        `${link}: ${name} is ${values[name]}, not ${value}`,
      );
    }
  }
});
