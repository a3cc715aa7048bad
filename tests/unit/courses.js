// Courses for the tests to build, and a way to read all that an export gives to students.

import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { write } from "../../scripts/shell.js";

export const fence = (kind, ...lines) => [`\`\`\`${kind}`, ...lines, "```"].join("\n");

/** Its list of lessons is on line 5. */
export const outlineOf = (...lessons) => `id: cg101
title: Graphics 101
chapters:
  - title: Light
    lessons: [${lessons.join(", ")}]
`;

/** The body begins on line 6. */
export const lessonOf = (scene, ...blocks) =>
  `---\ntitle: A lesson\nscene: ${scene}\n---\n\n${blocks.join("\n\n")}\n`;

export const RIM =
  "float rim(vec3 n, vec3 v, float power) { return pow(clamp(1.0 - dot(v, n), 0.0, 1.0), power); }";

/** The least that an author writes: no ids for sections, no summary, no other answers. */
export const RIM_LIGHT = {
  "course.yml": outlineOf("lighting", "rim-light.md"),
  "rim-light.md": `---
title: Rim light
scene: model
---

\`\`\`glsl shader
uniform float power; // = 3 in 0.5..8
uniform vec3 tint;   // = #66ccff

float rim(vec3 n, vec3 v, float power) {
    return pow(1.0 - clamp(dot(n, v), 0.0, 1.0), power);
}

vec3 shade(Surface s) {
    return 0.2 * s.color + tint * rim(s.normal, s.view, power);
}
\`\`\`

## A thin edge

\`\`\`state
power=6
\`\`\`

The edge glows where $N \\cdot V$ is small.

\`\`\`exercise
id: rim
kind: write
function: rim
ask: Make the edge glow.
inputs: { n: unit, v: unit, power: 0.5..8 }
hints: [What is the dot product at the very edge?]
secret: true
\`\`\`
`,
};

/** Whatever must stay behind has `hushhush` in it, or the number 7.31731. */
export const GIVEAWAY = /hushhush|7\.31731/i;
export const RING =
  "float own(float d) { return 7.31731 * d; }\nfloat ring(float d) { return 0.5 + 0.5 * wave(own(d)); }";
export const FADE =
  "float own(float d) { return d * d; }\nfloat fade(float d) { return 1.0 / (1.0 + own(d)); }";

export const RINGS = lessonOf(
  "plane",
  fence(
    "glsl shader",
    "// hushhush: the rings are a wave of the distance.",
    "uniform float zoom; // = 2 in 1..4 ; hushhush",
    "#define HUSHHUSH_RATE 7.31731",
    "const float HUSHHUSH_HALF = 0.5;",
    "struct Hushhush { float d; };",
    "float hushhush_phase(Hushhush it);",
    "float wave(float x) { return sin(x); /* hushhush */ }",
    "/* hushhush, an older one: float ring(float d) { return 7.31731; } */",
    "float ring(float d /* hushhush */) { // hushhush",
    "    return HUSHHUSH_HALF + HUSHHUSH_HALF * wave(hushhush_phase(Hushhush(d)));",
    "} // hushhush",
    "float hushhush_phase(Hushhush it) { return HUSHHUSH_RATE * it.d; }",
    "float hushhush_unused(float d) { return 7.31731 * d; }",
    "float fade(float d) { float hushhush = d * d; return 1.0 / (1.0 + hushhush); }",
    "float lift(float x) { return 0.1 + 0.9 * x; }",
    "void mainImage(out vec4 color, in vec2 at) {",
    "    float d = zoom * length(at / iResolution.xy - 0.5); // hushhush",
    "    color = vec4(ring(d), fade(d), lift(d), 1.0);",
    "}",
  ),
  "## Rings",
  fence("code", "mainImage"),
  fence(
    "exercise",
    "id: ring",
    "kind: write",
    "function: ring",
    "secret: true",
    "ask: Make rings with `wave`.",
    "inputs: { d: 0..3 }",
    "where: hushhush_phase(Hushhush(d)) > 0.01",
    "right: 0.5 + 0.5 * sin(7.31731 * d)",
    "mistakes:",
    "  inverse: { like: 1.0 - ring(d), say: That is upside down. }",
  ),
  "## Fading",
  fence(
    "exercise",
    "id: fade",
    "kind: fix",
    "function: fade",
    "secret: yes",
    "ask: Mend it.",
    "inputs: { d: 0..3 }",
    "starter: 1.0 / (1.0 + d)",
  ),
  fence(
    "exercise",
    "id: lift",
    "kind: write",
    "function: lift",
    "ask: Lift it.",
    "inputs: { x: 0..1 }",
  ),
);

export function writeFiles(folder, files) {
  for (const [name, data] of Object.entries(files)) write(`${folder}/${name}`, data);
  return folder;
}

/** From base 91. */
function bytesOf(digits, length) {
  const digit = (at) => digits.charCodeAt(at) - (digits.charCodeAt(at) < 60 ? 35 : 36);
  const bytes = Buffer.alloc(length + 2);
  for (let from = 0, to = 0, waiting = 0, bits = 0; from < digits.length; from += 2) {
    waiting |= (digit(from) + 91 * digit(from + 1)) << bits;
    for (bits += 13; bits >= 8; bits -= 8, waiting >>= 8) bytes[to++] = waiting;
  }
  return bytes.subarray(0, length);
}

/** As `[name, text]`: a file, and all that is packed in it, if it is a zip or the single file. */
export function* contentsOf(name, bytes) {
  if (name.endsWith(".zip"))
    for (const [inner, data] of Object.entries(unzipSync(bytes)))
      yield* contentsOf(`${name}/${inner}`, Buffer.from(data));
  const text = bytes.toString("latin1");
  const packs = /<script type="text\/plain" (\S+) data-bytes="(\d+)">([^<]*)/g;
  // Packed bytes spell any short word by chance.
  if (!name.endsWith(".zip")) yield [name, text.replace(packs, "")];
  if (!name.endsWith("framelab.html")) return;
  for (const [, holds, length, digits] of text.matchAll(packs)) {
    const unpack = holds.startsWith("id=") ? gunzipSync : brotliDecompressSync;
    yield [`${name} ${holds}`, unpack(bytesOf(digits, Number(length))).toString("latin1")];
  }
}
