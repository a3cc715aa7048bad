// A student's GLSL stands in for a function of a CPU lesson: the twin gives the lesson's own picture,
// a spoilt twin gives another, and no answer at all can stop the lesson.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { Rehearsal } from "../../cli/rehearsal.js";
import { CARGO_TARGET } from "../../scripts/build/engine.js";
import { filesOf, folderOf, functionsIn } from "../../scripts/build/techniques.js";
import { filesUnder, read } from "../../scripts/shell.js";
import { LESSONS, newPage, publishedPath, SITE, urlOf } from "./support.js";

/** Where a function shows, if not as the lesson opens. The key is a lesson or `lesson/function`. */
const STATES = {
  "adventure/heading": "hold=right,down&tick=30",
  "collision-2d": "demo=0&car=60,0",
  "curves/handle_after": "topic=spline",
  "curves/velocity": "topic=join",
  "primitives/fan_triangle": "mode=TRIANGLE_FAN",
  "quaternions/nearer": "topic=race&run=0",
  "quaternions/product": "topic=product",
  "quaternions/slerp": "topic=race&run=0",
  "rigid-bodies": "count=30&tick=150",
  "scrolling-map/follow": "stroll=0&clamp_camera=1&player=60,40",
  skinning: "tick=20&graph=0",
  springs: "scene=rope&tick=20",
  "sprite-animation": "tick=40",
  subdivision: "level=1&steps=0&weights=0",
  "subdivision/loop_edge_point": "scheme=loop&level=1&steps=0&weights=0",
  submarine: "begin=run&tick=60",
  "vectors/dot_product": "topic=projection",
  "vectors/normalise": "topic=normalise",
  "vectors/part_along": "topic=projection",
};
/** Rounding may move an edge across the middle of a few pixels. */
const MOST_STRAY_PIXELS = 8;
const LEAST_CHANGED_PIXELS = 40;

const twinsOf = ({ id }) => `exercises/${id}.glsl`;
const HOOKED = LESSONS.filter((schema) => existsSync(twinsOf(schema))).map((schema) => ({
  schema,
  source: read(twinsOf(schema)),
  functions: functionsIn(twinsOf(schema)).map(({ name }) => ({
    name,
    state: STATES[`${schema.id}/${name}`] ?? STATES[schema.id] ?? "",
  })),
}));

const profile = LESSONS[0].module === "default" ? "debug" : "release";
const glue = read(`${CARGO_TARGET}/framelab/${profile}/glsl.js`);
const [{ text: stageScript }] = buildSync({
  entryPoints: ["tests/e2e/stand-in-stage.js"],
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const asUrl = (script) => `data:text/javascript,${encodeURIComponent(script)}`;
const fileOf = (path) => `${SITE}/${publishedPath(path)}`;

const { Stage, spoilt, standIn } = await import(asUrl(stageScript));
const interpreter = (await import(asUrl(glue))).default(console);
await interpreter({ module_or_path: readFileSync(fileOf("engine/glsl.wasm")) });

async function stageWithoutGpu(schema) {
  const rehearsal = await Rehearsal.of(schema, fileOf);
  rehearsal.open({ params: [], options: {} });
  return new Stage(rehearsal.player, schema, interpreter);
}

test("every lesson has a function to write, and every marked function has a twin", () => {
  for (const schema of LESSONS) {
    const twins = existsSync(twinsOf(schema)) ? functionsIn(twinsOf(schema)) : [];
    const rust = filesUnder(folderOf(schema)).filter((path) => path.endsWith(".rs"));
    const code = rust.map((path) => read(path)).join("");
    const marks =
      /#\[exercise(?:\(as (\w+)\))?\]\n(?:pub )?fn (\w+)|(?<![.\w])ask\w*(?:::<\w+>)?\("(\w+)"/g;
    const asked = [...code.matchAll(marks)].map(
      ([, other, own, adapted]) => other ?? own ?? adapted,
    );
    assert.deepEqual(twins.map(({ name }) => name).sort(), asked.sort(), schema.id);
    const hasShader = filesOf(schema, "technique").some((path) => path.endsWith(".glsl"));
    assert.ok(twins.length > 0 || hasShader, schema.id);
  }
});

test("each twin draws its lesson's own picture, and a spoilt one draws another", async () => {
  const page = await newPage();
  await page.goto(urlOf("catalog.json"));
  const urlIn = (path) => urlOf(publishedPath(path));
  await page.evaluate(
    async ([stage, glue, wasm]) => {
      window.tools = await import(stage);
      window.interpreter = (await import(glue)).default(console);
      await window.interpreter({ module_or_path: await (await fetch(wasm)).arrayBuffer() });
      const options = { antialias: false, stencil: true };
      window.gl = document.createElement("canvas").getContext("webgl2", options);
    },
    [asUrl(stageScript), asUrl(glue), urlIn("engine/glsl.wasm")],
  );
  const faults = [];
  for (const lesson of HOOKED) {
    const { id, module, art } = lesson.schema;
    const urls = {
      glue: urlIn(`engine/${module}.js`),
      wasm: urlIn(`engine/${module}.wasm`),
      art: art.map((path) => [path, urlIn(`art/${path}`)]),
    };
    for (const { name, strays, changed, failures } of await page.evaluate(compare, [lesson, urls]))
      if (strays > MOST_STRAY_PIXELS || changed < LEAST_CHANGED_PIXELS || failures.length > 0)
        faults.push({ function: `${id}/${name}`, strays, changed, failures });
  }
  assert.deepEqual(faults, []);
});

/** Runs in the page. */
async function compare([{ schema, source, functions }, urls]) {
  const { Stage, SIZE, spoilt } = window.tools;
  window.engines ??= {};
  if (!window.engines[urls.glue]) {
    window.engines[urls.glue] = (await import(urls.glue)).default(console);
    await window.engines[urls.glue]({
      module_or_path: await (await fetch(urls.wasm)).arrayBuffer(),
    });
  }
  const player = new window.engines[urls.glue].Player(schema.id);
  for (const [path, url] of urls.art) {
    const bitmap = await createImageBitmap(await (await fetch(url)).blob());
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    const { width, height, data } = pen.getImageData(0, 0, bitmap.width, bitmap.height);
    player.add_art(path, width, height, data);
  }
  player.attach(window.gl);
  const stage = new Stage(player, schema, window.interpreter);
  const look = () => player.capture(...SIZE);
  const wrong = (value, scalar) =>
    scalar === "b" ? 1 - value : scalar === "f" ? value * 0.6 + 0.23 : value + 1;

  const [results, owns] = [[], {}];
  for (const { name, state } of functions) {
    if (!owns[state]) {
      stage.play(state);
      owns[state] = look();
    }
    const differing = (pixels) => {
      const differs = (at) => Math.abs(pixels[at] - owns[state][at]) > 3;
      let count = 0;
      for (let at = 0; at < pixels.length; at += 4)
        count += differs(at) || differs(at + 1) || differs(at + 2);
      return count;
    };
    const routine = stage.compile(source, name);
    const { seen, failures } = await stage.with(name, routine, state, look);
    const other = await stage.with(name, spoilt(routine, wrong), state, look);
    results.push({ name, failures, strays: differing(seen), changed: differing(other.seen) });
  }
  player.free();
  return results;
}

const EXTREMES = [0, Number.NaN, Infinity, -Infinity, 1e-30, -1, 2 ** 31, -3e5, 700, 1];
const ABSURDITIES = [
  ...EXTREMES.map((number) => () => number),
  (value) => -value,
  (value) => value * 1e4,
  (_, __, index) => (index % 2 ? Infinity : -Infinity),
  (_, __, index) => (index % 2 ? -Infinity : Infinity),
  (_, __, index) => (index % 4 < 2 ? -Infinity : Infinity),
  (_, __, index, calls) => EXTREMES[(index * 3 + calls * 7 + (calls >> 2)) % EXTREMES.length],
];
/** In one frame. */
const MOST_VERTICES = 3_000_000;

for (const { schema, source, functions } of HOOKED)
  test(`${schema.id}: no answer makes it panic, hang or draw without end`, async () => {
    const stage = await stageWithoutGpu(schema);
    const look = (player) => [player.draws(true), JSON.parse(player.notes())];
    for (const { name, state } of functions) {
      const routine = stage.compile(source, name);
      for (const change of ABSURDITIES) {
        const { seen } = await stage.with(name, spoilt(routine, change), state, look);
        const counts = [...seen[0].matchAll(/gl\.draw(?:Arrays\(\S+ \d+,|Elements\(\S+) (\d+)/g)];
        const vertices = counts.reduce((sum, [, count]) => sum + Number(count), 0);
        assert.ok(vertices > 0 && vertices < MOST_VERTICES, `${name}, ${change}: ${vertices}`);
      }
    }
  });

for (const { schema } of HOOKED.filter(({ schema }) => schema.id === "isometric")) {
  const readouts = (player) => {
    player.draws(false);
    return JSON.parse(player.notes()).readouts;
  };
  const heard = async (source, patience) => {
    const stage = await stageWithoutGpu(schema);
    stage.play("");
    const [own, failures] = [readouts(stage.player), []];
    const routine = stage.compile(source, "to_screen");
    standIn(stage.player, "to_screen", routine, (problem) => failures.push(problem), patience);
    for (const _ of [1, 2]) assert.deepEqual(readouts(stage.player), own);
    await Promise.resolve();
    return failures;
  };

  test("a function that fails while it draws is taken out, once, with its line", async () => {
    const source = "vec2 to_screen(vec2 c, vec2 t) {\n  while (c.x == 48.0) {}\n  return c;\n}";
    assert.deepEqual(
      (await heard(source)).map(({ line }) => line),
      [2],
    );
  });

  test("so is one that is too slow", async () => {
    assert.deepEqual(await heard("vec2 to_screen(vec2 c, vec2 t) { return c; }", -1), [undefined]);
  });
}
