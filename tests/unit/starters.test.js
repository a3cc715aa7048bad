import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { starterPage } from "../../scripts/build/starters.js";
import { functionsIn } from "../../scripts/build/techniques.js";
import { read, write } from "../../scripts/shell.js";

const folder = mkdtempSync(`${tmpdir()}/framelab-starters-`);
after(() => rmSync(folder, { recursive: true }));

function build(script) {
  write(`${folder}/own.js`, `// A <caption>.\n\n${script}\n`);
  const text = { title: "Lighting", summary: "A summary." };
  return starterPage({ id: "lighting", chapter: "pipeline" }, text, `${folder}/own.js`);
}

test("a shader function comes word for word, with those that it calls and no others", () => {
  const page = build("const SHADER = `\n#technique reflection\n`;");
  const path = "shaders/lighting/technique.glsl";
  const pasted = functionsIn(path).filter(({ start, end }) =>
    page.includes(read(path).slice(start, end)),
  );
  assert.deepEqual(
    pasted.map(({ name }) => name),
    ["normalized", "reflection"],
  );
  assert.match(page, /<p>A &#60;caption&#62;\.<\/p>/);
});

test("only the helpers that are imported come along, with those that they use", () => {
  const page = build('import { createBox } from "./helpers/solids.js";');
  const defined = [...page.matchAll(/^(?:function|const) (\w+)/gm)].map(([, name]) => name);
  assert.deepEqual(defined, ["createMesh", "createBox"]);
  assert.doesNotMatch(page, /^(import|export) /m);
});

test("a name that does not exist fails the build, with its file and line", () => {
  const mistakes = {
    "`\n#technique diffuse difuse\n`": /own\.js:4: .*no function "difuse"/,
    "function normal_matrx() {}": /own\.js:3: .*no function "normal_matrx"/,
    'import { createBoxx } from "./helpers/solids.js";': /own\.js:3: .*no helper "createBoxx"/,
    '\n\nloadImage("nothing");': /own\.js:5: there is no picture/,
  };
  for (const [script, message] of Object.entries(mistakes))
    assert.throws(() => build(script), message);
  assert.throws(() => starterPage({ id: "new" }, {}), /starters\/new\.js is missing/);
});
