// The compiler of an instructor's course, as the package has it.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { hash } from "../../assets/pixel-art/canvas.js";
import { declarationsIn } from "../../scripts/course/declarations.js";
import { Secrets } from "../../scripts/course/secrets.js";
import { filesUnder, read, write } from "../../scripts/shell.js";
import {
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
} from "./courses.js";

const SITE = resolve(process.env.FRAMELAB_SITE ?? "dist");
const { compileCourse, Folder, Suite } = await import(
  pathToFileURL(`${SITE}/authoring/compiler.js`)
);
const suite = await Suite.open(SITE);
const { checker } = suite.tools;
const scratch = mkdtempSync(join(tmpdir(), "framelab-"));
after(() => rmSync(scratch, { recursive: true }));

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>';
write(`${scratch}/outside.svg`, SVG);
write(`${scratch}/outside.md`, lessonOf("fog", "## Outside"));

/** The course has the one lesson `a.md`, unless `files` has a `course.yml`. */
async function compile(files, prepare = () => {}) {
  const folder = mkdtempSync(join(scratch, "图形 course "));
  prepare(writeFiles(folder, { "course.yml": outlineOf("a.md"), ...files }));
  const { course, mistakes } = await compileCourse(new Folder(folder), suite);
  const short = (lines) => lines?.map((line) => line.replace(`${folder}/`, ""));
  const lesson = course?.lessons.at(-1);
  const guide = lesson?.own?.texts.en.guide;
  return { course, lesson, guide, mistakes: short(mistakes), warnings: short(course?.warnings) };
}

async function compiled(files) {
  const result = await compile(files);
  assert.deepEqual(result.mistakes, []);
  return result;
}

const htmlOf = async (...blocks) =>
  (await compiled({ "a.md": lessonOf("fog", "## One", ...blocks) })).guide.sections[0].html;

test("the least that an author writes is a course", async () => {
  const { course, lesson, guide } = await compiled(RIM_LIGHT);
  assert.deepEqual(
    course.lessons.map(({ id }) => id),
    ["lighting", "rim-light"],
  );
  const [power, tint] = lesson.own.schema.params;
  assert.deepEqual([power.default, power.min, power.max, tint.kind], ["3", 0.5, 8, "color"]);
  assert.deepEqual(
    guide.sections.map(({ id, params }) => [id, params]),
    [["a-thin-edge", { power: "6" }]],
  );
  const [shipped] = guide.exercises;
  assert.deepEqual(
    [RIM, shipped.starter].map((it) => checker.check(shipped, it).passed),
    [true, false],
  );
});

test("the example has no mistake and no warning", async () => {
  const { course, mistakes } = await compileCourse(new Folder("cli/example-course"), suite);
  assert.deepEqual([mistakes, course.warnings], [[], []]);
  assert.equal(course.lessons[0].own.texts.en.guide.sections.length, 5);
});

test("any built-in lesson can be a scene", async () => {
  const files = suite.schemas.map(({ id }) => [`my-${id}.md`, lessonOf(id, "Words.")]);
  const outline = outlineOf(...files.map(([name]) => name));
  const { course } = await compiled({ ...Object.fromEntries(files), "course.yml": outline });
  assert.deepEqual(
    course.lessons.map(({ own }) => own.schema.runsOn),
    suite.schemas.map(({ id }) => id),
  );
});

test("a built-in scene takes an author's exercises, and keeps its labels in each language", async () => {
  const { lesson } = await compiled({
    "a.md": lessonOf(
      "fog",
      "## One",
      fence(
        "exercise",
        "id: p_1",
        "kind: predict",
        "ask: Far?",
        "choices: [Near, Far off]",
        "answer: Far off",
      ),
      fence(
        "exercise",
        "id: w",
        "kind: write",
        "function: linear_fog",
        "ask: Ramp.",
        "inputs: { d: 0..9, start: 0..3, end: 4..8 }",
      ),
    ),
  });
  const [predict, coding] = lesson.exercises;
  assert.ok(
    checker.check(predict, "Far off").passed && checker.check(coding, coding.solution).passed,
  );
  const { en, zh } = lesson.own.texts;
  assert.deepEqual([en.text.title, zh.text.title], ["A lesson", "A lesson"]);
  assert.match(zh.text.params.start, /\p{sc=Han}/u);
});

test("a goal reads uniforms of any kind, whatever their case", async () => {
  const shader = fence(
    "glsl shader",
    "uniform float rimPower; // = 1 in 0..8",
    "uniform vec3 tint; // = #ff0000",
    F,
    SHADE,
  );
  const goal = fence(
    "exercise",
    "id: s",
    "kind: set",
    "ask: Go.",
    "goal: rimPower > 5.0 && tint.g > 0.5",
    "solution: rimPower=6&tint=#00ff00",
  );
  const [exercise] = (await compiled({ "a.md": lessonOf("model", shader, goal) })).lesson.exercises;
  const passes = (query) => checker.check(exercise, query).passed;
  assert.deepEqual(["rimPower=7&tint=ffffff", "rimPower=4&tint=ffffff"].map(passes), [true, false]);
});

test("files as people save them give the same course", async () => {
  const shape = ({ course }) => JSON.stringify(course.lessons);
  const clean = shape(await compiled(RIM_LIGHT));
  for (const save of [
    (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    (text) => `\n${text.trimEnd()}`,
  ]) {
    const files = Object.entries(RIM_LIGHT).map(([name, text]) => [name, save(text)]);
    assert.equal(shape(await compiled(Object.fromEntries(files))), clean);
  }
});

test("a file is found whichever way its name is composed", async () => {
  for (const [onDisk, written] of [
    ["NFD", "NFC"],
    ["NFC", "NFD"],
  ]) {
    const { lesson, guide } = await compiled({
      "course.yml": outlineOf("第 1 周 é\\Lumière 光.md".normalize(written)),
      ["第 1 周 é/Lumière 光.md".normalize(onDisk)]: lessonOf(
        "fog",
        "![é](<图 é.svg>)".normalize(written),
      ),
      ["第 1 周 é/图 é.svg".normalize(onDisk)]: SVG,
    });
    assert.equal(lesson.id, "lumière-光");
    assert.ok(guide.sections[0].html.includes(`base64,${btoa(SVG)}`));
  }
});

const SHADE = "vec3 shade(Surface s) { return vec3(f(1.0)); }";
const F = "float f(float x) { return 2.0 * x + sin(x * x * x); }";
/** The shader's lines are 7 and 8, and what follows the heading begins on 13. */
const withShader = (...blocks) =>
  lessonOf("model", fence("glsl shader", F, SHADE), "## One", ...blocks);
const shaderOf = (...lines) => lessonOf("model", fence("glsl shader", ...lines));
const writing = (...lines) =>
  fence(
    "exercise",
    "id: f",
    "kind: write",
    "function: f",
    "ask: Write it.",
    "inputs: { x: 0..1 }",
    ...lines,
  );
const outline = (text) => ({ "course.yml": text });
const OUTLINE = outlineOf("fog");

const MISTAKES = [
  [
    "a later version",
    outline(`version: 2\n${OUTLINE}new: key`),
    "course.yml:1",
    /version 1.*Update/,
  ],
  ["no id", outline(OUTLINE.replace("id: cg101\n", "")), "course.yml:1", /needs "id"/],
  ["the suite's id", outline(OUTLINE.replace("cg101", "framelab")), "course.yml:1", /built-in/],
  ["an empty outline", outline(""), "course.yml:1", /must have "id"/],
  [
    "broken YAML",
    outline(`${OUTLINE}  - title: a: b\n`),
    "course.yml:6",
    /not valid YAML.*in quotes/,
  ],
  ["a wide colon", outline(OUTLINE.replace("title: G", "title：G")), "course.yml:2", /wide colon/],
  ["a built-in's name", outline(outlineOf("lightning")), "course.yml:5", /nearest are lighting/],
  ["a missing file", outline(outlineOf("gone.md")), "course.yml:5", /no file "gone.md"/],
  ["a lesson twice", outline(outlineOf("fog", "fog")), "course.yml:5", /already has/],
  ["a file above", outline(outlineOf("../outside.md")), "course.yml:5", /outside/],
  ["a whole path", outline(outlineOf(`${scratch}/outside.md`)), "course.yml:5", /outside/],
  [
    "many lessons",
    outline(outlineOf(...Array.from({ length: 201 }, (_, n) => `${n}.md`))),
    "course.yml:5",
    /200 lessons/,
  ],
  ["a long file", lessonOf("fog", "x".repeat(200_000)), "course.yml:5", /larger than 200 KB/],
  ["another encoding", Buffer.from(lessonOf("fog", "é"), "latin1"), "course.yml:5", /not in UTF-8/],
  ["no head", "## One", "a.md:1", /must start with/],
  ["no scene", "---\ntitle: A\n---\n", "a.md:1", /needs "scene".*lighting.*model or plane/],
  ["a scene", lessonOf("modle"), "a.md:3", /no built-in lesson "modle"/],
  ["no shader", lessonOf("plane"), "a.md:3", /needs a block/],
  [
    "a shader for a built-in scene",
    lessonOf("fog", fence("glsl shader", F)),
    "a.md:6",
    /its own shaders/,
  ],
  ["GLSL", shaderOf(F, "float g() { return y; }", SHADE), "a.md:8", /`y`/],
  [
    "a uniform",
    shaderOf(F, "uniform float k; // = 9 in 0..1", SHADE),
    "a.md:8",
    /outside its own range/,
  ],
  ["no shade", shaderOf(F), "a.md:7", /vec3 shade/],
  ["an include", shaderOf(F, '#include "../outside.md"', SHADE), "a.md:8", /cannot include/],
  ["a long shader", shaderOf(`// ${"x".repeat(50_000)}`), "a.md:6", /50000 characters/],
  ["a state", withShader(fence("state", "paused=1", "glow=1")), "a.md:15", /no parameter "glow"/],
  ["an address as a state", withShader(fence("state", "#a?paused=1")), "a.md:14", /after its "\?"/],
  ["TeX", withShader("Fine.\nNot $\\frac{1$."), "a.md:14", /not valid TeX/],
  ["a link in TeX", withShader("$\\href{javascript:alert(1)}{x}$"), "a.md:13", /not valid TeX/],
  ["a block", withShader(fence("exercize", "id: a")), "a.md:13", /no kind of block "exercize"/],
  ["a link", withShader("[x](b.md)"), "a.md:13", /no lesson "b"/],
  ["a link to a section", withShader("[x](#fog?section=nope)"), "a.md:13", /no section "nope"/],
  ["a link's value", withShader("[x](#fog?start=far)"), "a.md:13", /start cannot be "far"/],
  ["a missing picture", withShader("![x](x.png)"), "a.md:13", /no file "x.png"/],
  ["a picture above", withShader("![x](%2E%2E/outside.svg)"), "a.md:13", /outside/],
  ["a picture's whole path", withShader(`![x](${scratch}/outside.svg)`), "a.md:13", /outside/],
  ["a listing of a file", lessonOf("fog", fence("code", "../outside.md:*")), "a.md:7", /no file/],
  ["deep nesting", withShader(`${">".repeat(5000)} x`), "a.md:13", /too many levels/],
  [
    "deep emphasis",
    withShader(`${"*a ".repeat(9000)}${" b*".repeat(9000)}`),
    "a.md:13",
    /too many levels/,
  ],
  ["many lines", lessonOf("fog", "a\n\n".repeat(3000)), "a.md:5", /5000 lines/],
  ["many sections", lessonOf("fog", ...Array(101).fill("## A")), "a.md:206", /100 sections/],
  [
    "a starter that passes",
    withShader(writing("starter: x + x + sin(x * x * x)")),
    "a.md:13",
    /already passes/,
  ],
  [
    "an endless solution",
    withShader(writing()).replace("return 2.0", "for (;;) {} return 2.0"),
    "a.md:13",
    /never ends/,
  ],
  [
    "a listing of a secret",
    withShader(fence("code", "f"), writing("secret: true")),
    "a.md:14",
    /f is secret/,
  ],
  [
    "a hint with the secret",
    withShader(writing("secret: true", "hints: It is `2.0*x + sin(x*x*x)`.")),
    "a.md:13",
    /also stands in/,
  ],
  [
    "a goal that calls a secret",
    withShader(
      writing("secret: true"),
      fence(
        "exercise",
        "id: s",
        "kind: set",
        "ask: Go.",
        "goal: f(light.x) > 1.0",
        "solution: light=1,0,0",
      ),
    ),
    "a.md:22",
    /needs the function f/,
  ],
  [
    "a secret of a built-in scene",
    lessonOf(
      "lighting",
      fence(
        "exercise",
        "id: d",
        "kind: write",
        "function: diffuse",
        "ask: Go.",
        "inputs: { n: unit, l: unit }",
        "secret: true",
      ),
    ),
    "a.md:12",
    /are public/,
  ],
];

for (const [name, given, place, cause] of MISTAKES)
  test(`a mistake is placed and explained: ${name}`, async () => {
    const { course, mistakes } = await compile(
      given["course.yml"] === undefined ? { "a.md": given } : given,
    );
    assert.equal(course, undefined);
    assert.deepEqual(
      mistakes.map((it) => it.split(": ")[0]),
      [place],
      mistakes.join("\n"),
    );
    assert.match(mistakes[0], cause);
  });

test("one run reports the mistakes of every file and every part of one", async () => {
  const { mistakes } = await compile({
    "course.yml": outlineOf("a.md", "frog", "b.md"),
    "a.md": withShader("$\\nope$", "![x](x.png)")
      .replace("title:", "titel:")
      .replace("sin(", "sine("),
    "b.md": lessonOf("fog", fence("state", "start=far")),
  });
  const places = ["a.md:1", "a.md:2", "a.md:7", "a.md:13", "a.md:15", "b.md:7", "course.yml:5"];
  assert.deepEqual(
    mistakes.map((it) => it.split(": ")[0]),
    places,
  );
});

test("a symbolic link does not lead out of the folder", async () => {
  const files = {
    "course.yml": outlineOf("a.md", "b.md"),
    "a.md": lessonOf("fog", "![x](up/outside.svg)"),
  };
  const { mistakes } = await compile(files, (folder) => {
    symlinkSync(scratch, `${folder}/up`);
    symlinkSync(`${scratch}/outside.md`, `${folder}/b.md`);
  });
  assert.deepEqual(
    mistakes.map((it) => /^\S+|outside the course/g[Symbol.match](it)),
    [
      ["a.md:6:", "outside the course"],
      ["course.yml:5:", "outside the course"],
    ],
  );
});

test("pictures have a limit each, and one together", async () => {
  const files = (bytes, count) => ({
    "a.md": lessonOf("fog", "![x](x.svg) ".repeat(count)),
    "x.svg": SVG.padEnd(bytes),
  });
  assert.match((await compile(files(4_000_001, 1))).mistakes.join(), /larger than 4 MB/);
  assert.match((await compile(files(4_000_000, 9))).mistakes.join(), /over 32 MB/);
});

test("an author's HTML and scripts stay text", async () => {
  const html = await htmlOf(
    "<script>alert(1)</script>",
    "<pre><img src=x onerror=alert(1)></pre> [a](javascript:alert(1)) <javascript:alert(1)> [b](JaVaScRiPt&#58;alert(1):)",
    '[c](data:text/html,x) $\\text{<b>}$ [d](https://example.org/"onclick="x)',
    fence("html", "<iframe>"),
  );
  assert.doesNotMatch(html, /<(script|img|iframe|b)\b|"onclick/);
  assert.deepEqual(html.match(/href="\w+/g), ['href="https']);
  assert.ok(html.includes("[a](javascript:alert(1))") && html.includes("&lt;script&gt;"));
  const { course, guide } = await compile({
    "a.md": lessonOf("fog", '$\\class{a" onclick="x}{y}$'),
  });
  assert.ok(!course || !guide.sections[0].html.includes('" onclick'));
});

test("Markdown may be written as it is elsewhere", async () => {
  assert.match(await htmlOf("It is\n$$x^2$$\nand $$y$$ too."), /<div class="math">.*and <math>/s);
  assert.match(await htmlOf("It costs $5 or $6."), /\$5 or \$6/);
  const { guide, warnings } = await compiled({
    "a.md": lessonOf(
      "fog",
      "# Title",
      "First.",
      "## The `mix` of $a$",
      "A list\n- one",
      fence("state", "start = 20"),
      "## Again",
      "## Again",
    ),
  });
  assert.deepEqual(
    guide.sections.map(({ id }) => id),
    ["introduction", "the-mix-of-a", "again", "again-4"],
  );
  assert.deepEqual(
    [guide.sections[1].title, guide.sections[1].params],
    ["The mix of a", { start: "20" }],
  );
  assert.match(warnings.join(), /^a\.md:13: .*list/);
});

test("what other tools read, and students would see raw, is warned of", async () => {
  const warningsOf = async (words) =>
    (await compiled({ "a.md": lessonOf("fog", words) })).warnings.join();
  for (const [words, advice] of [
    ["It is \\(N \\cdot L\\).", /^a\.md:6: TeX goes between \$/],
    ["\\[\nd = 1\n\\]", /TeX goes between \$/],
    ["![A photo](img/rim photo.png)", /between < and >/],
    ["[The demo](week 2/demo.md)", /between < and >/],
    ["<!-- The answer is 3. -->", /not even a comment/],
    ["One<br>two", /HTML is not read/],
  ])
    assert.match(await warningsOf(words), advice);
  for (const words of ["See \\[1\\], where x = 2.", "`<!-- \\(a_b\\)`", "If a<b, f[i](x + 0.25)."])
    assert.equal(await warningsOf(words), "");
});

test("a link may name a file, a section or an exercise", async () => {
  const { guide } = await compiled({
    "course.yml": outlineOf("week 2/B c.md", "a.md"),
    "week 2/B c.md": lessonOf("fog", "## Far"),
    "a.md": lessonOf(
      "fog",
      "[1](week%202/B%20c.md) [2](<week 2/B c.md#far>) [3](#two) [4](#fog?exercise=linear-fog) [5](#a?start=20)",
      "## Two",
    ),
  });
  assert.deepEqual(guide.sections[0].html.match(/(?<=href=")[^"]*/g), [
    "#b-c",
    "#b-c?section=far",
    "#a?section=two",
    "#fog?exercise=linear-fog",
    "#a?start=20&#38;section=introduction",
  ]);
});

test("a secret exercise ships its values alone, and is checked by them", async () => {
  const { lesson, guide } = await compiled({ "a.md": RINGS });
  assert.doesNotMatch(JSON.stringify(lesson.own), GIVEAWAY);
  const [ring, fade, lift] = JSON.parse(JSON.stringify(guide.exercises));
  assert.deepEqual(
    [ring.given.map(({ name }) => name), lesson.own.schema.params[0].max],
    [["wave"], 4],
  );
  assert.ok(checker.check(ring, RING).passed && checker.check(fade, FADE).passed);
  assert.ok(checker.check(lift, lift.solution).passed);
  assert.equal(checker.check(ring, RING.replace("0.5 +", "0.5 -")).mistake, "inverse");
});

test("marking tries inputs that the page does not have, and gives no more helpers", async () => {
  const { lesson, guide } = await compiled({ "a.md": RINGS });
  const [[inPage], [marked]] = [guide.exercises, lesson.exercises];
  const rows = inPage.secret.cases.map(
    ({ inputs: [d], accepted: [[value]] }) => `if (d == float(${d})) return float(${value});`,
  );
  const table = `float ring(float d) {\n${rows.join("\n")}\nreturn 0.0; }`;
  assert.ok(checker.check(inPage, table).passed);
  assert.deepEqual(
    [table, RING].map((it) => checker.check(marked, it, 7).passed),
    [false, true],
  );
  const guess = RING.replace("7.31731", "HUSHHUSH_RATE");
  assert.ok(checker.check(marked, guess, 7).unreadable);
});

test("a secret that another lesson shows is warned of", async () => {
  const { warnings } = await compiled({
    "course.yml": outlineOf("a.md", "b.md"),
    "a.md": withShader(writing("secret: true")),
    "b.md": withShader(),
  });
  assert.match(warnings.join(), /^a\.md:13: f: .* b\.md/);
});

test("of any shader, students get just what it needs without its secret function", () => {
  for (let seed = 0; seed < 300; seed++) {
    let drawn = 0;
    const pick = (among) => among[Math.floor(hash(drawn++, 0, seed) * among.length)];
    const gap = () => pick([" ", "\n", "\n\n\t", " /* } ; note */ ", " // { note\n"]);
    const items = [];
    const sumOf = (uses) => [...uses.map(({ use }) => use), "1.0"].join(" + ");
    for (let index = 0; index < 8; index++) {
      const isFunction = index === 4 || pick([true, false]);
      const uses = items.filter(
        (it) => (isFunction || !it.isFunction) && pick([true, false, false]),
      );
      const name = `item${index}`;
      const code = isFunction
        ? ["float", name, "(", ")", "{", `{ return ${sumOf(uses)}; }`, "}"]
            .map((it) => it + gap())
            .join("")
        : pick([
            `const float ${name} =${gap()}${sumOf(uses)};`,
            `\n#define ${name} (${sumOf(uses)})\n`,
          ]);
      items.push({ name, isFunction, uses, code, use: isFunction ? `${name}()` : name });
    }
    const called = items.filter(() => pick([true, false, false]));
    const source = `${items.map(({ code }) => code + gap()).join("")}vec3 shade(Surface s) { return vec3(${sumOf(called)}); }`;
    const namesIn = (source) => declarationsIn(source).map(({ name }) => name);
    assert.deepEqual(namesIn(source), [...items.map(({ name }) => name), "shade"], source);

    const needed = new Set([items[4], ...called]);
    for (const item of needed)
      if (item !== items[4]) for (const used of item.uses) needed.add(used);
    const blank = "float item4() { return 0.0; }";
    const exercise = { function: "item4", starter: blank, ask: { text: "" }, mistakes: [] };
    const shipped = new Secrets(source, [{ exercise, samples: { blank } }], new Set()).source;
    const wanted = items.filter((it) => needed.has(it)).map(({ name }) => name);
    assert.deepEqual(namesIn(shipped), [...wanted, "shade"], source);
    assert.ok(shipped.includes(blank) && !shipped.includes("note"), shipped);
  }
});

test("however the example is damaged, the result is a course or mistakes with their places", async () => {
  const names = ["course.yml", "lecture.md", "rim-light.md", "homework.md"];
  const whole = filesUnder("cli/example-course").map((path) => [
    path.split("example-course/")[1],
    read(path),
  ]);
  const STRAYS = [
    "",
    "",
    ": ",
    "\n",
    "[",
    "{",
    "}",
    "$",
    "```\n",
    "- ",
    "#",
    '"',
    "\t",
    "*a",
    "光",
    "---\n",
  ];
  for (let seed = 0; seed < 24; seed++) {
    const below = (count, salt) => Math.floor(hash(salt, 1, seed) * count);
    const files = Object.fromEntries(whole);
    const name = names[seed % names.length];
    if (name !== "course.yml") files["course.yml"] = outlineOf(name);
    for (let salt = 0; salt < 9; salt += 3) {
      const [text, at] = [files[name], below(files[name].length, salt)];
      files[name] =
        text.slice(0, at) +
        STRAYS[below(STRAYS.length, salt + 1)] +
        text.slice(at + below(12, salt + 2));
    }
    const { course, mistakes } = await compile(files);
    assert.equal(Boolean(course), mistakes.length === 0);
    for (const mistake of mistakes) {
      const [, file, line] = /^([\w.-]+):(\d+): \S/.exec(mistake) ?? assert.fail(mistake);
      assert.ok(line >= 1 && line <= files[file].split("\n").length, mistake);
    }
  }
});
