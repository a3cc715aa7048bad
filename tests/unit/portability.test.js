// A software renderer accepts much that real devices refuse. `docs/architecture.md` has the rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { filesUnder, read } from "../../scripts/shell.js";

const withoutComments = (text) => text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
const expand = (path) =>
  withoutComments(read(path)).replace(/#include "(.+)"/g, (_, name) => expand(`shaders/${name}`));

function problemsOf(path, code) {
  const problems = [];
  const forbid = (pattern, what) => pattern.test(code) && problems.push(what);
  if (!code.startsWith("#version 300 es\n")) problems.push("not GLSL ES 3.00");
  for (const type of new Set(["float", "int", ...(code.match(/\b[iu]?sampler\w+/g) ?? [])])) {
    if (!code.includes(`precision highp ${type};`)) problems.push(`${type} is not declared highp`);
  }
  forbid(/\b(mediump|lowp)\b/, "low precision");
  forbid(/\bflat\s+(in|out)\b/, "a flat varying");
  forbid(/#extension|gl_ClipDistance/, "an extension");
  forbid(
    /gl_PointSize\s*=(?!\s*(clamp|min)\(.*\b64\.0\);)/,
    "a point size that is not held to 64.0",
  );

  for (const [, base] of code.matchAll(/\bpow\(\s*([\w.]+\(?)/g)) {
    const guarded = new RegExp(`\\b${base.replace("(", "")}\\s*=\\s*(max|abs|clamp)\\(`);
    if (!/^(max\(|abs\(|clamp\(|[\d.]+$)/.test(base) && !guarded.test(code))
      problems.push(`pow(${base}…) may have a negative base`);
  }
  for (const [call, low, high] of code.matchAll(
    /smoothstep\(\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*,/g,
  )) {
    if (Number(low) >= Number(high)) problems.push(`${call}…) is reversed`);
  }
  forbid(
    /\bnormalize\(/,
    "normalize() of what may be zero: use unit() of stage/light.glsl, or a guard like it",
  );

  const slots = [...code.matchAll(/uniform\s+(\w+)\s+\w+(?:\[(\d+)\])?/g)].map(
    ([, type, count = 1]) => (/mat/.test(type) ? 4 : 1) * count,
  );
  if (path.endsWith(".frag") && slots.reduce((sum, count) => sum + count, 0) > 224)
    problems.push("over 224 uniform vectors");
  return problems;
}

test("every shader keeps to what all devices have", () => {
  const shaders = filesUnder("shaders").filter((path) => /\.(vert|frag)$/.test(path));
  assert.ok(shaders.length > 0);
  assert.deepEqual(
    shaders.flatMap((path) =>
      problemsOf(path, expand(path)).map((problem) => `${path}: ${problem}`),
    ),
    [],
  );
});

test("the rules catch what they are meant to", () => {
  const head = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
  const faults = [
    "flat in int v;",
    "uniform sampler2D t;",
    "x = pow(d, 2.0);",
    "x = smoothstep(1.0, 0.0, d);",
    "n = normalize(v);",
    "gl_PointSize = s;",
    "uniform vec4 u[225];",
  ];
  for (const fault of faults) assert.equal(problemsOf("a.frag", head + fault).length, 1, fault);
});

test("no lesson reaches for web-sys, the file readers or another lesson", () => {
  const offenders = filesUnder("src/lessons").filter((path) =>
    /web_sys|js_sys|crate::formats|crate::lessons::(?!prelude)/.test(withoutComments(read(path))),
  );
  assert.deepEqual(offenders, []);
});
