import assert from "node:assert/strict";
import { test } from "node:test";
import { importTypeScript } from "./support.js";

const { bestAnswer, isAttempt, merge, UNTRIED } = await importTypeScript("www/work/attempt.ts");
const { splice } = await importTypeScript("www/practice/splice.ts");

test("merging keeps the later draft, the pass and the most hints, in either order", () => {
  const passed = { ...UNTRIED, draft: "right", answer: "right", passed: true, time: 1 };
  const later = { ...UNTRIED, draft: "new", answer: "wrong", time: 2, hints: 2 };
  const both = { ...UNTRIED, draft: "new", answer: "right", passed: true, time: 2, hints: 2 };
  assert.deepEqual(merge(passed, later), both);
  assert.deepEqual(merge(later, passed), both);
  assert.deepEqual([both, later, UNTRIED].map(bestAnswer), ["right", "new", undefined]);
});

test("a damaged or newer record is no attempt", () => {
  const records = [null, "x", { ...UNTRIED, version: 2 }, { ...UNTRIED, draft: {} }, UNTRIED];
  assert.deepEqual(records.map(isAttempt), [false, false, false, false, true]);
});

const FILE = `// f(x) { is no definition
float g(float x) { return x; }
float f(float x) {
    if (x > 0.0) { return g(x); }
    return 0.0;
}
float h(float x) { return f(x); }
`;
const squeeze = (text) => text.replace(/\s+/g, " ").trim();

test("splicing replaces one function, and leaves its neighbours", () => {
  const own = "float f(float y) { return y; }";
  assert.equal(squeeze(splice(FILE, "f", own)), squeeze(FILE.replace(/float f.*?^\}/ms, own)));
  assert.equal(splice(FILE, "absent", own), undefined);
});

test("a student's own names cannot meet the shader's", () => {
  const own = `#version 300 es
precision highp float;
#define TWICE(a) h(a) * 2.0
const float x = 1.0, y = 2.0;
const vec2[1] ends = vec2[1](vec2(x));
struct Pair { float x; };
float h(float a) { return a; }
float f(float a) { Pair p = Pair(y); return TWICE(p.x) + ends[0].x + g(x); }`;
  const spliced = `#define TWICE(a) your_h(a) * 2.0
const float your_x = 1.0, your_y = 2.0;
const vec2[1] your_ends = vec2[1](vec2(your_x));
struct your_Pair { float x; };
float your_h(float a) { return a; }
float f(float a) { your_Pair p = your_Pair(your_y); return TWICE(p.x) + your_ends[0].x + g(your_x); }
#undef TWICE`;
  assert.equal(squeeze(splice("float f(float a) { return a; }", "f", own)), squeeze(spliced));
});
