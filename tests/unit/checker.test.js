import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { readExercise } from "../../scripts/build/exercises/exercises.js";
import { shelvesOf } from "../../scripts/build/exercises/library.js";
import { walk } from "../../scripts/build/exercises/walk.js";
import { Guides } from "../../scripts/build/guides.js";
import { Mistakes } from "../../scripts/build/mistakes.js";
import { engineOf } from "../../scripts/build/pictures.js";
import { write } from "../../scripts/shell.js";

const engine = engineOf(process.env.FRAMELAB_SITE ?? "dist");
const folder = mkdtempSync(`${tmpdir()}/framelab-exercises-`);
after(() => rmSync(folder, { recursive: true }));
for (const language of ["en", "zh"]) write(`${folder}/${language}/glossary/a.md`, "");
const guides = new Guides(engine, folder);
const tools = await guides.tools();
const check = (...given) => tools.checker.check(...given);

/** The block's first line is line 7 of its file. */
async function compile(en, zh) {
  for (const [language, lines] of Object.entries({ en, zh }))
    write(
      `${folder}/${language}/fog.md`,
      `---\ntitle: Fog\n---\n## One {#one}\n\n~~~exercise\n${lines?.join("\n")}\n~~~\n`,
    );
  guides.mistakes = new Mistakes();
  const compiled = await guides.compile("fog", zh ? ["zh"] : []);
  const mistakes = guides.mistakes.all.map((it) => it.replaceAll(`${folder}/`, ""));
  return { ...compiled, mistakes, exercise: compiled.en.guide.exercises[0] };
}

/** An exercise on the last of these functions and structs, which belong to no lesson. */
function written(codes, ...lines) {
  const items = codes.map((code) => ({ name: /^\w+ (\w+)/.exec(code)[1], code }));
  const { name } = items.at(-1);
  const shelves = [{ ...shelvesOf("fog")[0], items, functions: [name], wrong: [] }];
  const scene = { shelves, tools, stateWith: () => ({}), meaningsAt: () => ({}) };
  const yaml = ["id: a", "kind: write", "ask: Go.", `function: ${name}`, ...lines].join("\n");
  const mistakes = new Mistakes();
  const found = readExercise({ path: "a.md", line: 0 }, yaml, scene, mistakes).written;
  assert.deepEqual(mistakes.all, []);
  return found;
}

function walked(found) {
  const mistakes = new Mistakes();
  walk(found, tools, mistakes);
  return mistakes.all.join("\n");
}

const START = ["id: a", "ask: Go."];
const CODE = [...START, "kind: write", "function: linear_fog"];
const RAMP = [...CODE, "inputs: { d: 0..9, start: 0..4, end: 5..9 }"];
const PREDICT = [...START, "kind: predict", "reason: So."];
const SET = [...START, "kind: set", "solution: start=1"];
const HEADING = "float linear_fog(float d, float start, float end)";
const RIGHT = "clamp((end - d) / (end - start), 0.0, 1.0)";
const { exercise: ramp } = await compile([
  ...RAMP,
  "refuse: smoothstep",
  "picture: start={start}&end={end + 1.0}",
  "mistakes:",
  "  backwards: { like: '1.0 - linear_fog(d, start, end)', say: 'It is $\\teal{f}$, **not** $1 - f$.' }",
]);

const MISTAKES = [
  ["YAML", [...PREDICT, "answer: a: b"], 11, /in quotes/],
  ["a kind", [...START, "kind: essay"], 9, /no kind of exercise "essay"/],
  ["a key", [...RAMP, "hint: Think."], 12, /no key "hint"/],
  ["a missing key", PREDICT, 6, /needs "answer"/],
  ["an id", ["id: My one"], 7, /small letters/],
  ["words", [...RAMP, "hints:", "  - Fine.", "  - $\\frak{$"], 14, /not valid TeX/],
  ["a state", [...RAMP, "state: glow=1"], 12, /no parameter "glow"/],
  ["a function", [...START, "kind: write", "function: haze"], 10, /no function "haze"/],
  ["a missing input", [...CODE, "inputs: { d: 0..1, end: 0..1 }"], 11, /to try for float start/],
  [
    "a range",
    [...CODE, "inputs:", "  d: 0..1", "  start: 0..1", "  end: big"],
    14,
    /"big" is none of/,
  ],
  ["a unit", [...CODE, "inputs: { d: unit, start: 0..1, end: 0..1 }"], 11, /needs a vector/],
  ["a condition", [...RAMP, "where: start < 1"], 12, /Write `1.0`/],
  ["a case", [...RAMP, "cases:", "  - 1, 2, 3", "  - 1, 2"], 14, /2 numbers.*takes 3/],
  [
    "a known mistake",
    [...RAMP, "mistakes:", "  b:", "    say: No.", "    like: dd"],
    15,
    /`dd` has not/,
  ],
  ["a fix", RAMP.with(2, "kind: fix"), 6, /needs "bug"/],
  ["a choice", [...PREDICT, "choices: { a: A, b: B }", "answer: c"], 12, /no choice "c"/],
  ["a predicted number", [...PREDICT, "answer: 0.75", "readout: f"], 12, /f is then 0.55/],
  ["a goal's choice", [...SET, 'goal: mode == "cubic"'], 11, /no choice "cubic"/],
  ["a setting", [...SET, "goal: start < 2.0", "wrong: start=9000"], 12, /cannot be "9000"/],
];

for (const [name, lines, line, cause] of MISTAKES)
  test(`a mistake in ${name} is reported with its file and line`, async () => {
    const { mistakes, exercise } = await compile(lines);
    assert.equal(mistakes.length, 1, mistakes.join("\n"));
    assert.ok(mistakes[0].startsWith(`en/fog.md:${line}: `), mistakes[0]);
    assert.match(mistakes[0], cause);
    assert.equal(exercise, undefined);
  });

test("a translation gives the words alone, and all of them", async () => {
  const en = [...RAMP, "hints: [One, Two]"];
  const { zh, exercise, mistakes } = await compile(en, ["id: a", "ask: 写<b>", "hints: [一, 二]"]);
  assert.deepEqual(mistakes, []);
  const [{ ask, hints, ...data }] = zh.guide.exercises;
  assert.deepEqual({ ...data, ask: exercise.ask, hints: exercise.hints }, exercise);
  assert.equal(ask.html, "写&lt;b&gt;");
  const first = async (...lines) => (await compile(en, lines)).mistakes[0];
  assert.match(await first(...START, "hints: 一"), /^zh\/fog.md:9: .*1 hints.*2 hints/);
  assert.match(await first(...START, "kind: fix"), /^zh\/fog.md:9: .*no key "kind"/);
  assert.match(await first("id: b"), /lacks the exercise "a"/);
});

test("a failure has a simple call, both values, the picture's parameters and the mistake's name", () => {
  const { message, mistake, failure, shown, ran } = check(
    ramp,
    `${HEADING} { return 1.0 - ${RIGHT}; }`,
  );
  assert.deepEqual([mistake, message], ["backwards", "It is f, not 1 - f."]);
  assert.match(failure.call, /^linear_fog\(\d\.0, \d\.0, \d\.0\)$/);
  assert.equal(failure.expected + failure.got, 1);
  assert.deepEqual(shown.params, { start: `${shown.inputs[1]}`, end: `${shown.inputs[2] + 1}` });
  assert.ok(ran.cases >= 200 && ran.failed > 100);
  assert.equal(check(ramp, `${HEADING} { return 0.5; }`).mistake, undefined);
});

test("helpers, macros, overloads, other names and a shader's first lines are all welcome", () => {
  const source = `#version 300 es
    precision highp float;
    #define SATURATE(x) clamp(x, 0.0, 1.0)
    struct Ramp { float from, to; };
    int calls = 0;
    float linear_fog(float d, Ramp ramp) { return SATURATE((ramp.to - d) / (ramp.to - ramp.from)); }
    float linear_fog(const in float x, float a, float b) { return float(++calls) * linear_fog(x, Ramp(a, b)); }`;
  assert.equal(check(ramp, source).passed, true);
});

test("errors, runaway loops, undefined results and refused built-ins fail with their lines", () => {
  const failing = [
    ["\nreturn 1;", /Write `1.0`/, false],
    ["\nwhile (d < end) {}\nreturn 0.0;", /gone round \d+ times.*happened in `linear_fog/, false],
    ["float a[2];\nreturn a[int(d) + 2];", /index/, false],
    [`float f;\nreturn f + ${RIGHT};`, /before it has been given a value/, true],
    [
      "\n#define S smoothstep /*\n*/\nreturn S(0.0, 1.0, d);",
      /`smoothstep`.*not allowed/,
      false,
      4,
    ],
  ];
  for (const [body, cause, runs, line = 2] of failing) {
    const verdict = check(ramp, `${HEADING} {${body}}`);
    assert.match(verdict.message, cause);
    assert.deepEqual(
      [verdict.passed, verdict.line, Boolean(verdict.ran)],
      [false, line, runs],
      body,
    );
  }
  const unused = `float never = 1.0 / (d - d); return ${RIGHT}; // smoothstep(`;
  assert.equal(check(ramp, `${HEADING} { ${unused}\n}`).passed, true);
});

test("whatever is not the function asked for is refused with the reason", () => {
  const answers = [
    null,
    7,
    {},
    "",
    "float linear_fog(float d) { return d; }",
    "/*".repeat(99_999),
    "(".repeat(9999),
  ];
  for (const answer of answers) {
    const { passed, unreadable, message } = check(ramp, answer);
    assert.deepEqual([passed, unreadable, message.startsWith("check.")], [false, true, false]);
  }
});

test("a table of all the page's cases fails when it is marked", () => {
  const { exercise } = written(["float f(float x) { return 3.0 * x; }"], "inputs: { x: 0..9 }");
  const { cases } = tools.makeCases(tools.checker.context.interpreter, exercise, tools.PAGE_SEED);
  const rows = cases.map(
    ({ inputs, accepted }) => `if (x == float(${inputs})) return float(${accepted[0][0]});`,
  );
  const table = `float f(float x) { ${rows.join("")} return 0.0; }`;
  assert.deepEqual(
    [check(exercise, table).passed, check(exercise, table, 5).passed],
    [true, false],
  );
});

test("structs, out parameters and given code are checked, shown and traced", () => {
  const codes = [
    "struct Ray { vec2 from; int n[2]; };",
    "float twice(float x) { return 2.0 * x; }",
    "bool f(Ray ray, out float t) { t = twice(ray.from.x); return ray.n[1] > 0; }",
  ];
  const { exercise } = written(codes, "inputs: { ray: [1 | 1, 2 | 2, 3 | 3, 4 | 4] }");
  const { message, failure } = check(exercise, exercise.starter);
  assert.equal(
    message,
    "`f(Ray(vec2(1.0, 2.0), int[2](3, 4)), t)` gives `false, t = 0.0`, and should give `true, t = 2.0`.",
  );
  assert.deepEqual(failure.expected, [true, 2]);
  assert.equal(check(exercise, codes.join("\n")).passed, true);
  assert.equal(check(exercise, "\n\nbool f(Ray r, out float t) { t = twice(1); }").line, 3);

  const { run, files } = tools.checker.trace(exercise, `\n${codes[2]}`, [1, 2, 3, 4]);
  const returns = run.steps
    .map(({ site }) => run.sites[site])
    .filter(({ kind }) => kind === "return");
  assert.deepEqual(
    returns.map(({ path, line }) => files[path].split("\n")[line - 1]),
    codes.slice(1),
  );
});

test("an equal answer passes only where the exercise says so, and a discard is a result", () => {
  const pose = ["vec4 f(vec4 q) { return q.yxzw; }"];
  const negated = "vec4 f(vec4 q) { return -q.yxzw; }";
  assert.equal(check(written(pose, "inputs: { q: unit }").exercise, negated).passed, false);
  assert.equal(
    check(written(pose, "inputs: { q: unit }", "also: -result").exercise, negated).passed,
    true,
  );
  const { exercise } = written(
    ["void f(float a) { if (a < 0.5) discard; }"],
    "inputs: { a: 0..1 }",
  );
  assert.equal(check(exercise, "void f(float a) { if (a >= 0.5) return; discard; }").passed, true);
  assert.match(
    check(exercise, exercise.starter).message,
    /gives `return`, and should give `discard`/,
  );
});

test("inputs are adjusted, and a rotation is one", () => {
  const lines = ["inputs: { m: rotation, v: unit }", "adjust: v = m[0]"];
  const { exercise } = written(
    ["vec3 f(mat3 m, vec3 v) { return inverse(m) * v * determinant(m); }"],
    ...lines,
  );
  assert.equal(check(exercise, "vec3 f(mat3 m, vec3 v) { return vec3(1, 0, 0); }").passed, true);
});

test("rounding decides no drawn case, and the walk asks for a boundary to be settled", () => {
  const floored = ["int f(float x) { return int(floor(x / 0.1)); }"];
  const { exercise } = written(floored, "inputs: { x: -5..5 }");
  assert.equal(check(exercise, "int f(float x) { return int(floor(x * 10.0)); }", 3).passed, true);
  assert.equal(check(exercise, "int f(float x) { return int(x * 10.0); }").passed, false);

  const less = (...lines) =>
    written(["bool f(float x) { return x < 1.0; }"], "inputs: { x: -2..2 }", ...lines);
  assert.match(walked(less("right: 1.0 > x")), /`<=` for `<`.*f\(1.0\) differs/);
  assert.equal(walked(less("right: 1.0 > x", "cases: 1")), "");
  assert.equal(walked(less("right: 1.0 > x", "ties: either")), "");
  const faults = walked(
    less("right: x < 0.0", "starter: x < 1.0", "wrong: 1.0 > x", "refuse: lerp"),
  );
  for (const fault of [
    /right answer fails/,
    /starter already passes/,
    /wrong answer passes/,
    /lerp is not a built-in/,
  ])
    assert.match(faults, fault);
});

test("a prediction takes a number as people type it, or a choice", async () => {
  const { exercise } = await compile([...PREDICT, "answer: -0.75", "mistakes: { 0.75: Sign. }"]);
  for (const answer of [-0.75, " −.75", "-3/4", "-0,75", "－０．７５", -0.755, "-75 %", "-0.75°"])
    assert.equal(check(exercise, answer).passed, true, answer);
  assert.deepEqual(check(exercise, 0.75), { passed: false, mistake: "0.75", message: "Sign." });
  for (const answer of [-0.76, "-0.75%"]) assert.equal(check(exercise, answer).passed, false);
  const { exercise: percent } = await compile([...PREDICT, "answer: 25"]);
  assert.equal(check(percent, "25％").passed, true);
  for (const answer of ["", null, [-0.75], "1/0", "0x10", Number.NaN])
    assert.equal(check(exercise, answer).unreadable, true);
  const { exercise: chosen } = await compile([...PREDICT, "choices: { a: A, b: B }", "answer: b"]);
  const verdicts = ["b", "a", "c"].map((answer) => check(chosen, answer));
  assert.deepEqual(
    verdicts.map(({ passed, unreadable }) => unreadable ?? Number(passed)),
    [1, 0, true],
  );
});

test("a setting is judged with the lesson's defaults, and one that no control can reach is refused", async () => {
  const goal =
    'goal: mode != "exponential" && start < 9.0 && color.r > 0.9 && guides && probe.x > 0.0';
  const { exercise, en } = await compile([...SET, goal, "state: start=2"]);
  const passes = (query) => check(exercise, query).passed;
  assert.deepEqual(["start=1", "START=1&mode=Smoothstep&other=1"].map(passes), [true, true]);
  for (const change of ["start=9", "mode=exponential", "color=00ffff", "guides=0", "probe=-1,0"])
    assert.equal(passes(`start=1&${change}`), false, change);
  assert.equal(check(exercise, "start=-1").message, "`start` cannot be `-1`.");
  assert.match(walked(en.exercises[0]), /own state already passes/);
});
