// What a lesson shows as its technique is what runs, and stays in the shape that a reader needs.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchQuickChromium, serve } from "../../scripts/browser.js";
import { filesOf, functionsIn, isBlank, mistakeOf } from "../../scripts/build/techniques.js";
import { read } from "../../scripts/shell.js";
import { buildSpoilable, COPY, spoiledShader } from "./spoilable.js";

const MOST_LINES = 90;

const rustFunctions = await buildSpoilable();
const [server, browser] = await Promise.all([serve("."), launchQuickChromium()]);
after(() => browser.close().then(server.close));
const page = await browser.newPage();
await page.goto(`${server.url}tests/technique/blank.html`);
const catalog = await page.evaluate(async (copy) => {
  const glue = new Function(
    `${await (await fetch(`/${copy}/spoilable.js`)).text()}; return wasm_bindgen;`,
  );
  const module = await WebAssembly.compileStreaming(fetch(`/${copy}/spoilable_bg.wasm`));
  window.start = async () => {
    const engine = glue();
    await engine({ module_or_path: module });
    return engine;
  };
  return JSON.parse((await window.start()).catalog());
}, COPY);

const only = process.env.FRAMELAB_ONLY?.split(",").filter(Boolean) ?? [];
for (const schema of catalog.filter(({ id }) => only.length === 0 || only.includes(id))) {
  const [technique, pitfalls] = ["technique", "pitfalls"].map((kind) => filesOf(schema, kind));
  const flags = schema.params.filter(({ pitfall }) => pitfall).map(({ name }) => name);

  test(`${schema.id}: its technique is short and plain, and each mistake replaces a function of it`, () => {
    assert.ok(technique.length > 0, "no technique file");
    for (const path of technique) {
      // A blank lesson's example is there to show that uniforms become controls.
      const code = read(path).replace(isBlank(schema) ? /\/\/.*|^uniform .*/gm : /\/\/.*/g, "");
      assert.ok(code.split("\n").length <= MOST_LINES, `${path} is over ${MOST_LINES} lines`);
      assert.doesNotMatch(
        code,
        /\bParams\b|^uniform |\bu_\w+ *[;,)]|\.(label|caption|readout|handle)\(|cfg\(test\)/m,
        path,
      );
      for (const flag of flags)
        assert.doesNotMatch(code, new RegExp(`\\b${flag}: bool|bool ${flag}\\b`), path);
    }
    const right = technique.flatMap((path) => functionsIn(path)).map(({ name }) => name);
    const mistakes = pitfalls
      .flatMap((path) => functionsIn(path))
      .flatMap((found) => mistakeOf(found) ?? []);
    assert.deepEqual([...new Set(mistakes.map(({ pitfall }) => pitfall))].sort(), flags.sort());
    assert.deepEqual(
      mistakes.filter(({ replaces }) => !right.includes(replaces)),
      [],
    );
  });

  test(`${schema.id}: spoiling any function of its technique or its mistakes changes the picture`, {
    timeout: 300_000,
  }, async () => {
    const functions = [...technique, ...pitfalls].flatMap((path) =>
      functionsIn(path).map((found) => {
        const name = `${path} ${found.name}`;
        const { pitfall } = mistakeOf(found) ?? {};
        if (path.endsWith(".rs")) return { name, pitfall, number: rustFunctions.indexOf(name) };
        return { name, pitfall, path, source: spoiledShader(read(path), found) };
      }),
    );
    assert.ok(functions.length > 0);
    assert.equal(
      new Set(functions.map(({ name }) => name)).size,
      functions.length,
      "two functions of one name",
    );
    const left = await page.evaluate(
      async ([schema, functions]) => {
        const { Stage, unmissed } = await import("./stage.js");
        return unmissed(await Stage.of(window.start, schema), functions);
      },
      [schema, functions],
    );
    assert.deepEqual(left, []);
  });
}
