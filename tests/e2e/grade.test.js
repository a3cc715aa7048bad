// `framelab grade`, on hand-ins as they really arrive.

import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { read, write } from "../../scripts/shell.js";
import { scratchFolder } from "./host-support.js";
import { DIFFUSE, EXERCISES, FOG, framelab, handIn, rowsOf, UNCLAMPED } from "./marks-support.js";

const BOTH = { "fog/linear-fog": FOG, "lighting/diffuse": DIFFUSE };

/** Marks these files, in a folder called `in`, for the two exercises. */
function grade(context, files) {
  const folder = scratchFolder(context);
  for (const [name, data] of Object.entries(files)) write(`${folder}/in/${name}`, data);
  const { status, stdout, stderr } = framelab(
    folder,
    "grade",
    "in",
    "--only",
    `${Object.keys(BOTH)}`,
  );
  assert.equal(status, 0, stderr);
  return rowsOf(stdout);
}

test("every exercise has a column, its right answer gets 1, and a claim to have passed gets 0", (context) => {
  const folder = scratchFolder(context);
  const rightOf = ({ kind, answer, solution, state }) =>
    kind === "set"
      ? `${new URLSearchParams({ ...state.params, ...solution })}`
      : (answer ?? solution);
  const right = Object.fromEntries(
    EXERCISES.map(({ name, exercise }) => [name, rightOf(exercise)]),
  );
  const work = { "fog/linear-fog": { version: 1, time: 1, hints: 0, passed: true, answer: FOG } };
  write(`${folder}/a.json`, handIn("A", right));
  const guessed = EXERCISES.find(({ exercise }) => exercise.kind === "predict").name;
  const wrong = { "fog/linear-fog": UNCLAMPED, [guessed]: "12345" };
  write(`${folder}/b.json`, handIn("B", wrong, { work, score: 99 }));
  const { stdout } = framelab(folder, "grade", "a.json", "b.json");
  const names = EXERCISES.map(({ name }) => name);
  assert.equal(stdout.split("\n")[0], `file,student,score,out_of,${names},notes`);
  const [a, b] = rowsOf(stdout);
  assert.deepEqual([a.notes, a.score, a.out_of], ["", `${names.length}`, `${names.length}`]);
  assert.deepEqual([b.score, b["fog/linear-fog"]], ["0", "0"]);
  assert.ok(b.notes.includes(`${guessed}: The answer was "12345".`), b.notes);
});

test("a bad file or answer costs only its own marks, and says why", (context) => {
  const withFog = (name, answer) => handIn(name, { ...BOTH, "fog/linear-fog": answer });
  const endless =
    "float linear_fog(float d, float s, float e) {\n  while (e > s) d += 1.0;\n  return d;\n}";
  const cases = [
    ["", 0, /empty/],
    [handIn("A", BOTH).slice(0, -9), 0, /cut short/],
    ["%PDF-1.7", 0, /not a file of answers/],
    [handIn("B", BOTH, { version: 2 }), 0, /newer framelab/],
    [handIn("C", BOTH, { course: "cg101" }), 0, /cg101/],
    [handIn("D", null), 0, /answers/],
    [" ".repeat(9e6), 0, /larger than 8 MB/],
    [withFog("E", endless), 1, /fog\/linear-fog: .*ine 2/],
    [withFog("F", "float linear_fog("), 1, /fog\/linear-fog: /],
    [withFog("G", `float x = ${"(".repeat(20_000)}`), 1, /fog\/linear-fog: /],
    [withFog("H", { toString: 1 }), 1, /fog\/linear-fog: /],
    [handIn("I", { ...BOTH, "fog/other": 1 }), 2, /has no fog\/other/],
    [handIn(undefined, BOTH), 2, /no name/],
    [`\uFEFF${handIn("J", BOTH)}\r\n`, 2, /^2 files give this name/],
    [Buffer.from(`\uFEFF${handIn("j", BOTH)}`, "utf16le"), 2, /^2 files give this name/],
    [handIn("K", BOTH), 2, /^$/],
    [handIn("L", {}), 0, /answers none of the exercises that were set/],
  ];
  const rows = grade(
    context,
    Object.fromEntries(cases.map(([data], index) => [`${index}.json`, data])),
  );
  assert.deepEqual(
    rows.map(({ score }) => Number(score)),
    cases.map(([, score]) => score),
  );
  for (const [index, [, , note]] of cases.entries()) assert.match(rows[index].notes, note);
  assert.equal(rows[3].student, "B");
});

test("a platform's zip is marked through its folders, inner zips and damage", (context) => {
  const own = (name) => strToU8(handIn(name, BOTH));
  const zip = Buffer.from(
    zipSync({
      "broken.json": own("Broken"),
      "José_1_assignsubmission_file/answers.json": own("José"),
      "__MACOSX/._answers.json": strToU8("litter"),
      "cut.zip": zipSync({ "answers.json": own("Cut") }).subarray(0, 60),
      "twin1.json": own("First"),
      "twin2.json": own("Second"),
      "zipped.zip": zipSync({ "answers.json": own("Zipped") }),
    }),
  );
  // The first entry's data begins with a kind of block that does not exist.
  zip[30 + "broken.json".length] = 0xff;
  const rename = (bytes, from, to) =>
    Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");
  const gbk = rename(
    Buffer.from(zipSync({ "NAME.json": own("李明") })),
    "NAME",
    "\xc0\xee\xc3\xf7",
  );
  const rows = grade(context, { "a.zip": rename(zip, "twin2", "twin1"), "b.zip": gbk });
  assert.deepEqual(
    rows.map(({ file, student, score, notes }) => [
      file.slice(3),
      student,
      score,
      notes.slice(0, 10),
    ]),
    [
      ["a.zip/broken.json", "", "0", "Not marked"],
      ["a.zip/cut.zip", "", "0", "Not marked"],
      ["a.zip/José_1_assignsubmission_file/answers.json", "José", "2", ""],
      ["a.zip/twin1.json", "First", "2", ""],
      ["a.zip/twin1.json", "Second", "2", ""],
      ["a.zip/zipped.zip/answers.json", "Zipped", "2", ""],
      ["b.zip/李明.json", "李明", "2", ""],
    ],
  );
});

test("names stay text in a spreadsheet", (context) => {
  const [risky, plain] = [
    ["=1+1", "+1", "-1", "@SUM(A1)", "007", "2026000000000001"],
    ['O\'Neil, "Al"', "two\nlines", "李明", "20260001"],
  ];
  const files = [...risky, ...plain].map((name, index) => [`${index}.json`, handIn(name, {})]);
  assert.deepEqual(
    grade(context, Object.fromEntries(files)).map(({ student }) => student),
    [...risky.map((name) => `'${name}`), ...plain],
  );
});

test("each file is marked once, --out replaces nothing, and a wrong name is refused", (context) => {
  const folder = scratchFolder(context);
  write(`${folder}/in/a.json`, handIn("A", BOTH));
  symlinkSync(`${folder}/in`, `${folder}/in/loop`, "junction");
  const run = (...args) => framelab(folder, "grade", "in", ...args);
  assert.equal(run("in/a.json", "--only", "fog", "--out", "marks.csv").stdout, "");
  assert.match(read(`${folder}/marks.csv`), /^\uFEFFfile,.*\n.*a\.json,A,1,.*\n$/);
  assert.match(run("--out", "marks.csv").stderr, /exists already/);
  assert.match(run("--only", "frog").stderr, /nearest are fog/);
  assert.match(run("nowhere").stderr, /no file or folder "nowhere"/);
  assert.match(framelab(folder, "exercises", "fog").stdout, /fog\/linear-fog +write +\S/);
});
