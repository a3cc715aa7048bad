// `glsl.js`, with the browser's own compiler and GPU as the oracle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { read } from "../../scripts/shell.js";
import { damage, generateProgram, randomFrom } from "./glsl-programs.js";
import { newPage, SITE, urlOf } from "./support.js";

const { compile } = await import(pathToFileURL(`${SITE}/glsl.js`));
/** More of each kind of generated program, for a longer search. */
const SCALE = Number(process.env.FRAMELAB_GLSL_SCALE ?? 1);
const HEAD = "#version 300 es\nprecision highp float; precision highp int;\n";

const casesIn = (name) =>
  read(`crates/glsl/tests/cases/${name}.txt`)
    .split("\n")
    .filter((line) => line && !line.startsWith("# "))
    .map((line) => line.replaceAll("\\n", "\n").split(" :: "));
const VALID = casesIn("values");
const INVALID = casesIn("errors").map(([, source]) => source);
const seeds = (count) => Array.from({ length: count * SCALE }, (_, seed) => seed + 1);

let page;
async function oracle() {
  if (page && !page.isClosed()) return page;
  page = await newPage();
  await page.goto(urlOf("LICENSE.txt"));
  await page.evaluate(() => {
    const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
    const shaderOf = (kind, source) => {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      return shader;
    };
    window.logOf = (source) => {
      const shader = shaderOf(gl.FRAGMENT_SHADER, source);
      const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS)
        ? ""
        : gl.getShaderInfoLog(shader) || "refused";
      gl.deleteShader(shader);
      return log;
    };
    /** The floats whose bits the shader writes, four for each pixel of a row. */
    window.floatsOf = (source, width) => {
      const program = gl.createProgram();
      const cover =
        "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 0) * 4.0 - vec4(1, 1, 0, -1); }";
      gl.attachShader(program, shaderOf(gl.VERTEX_SHADER, cover));
      gl.attachShader(program, shaderOf(gl.FRAGMENT_SHADER, source));
      gl.linkProgram(program);
      if (!gl.getProgramParameter(program, gl.LINK_STATUS))
        throw new Error(`${logOf(source)}\n${source}`);
      gl.useProgram(program);
      gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32UI, width, 1);
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.framebufferRenderbuffer(
        gl.FRAMEBUFFER,
        gl.COLOR_ATTACHMENT0,
        gl.RENDERBUFFER,
        gl.getParameter(gl.RENDERBUFFER_BINDING),
      );
      gl.viewport(0, 0, width, 1);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const bits = new Uint32Array(4 * width);
      gl.readPixels(0, 0, width, 1, gl.RGBA_INTEGER, gl.UNSIGNED_INT, bits);
      gl.deleteProgram(program);
      return [...new Float32Array(bits.buffer)];
    };
  });
  return page;
}

async function onGpu(source, expression, width = 1) {
  const main = `out uvec4 bits; void main() { int n = int(gl_FragCoord.x); bits = floatBitsToUint(${expression}); }`;
  return (await oracle()).evaluate(
    (args) => floatsOf(...args),
    [`${HEAD}${source}\n${main}`, width],
  );
}

/** Those on which the browser and the interpreter differ, and how many the browser refuses. */
async function verdictsOn(sources) {
  const whole = sources.map(
    (source) => `${/#\s*version/.test(source) ? "" : HEAD}${source}\nvoid main() {}`,
  );
  const logs = await (await oracle()).evaluate((all) => all.map(logOf), whole);
  const differences = [];
  for (const [index, source] of whole.entries()) {
    const ours = await compile(source).then(
      () => "",
      (error) => (Number.isInteger(error.line) ? error.message : assert.fail(error.stack)),
    );
    if (!ours !== !logs[index])
      differences.push(
        `${sources[index]}\n  ours: ${ours}\n  browser's: ${logs[index].split("\n")[0]}`,
      );
  }
  return { differences, refused: logs.filter(Boolean).length };
}

test("values are numbers, booleans and flat arrays, and errors have their place", async () => {
  const shader = await compile("int n = 0;\nfloat f(float x) { n++; return sqrt(x); }");
  const values = ["f(4.0)", "n", "n == 0", "mat2(1, 2, 3, 4)", "bvec2(0, 1)", "0xffffffffu"];
  assert.deepEqual(
    values.map((expression) => shader.evaluate(expression)),
    [2, 0, true, [1, 2, 3, 4], [false, true], 2 ** 32 - 1],
  );
  const reports = [];
  assert.equal(shader.evaluate("f(-1.0)", { onUndefined: (it) => reports.push(it) }), Number.NaN);
  assert.match(reports[0].message, /^Line 2, column 32: `sqrt\(-1.0\)` is undefined/);
  assert.throws(() => shader.evaluate("f(1)"), /`1` is an int, and `x` is a float. Write `1.0`./);
  await assert.rejects(compile("\nvoid f() {\n  vec3 v = 1.0;\n}"), { line: 3, column: 12 });
  await assert.rejects(compile(undefined), TypeError);
  for (let n = 0; n < 100; n++) await compile(`int n = ${n};`);
  assert.equal(shader.evaluate("f(9.0)"), 3);
});

test("Node and the browser get the bits that native code gets", async () => {
  const source = read("crates/glsl/tests/cases/exact.glsl");
  const expected = Number(/digest: (\d+)/.exec(source)[1]);
  assert.equal((await compile(source)).evaluate("digest()"), expected);
  const inBrowser = await (await oracle()).evaluate(
    async ([url, source]) => (await (await import(url)).compile(source)).evaluate("digest()"),
    [urlOf("glsl.js"), source],
  );
  assert.equal(inBrowser, expected);
});

test("the deepest source that the limit allows fits the module's stack", async () => {
  const shapes = [
    ["(", "n", ")"],
    ["abs(", "n", ")"],
    ["f(", "n", ")"],
    ["int(", "n", ")"],
    ["n = ", "n", ""],
    ["", "n", "+ n"],
    ["- ", "n", ""],
    ["if (true) n++; else ", "n;", ""],
    ["{", "n;", "}"],
    ["for (; false;) ", "n;", ""],
    ["do ", "n;", " while (false);"],
  ];
  for (const [before, core, after] of shapes) {
    let accepted = 0;
    for (let depth = 520; !accepted; depth -= 10) {
      const source = `int f(int n) { return n; } void g(int n) { ${before.repeat(depth)}${core}${after.repeat(depth)}; }`;
      await compile(source).then(
        () => (accepted = depth),
        (error) => assert.match(error.message, /limit of 512 levels/),
      );
    }
    assert.ok(accepted >= 100, `${before}: ${accepted}`);
  }
});

test("the browser takes each valid case, and refuses each invalid one", async () => {
  const valid = VALID.map(([source, expression]) => `${source}\nvoid check() { ${expression}; }`);
  assert.deepEqual(await verdictsOn(valid), { differences: [], refused: 0 });
  assert.deepEqual(await verdictsOn(INVALID), { differences: [], refused: INVALID.length });
});

test("generated programs give the GPU's values", async () => {
  for (const seed of seeds(60)) {
    const source = generateProgram(seed);
    const onUndefined = ({ message }) => assert.fail(`seed ${seed}: ${message}`);
    const ours = (await compile(source)).evaluate("result()", { onUndefined });
    assert.deepEqual(
      ours.map((it) => it + 0),
      (await onGpu(source, "result()")).map((it) => it + 0),
      `seed ${seed}\n${source}`,
    );
  }
});

test("damaged programs get the browser's verdict", async () => {
  const valid = VALID.map(([source, expression]) => `${source}\nvoid check() { ${expression}; }`);
  const pool = [...valid, ...INVALID].filter((source) => !source.includes("#version"));
  const sources = [
    ...seeds(4000).map((seed) => damage(randomFrom(seed).pick(pool), pool, seed)),
    ...seeds(200).map((seed) => damage(generateProgram(seed), [generateProgram(seed)], seed)),
  ];
  const { differences, refused } = await verdictsOn(sources);
  assert.equal(
    differences.length,
    0,
    differences
      .sort((a, b) => a.length - b.length)
      .slice(0, 60)
      .join("\n\n"),
  );
  assert.ok(refused > sources.length / 2 && refused < 0.95 * sources.length);
});

const EDGES = [0, 1, -1, 0.5, -0.5, 1.5, 2.5, -2.5, 0.999, 1e-3, Math.PI, -3, 7.25, 40];
const FLOAT_CALLS = [
  ..."radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp log exp2 log2 sqrt inversesqrt abs sign floor trunc roundEven ceil fract normalize length isnan isinf"
    .split(" ")
    .map((name) => `${name}(a)`),
  ..."atan pow mod min max step distance dot reflect lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual"
    .split(" ")
    .map((name) => `${name}(a, b)`),
  ..."clamp mix smoothstep faceforward".split(" ").map((name) => `${name}(a, b, c)`),
  "round(a * 1.01)",
  "modf(a, b) + 10.0 * b",
  "refract(normalize(a), normalize(b), c.x)",
  "cross(a.xyz, b.xyz), any(bvec4(a)) != all(not(bvec4(b)))",
  "matrixCompMult(mat2(a), transpose(mat2(b))) * c.xy, outerProduct(a.xy, b.xy)[1]",
  "inverse(mat2(a) + mat2(50.0)) * c.xy, determinant(mat2(b)), determinant(mat3(a, b, c.x))",
  "inverse(mat4(a, b, c, a.wzyx) + mat4(200.0)) * vec4(100)",
  "unpackHalf2x16(packHalf2x16(a.xy)), unpackSnorm2x16(packSnorm2x16(b.xy))",
  "unpackUnorm2x16(packUnorm2x16(a.xy)), intBitsToFloat(floatBitsToInt(b.x)), uintBitsToFloat(floatBitsToUint(b.y))",
  "clamp(abs(ivec4(a)) * sign(ivec4(b)), min(ivec4(c), 0), max(ivec4(b), 1))",
  "clamp(uvec4(abs(a)), min(uvec4(abs(b)), 2u), max(uvec4(abs(c)), 2u))",
];

test("each built-in function agrees with the GPU on edge values, wherever it is defined", async () => {
  const count = EDGES.length ** 2;
  const edge = (index) => `EDGES[(${index}) % ${EDGES.length}]`;
  const vector = (index, name) => `vec4 ${name} = ${index};`;
  for (const call of FLOAT_CALLS) {
    // Where one component has no defined result, the others are still to be compared.
    const mixes = /normalize|length|distance|dot|reflect|face|cross|mat|pack/.test(call);
    const lanes = (index) =>
      mixes ? [1, 3, 5, 9].map((step) => edge(`(${index}) * ${step} + ${step}`)) : edge(index);
    const source = `const float EDGES[] = float[](${EDGES.map((it) => `float(${it})`)});
      vec4 at(int n) { ${["n", `n / ${EDGES.length}`, "n * 5 / 3"].map((index, place) => vector(`vec4(${lanes(index)})`, "abc"[place])).join("")} return vec4(${call}); }`;
    const [shader, theirs] = [await compile(source), await onGpu(source, "at(n)", count)];
    let compared = 0;
    for (let n = 0; n < count; n++) {
      let isDefined = true;
      const ours = shader.evaluate(`at(${n})`, { onUndefined: () => (isDefined = false) });
      if (!isDefined || !ours.every(Number.isFinite)) continue;
      compared++;
      // The specification leaves the accuracy of trigonometry open, and GPUs keep about 11 bits.
      const tolerance = /sin|cos|tan/.test(call) ? 2e-3 : 1e-4;
      for (const [lane, value] of ours.entries()) {
        const other = theirs[4 * n + lane];
        assert.ok(
          Math.abs(value - other) <= tolerance * Math.max(1, Math.abs(value)),
          `${call} at ${n}: ${value} and ${other}`,
        );
      }
    }
    assert.ok(compared >= count / 5, `${call}: only ${compared}`);
  }
});
