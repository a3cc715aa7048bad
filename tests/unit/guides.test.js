import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { Guides } from "../../scripts/build/guides.js";
import {
  codeListing,
  itemsIn,
  pitfallListing,
  wrongFunctions,
} from "../../scripts/build/listings.js";
import { plainText } from "../../scripts/build/markdown.js";
import { engineOf } from "../../scripts/build/pictures.js";
import { read, write } from "../../scripts/shell.js";

const engine = engineOf(process.env.FRAMELAB_SITE ?? "dist");
const LIGHTING = { id: "lighting", chapter: "pipeline" };
const folder = mkdtempSync(`${tmpdir()}/framelab-texts-`);
after(() => rmSync(folder, { recursive: true }));

const HEAD = "title: Light\nformulas:\n  - id: d\n    tex: d";
const fence = (kind, ...lines) => [`~~~${kind}`, ...lines, "~~~"].join("\n");
const textOf = (html) =>
  html
    .replace(/<figcaption.*?<\/figcaption>|<[^>]+>/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const copyOf = (html) => textOf(/data-copy="([^"]*)"/.exec(html)[1]);

/** With the usual head, the body begins on line 7. */
async function compile(body, { id = "lighting", head = HEAD, zh = body, glossary = "" } = {}) {
  for (const [language, text] of Object.entries({ en: body, zh })) {
    write(`${folder}/${language}/${id}.md`, `---\n${head}\n---\n${text}\n`);
    write(`${folder}/${language}/fog.md`, "---\ntitle: Fog\nparams: [\n---\n");
    write(`${folder}/${language}/glossary/a.md`, "## Texel {#texel}\n\nA pixel of a texture.\n");
    write(`${folder}/${language}/glossary/b.md`, glossary);
  }
  const guides = new Guides(engine, folder);
  const { en } = await guides.compile(id);
  return {
    guide: en?.guide,
    mistakes: guides.mistakes.all.map((it) => it.replaceAll(`${folder}/`, "")),
  };
}

const inSection = (...blocks) => ["## One {#one}", ...blocks].join("\n\n");
const MISTAKES = [
  ["a parameter", inSection(fence("state", "ambient=1", "glow=2")), 11, /no parameter "glow"/],
  [
    "a value",
    inSection(fence("state", "shininess=900")),
    10,
    /shininess cannot be "900".*1 to 200/,
  ],
  ["a pitch", inSection("[Up](#fog?camera=0,99,300)"), 9, /a pitch from 2 to 85 and a distance/],
  ["a choice", inSection(fence("state", "shape=cone")), 10, /teapot, ball, cube/],
  ["a buffer", inSection(fence("state", "view=heat")), 10, /view cannot be "heat"/],
  ["a control", inSection(fence("state", "show=ambient, lamp")), 10, /no control "lamp"/],
  ["a formula", inSection(fence("state", "formulas=e")), 10, /no formula "e"/],
  ["an omitted part", inSection(fence("state", "omit=lid")), 10, /picture named "lid"/],
  ["a function", inSection(fence("code", "diffuse", "lambert")), 11, /no function "lambert"/],
  ["an excerpt", inSection(fence("code", "diffuse | while")), 10, /no such line as "while"/],
  ["a file", inSection(fence("code", "../../package.json:*")), 10, /no file/],
  ["a pitfall", inSection(fence("pitfall", "ambient")), 10, /no pitfall "ambient"/],
  ["a draw", inSection(fence("gl", "chair | depthMask")), 10, /no draw "chair"/],
  ["a call", inSection(fence("gl", "table | stencilOp")), 10, /named "stencilOp"/],
  ["code by hand", inSection(fence("glsl", "float x;")), 9, /no kind of block "glsl"/],
  ["a late state", inSection("Words.", fence("state", "ambient=1")), 11, /straight after/],
  ["a term", inSection("A\n[voxel](?voxel)."), 10, /no term "voxel"/],
  ["a lesson", inSection("A\nB [mist](#mist)."), 10, /no lesson "mist"/],
  ["another lesson's value", inSection("[Far](#fog?start=far)"), 9, /start cannot be "far"/],
  ["a pointed part", inSection("[It](@lime)"), 9, /picture named "lime"/],
  [
    "a part that the section lacks",
    inSection(fence("state", "guides=0"), "[N](@teal)"),
    13,
    /named "teal"/,
  ],
  [
    "a part that the section omits",
    inSection(fence("state", "omit=teal"), "[N](@n)"),
    13,
    /named "n"/,
  ],
  ["a script", inSection("[Run](javascript:go)"), 9, /cannot be linked/],
  ["TeX", inSection("A\n$\\frak{$"), 10, /not valid TeX/],
  ["a list by accident", inSection("It equals\n1. So it passes."), 10, /mid-paragraph/],
  ["an id used twice", inSection("## Two {#one}"), 9, /also named "one"/],
  ["words outside a section", `Words.\n\n${inSection()}`, 7, /before the first/],
];

for (const [name, body, line, cause] of MISTAKES)
  test(`a mistake in ${name} is reported with its file and line`, async () => {
    const { mistakes } = await compile(body);
    const own = mistakes.filter((mistake) => mistake.startsWith("en/"));
    assert.equal(own.length, 1, own.join("\n"));
    assert.ok(own[0].startsWith(`en/lighting.md:${line}: `), own[0]);
    assert.match(own[0], cause);
  });

test("mistakes in the head and the glossary have their lines too", async () => {
  const first = async (options, body = inSection()) => (await compile(body, options)).mistakes[0];
  assert.match(
    await first({ head: "title: A\nafter: [mist]" }),
    /^en\/lighting.md:3: .*no lesson "mist"/,
  );
  assert.match(
    await first({ head: "title: A\nbefor: [fog]" }),
    /^en\/lighting.md:3: .*no key "befor"/,
  );
  assert.match(
    await first({ head: "title: A\nafter: fog" }),
    /^en\/lighting.md:3: after must be a list/,
  );
  assert.match(await first({ head: "title: A\nhint: a: b" }), /^en\/lighting.md:3: /);
  assert.match(
    await first({ head: "title: A\npresets:\n  Dim: glow=1" }),
    /^en\/lighting.md:4: .*"glow"/,
  );
  assert.match(
    await first({ glossary: "\n## Again {#texel}\n" }, inSection("[A](?texel)")),
    /^en\/glossary\/b.md:2: .*also defined at en\/glossary\/a.md:1/,
  );
});

test("a translation must have the sections, states, code and links of the English", async () => {
  const en = inSection(
    fence("state", "ambient=1"),
    "[A](?texel) [B](#fog)",
    fence("code", "diffuse"),
    "## Two {#two}",
  );
  const differences = async (from, to) =>
    (await compile(en, { zh: en.replace(from, to) })).mistakes.join("\n");
  assert.equal(await differences("[A](?texel) [B](#fog)", "[乙](#fog)[甲](?texel)"), "");
  assert.match(
    await differences("ambient=1", "ambient=0"),
    /^zh\/lighting.md:9: The English does not have the state/m,
  );
  assert.match(await differences("diffuse", "specular"), /^zh\/lighting.md:15: .*"specular"/m);
  assert.match(
    await differences("[A](?texel)", "A"),
    /^zh\/lighting.md:7: This lacks the link \(\?texel\) of en\/lighting.md:13/,
  );
  assert.match(await differences("## Two {#two}", ""), /lacks the section "two"/);
});

test("a course's plain headings and state blocks compile, and its HTML stays text, with a warning", async () => {
  const { guide, mistakes } = await compile(
    `## A thin edge\n\n${fence("state", "shininess=6.0")}\n\n<img onerror=go> <b>x</b>`,
  );
  const [{ id, params, show, html }] = guide.sections;
  assert.deepEqual([id, params, show], ["a-thin-edge", { shininess: "6" }, undefined]);
  assert.deepEqual(
    mistakes.map((warning) => warning.split(",")[0]),
    ["en", "zh"].map((language) => `${language}/lighting.md:13: HTML is not read`),
  );
  assert.doesNotMatch(html, /<(img|b)\b/);
});

test("a pitfall brings its settings to the state, and its switch to the controls", async () => {
  const body = inSection(fence("state", "long_way=1", "show=t"), fence("pitfall", "long_way"));
  const [{ params, show }] = (await compile(body, { id: "quaternions" })).guide.sections;
  assert.deepEqual([params, show], [{ topic: "race", long_way: "1" }, ["t", "long_way"]]);
});

test("GL calls are those that the draw makes in the section's state", async () => {
  const body = inSection(
    fence("state", "mark_ref=5"),
    fence("gl", "the pond marks the stencil | stencilFunc, STENCIL_TEST"),
  );
  const [{ html }] = (await compile(body, { id: "stencil" })).guide.sections;
  assert.equal(textOf(html), "gl.enable(gl.STENCIL_TEST);\ngl.stencilFunc(gl.ALWAYS, 5, 1);\n");
});

test("a listing is the file's own text, and Copy adds what it uses and nothing else", () => {
  const html = codeListing(LIGHTING, ["reflection"]);
  assert.ok(read("shaders/lighting/technique.glsl").includes(textOf(html)));
  assert.match(textOf(html), /^vec3 reflection\(/);
  assert.deepEqual(copyOf(html).match(/(?<=^\w+ )\w+(?=\()/gm), ["normalized", "reflection"]);
  const shader = copyOf(codeListing(LIGHTING, ["phong.frag:*"]));
  assert.doesNotMatch(shader, /#include/);
  assert.equal(shader.match(/^float diffuse\(/gm).length, 1);
  const nlerp = copyOf(codeListing({ id: "quaternions", chapter: "maths" }, ["nlerp"]));
  assert.deepEqual(nlerp.match(/(?<=^pub \w+ )\w+/gm), ["TINY", "dot", "norm", "nlerp"]);
});

test("every pitfall's diff marks a line, and its other lines are the right function", () => {
  for (const schema of engine.schemas)
    for (const { pitfall, replaces, path } of wrongFunctions(schema)) {
      const html = pitfallListing(schema, `${pitfall} | ${replaces}`);
      const right = itemsIn(path.replace("pitfalls.", "technique.")).find(
        ({ name }) => name === replaces,
      );
      assert.match(html, /<(ins|del)\b/, pitfall);
      assert.ok(textOf(html.replace(/<ins\b.*?<\/ins>/gs, "")).includes(right.code), pitfall);
    }
});

test("a question as plain text keeps none of its TeX's commands", () => {
  assert.equal(plainText("$\\amber{\\mathbf{a}} = \\frac{f}{f - n}$"), "a = (f) / (f - n)");
});
