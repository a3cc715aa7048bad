import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { read } from "../../scripts/shell.js";
import { go, notice, openEditor, press, runs, typeShader, verdict, visit } from "./editing.js";
import { exportFile, loadFiles, noticesOf, pngOf } from "./file-support.js";
import { scratchFolder } from "./host-support.js";
import { framelab } from "./marks-support.js";
import { call, digest, dragBy, openHost, openLesson, PHONE, ready, until } from "./support.js";

const [MODEL, PLANE] = ["model", "plane"].map((scene) => `shaders/sandbox/${scene}.glsl`);

const mainImage = (color) => `void mainImage(out vec4 c, in vec2 p) { c = vec4(${color}, 1); }\n`;
const LEVEL = `uniform float redLevel; // = 0.2 in 0..2\n${mainImage("redLevel, 0, 0")}`;
const TETRAHEDRON = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
const RED_OVER_BLUE = pngOf(8, 8, (_, y) => (y < 4 ? [255, 0, 0] : [0, 0, 255]));

const packed = (edits) => deflateSync(JSON.stringify({ version: 1, edits })).toString("base64url");

/** At shares of the picture's width and height, from its top left corner. */
const colorAt = (page, u = 0.5, v = 0.5, index = 0) =>
  page
    .locator("frame-lab")
    .nth(index)
    .evaluate(
      async (lab, [x, y]) => {
        const { data } = await lab.capture(100, 100);
        return [...data.slice(400 * y + 4 * x).slice(0, 3)];
      },
      [Math.floor(100 * u), Math.floor(100 * v)],
    );

const controlsOf = (page) =>
  page
    .locator("[data-param]:not([hidden])")
    .evaluateAll((fields) => fields.map(({ dataset }) => dataset.param));

async function write(page, path, source) {
  await typeShader(page, source);
  await runs(page, path, source);
}

test("each uniform gets a control, whose value outlasts typing, a reload and another language", async () => {
  const page = await openLesson("sandbox?scene=plane");
  const source = `uniform float redLevel; // = 0.2 in 0..2
uniform int steps; // = 2 in 0..5
uniform bool on; // = true
uniform vec2 shift; // = 0, 0.5 in -1..1
uniform vec3 tint; // = #000033
uniform float bare;
${mainImage("tint + vec3(redLevel, on ? float(steps) / 5.0 : shift.y * bare, 0)")}`;
  await write(page, PLANE, source);
  const uniforms = ["redLevel", "steps", "on", "shift", "tint", "bare"];
  assert.deepEqual((await controlsOf(page)).slice(1, 7), uniforms);
  assert.deepEqual(await colorAt(page), [51, 102, 51]);

  await page.getByRole("slider", { name: "redLevel" }).fill("1");
  await page.getByRole("checkbox", { name: "on", exact: true }).uncheck();
  await call(page, "setParams", { shift: [0, 0.8], tint: "#0000ff" });
  await assert.rejects(call(page, "setParams", { redLevel: 3 }), /redLevel/);
  await typeShader(page, "float", { append: true });
  await verdict(page, "still drawing");
  await typeShader(page, " more;", { append: true });
  await runs(page, PLANE, `${source}float more;`);

  const check = async () => {
    const params = await call(page, "getParams");
    assert.deepEqual(
      uniforms.map((name) => params[name]),
      [1, 2, false, [0, 0.8], "#0000ff", 0.5],
    );
    assert.deepEqual(await colorAt(page), [255, 102, 255]);
  };
  await check();
  await page.reload();
  await check();
  await page.getByRole("button", { name: "中文" }).click();
  await page.getByLabel("场景", { exact: true }).waitFor();
  await check();
  await page.locator(".own-editor .cm-line", { hasText: "float more;" }).waitFor();
});

test("a link waits for consent with its values, keeps words as text, and leaves one's own shader", async () => {
  const page = await openLesson("sandbox?scene=plane");
  const own = mainImage("0, 1, 0");
  await write(page, PLANE, own);
  const [title, words] = ["<b>{words}</b>", "<img src=x> $1 & 光"];
  const query = new URLSearchParams({ scene: "plane", redLevel: 1, title, words });
  await go(page, `sandbox?${query}&shader=${packed({ [PLANE]: LEVEL })}`);
  assert.deepEqual(await colorAt(page), [0, 255, 0]);
  assert.equal(await page.locator(".labels [data-key=title]").textContent(), title);
  assert.equal(await page.locator(".picture .message").textContent(), words);
  assert.match(String(await exportFile(page, "figure-svg")), /(&lt;|&#60;)b/);

  await page.reload();
  await press(page, "Run them");
  await runs(page, PLANE, LEVEL);
  await until(async () => (await colorAt(page))[0] === 255);
  assert.deepEqual(await noticesOf(page), ["The link's edited shaders are running."]);
  await write(page, PLANE, `${LEVEL}// a remark\n`);
  assert.deepEqual(await colorAt(await visit(page, "sandbox?scene=plane")), [0, 255, 0]);
});

test("a reload that comes before the address has the last edit still keeps the values", async () => {
  const page = await openLesson("sandbox?scene=plane");
  await write(page, PLANE, `${LEVEL}// typed just now\n`);
  await visit(page, `sandbox?scene=plane&redLevel=1&shader=${packed({ [PLANE]: LEVEL })}`);
  assert.deepEqual(await colorAt(page), [255, 0, 0]);
});

test("Share offers each uniform, and its embed shows those that were chosen", async () => {
  const page = await openLesson("sandbox?scene=plane");
  await write(page, PLANE, LEVEL);
  await call(page, "setParams", { redLevel: 1 });
  await press(page, "Share or embed");
  await press(page, "None");
  await page.locator("dialog .audience").getByLabel("redLevel").check();
  const host = await openHost(await page.locator("dialog textarea[name=element]").inputValue());
  await ready(host);
  assert.equal((await noticesOf(host)).length, 1);
  await press(host, "Run them");
  await until(async () => (await colorAt(host))[0] === 255);
  assert.deepEqual(await controlsOf(host), ["redLevel"]);
  assert.equal(await host.locator(".own-editor").count(), 0);
});

test("the command checks a link against its own uniforms, and names the activity by its title", (context) => {
  const folder = scratchFolder(context);
  const scorm = (query, source = LEVEL) =>
    framelab(folder, "scorm", "a.zip", `sandbox?${query}&shader=${packed({ [PLANE]: source })}`);
  assert.match(scorm("redLevel=3").stderr, /redLevel.*0 to 2/);
  assert.match(scorm("show=rings").stderr, /rings/);
  assert.match(scorm("", `\nuniform mat4 m;\n${LEVEL}`).stderr, /plane.glsl, line 2: m cannot/);
  assert.ok(!existsSync(`${folder}/a.zip`));
  assert.equal(scorm("scene=plane&redLevel=1&show=redLevel&title=R%26D").stderr, "");
  const manifest = strFromU8(unzipSync(readFileSync(`${folder}/a.zip`))["imsmanifest.xml"]);
  assert.match(manifest, /<title>R&#38;D<\/title>/);
});

test("Shadertoy's inputs mean what they do there, on the GPU and in the debugger", async () => {
  const page = await openLesson("sandbox?scene=plane&tick=60&paused=1&ui=controls");
  const pasted = `// 作者: someone
#ifdef GL_ES
precision mediump float;
#endif
#define R iResolution.xy
#if HW_PERFORMANCE==0
#define AA 1
#endif
void mainImage( out vec4 O, vec2 U )
{
\tvec2 uv = U/R;
\tfloat t = iTime + iDate.w + iChannelTime[0] + float(iFrame * AA) * iTimeDelta;
\tO = vec4(step(.5, uv), t * .1 * iChannelResolution[1].x / 256., texture(iChannel1, uv).r);
\tif (iMouse.z > 0.) O = vec4(1);
\telse if (iMouse.x > .6 * R.x && iMouse.y > .6 * R.y) O = vec4(0);
}`;
  await call(page, "setShader", PLANE, pasted.replaceAll("\n", "\r\n"));
  assert.deepEqual(await colorAt(page, 0.9, 0.9), [255, 0, 51]);
  assert.deepEqual(await colorAt(page, 0.1, 0.1), [0, 255, 51]);
  const { color, trace } = await call(page, "debugPixel", 5, 5, 1);
  assert.deepEqual(color, [0, 255, 51, 255]);
  const step = trace.find(({ name }) => name === "t");
  assert.deepEqual([step.path, step.line, step.value.toFixed(3)], [PLANE, 12, "2.000"]);

  await page.locator(".screen").hover();
  await page.mouse.down();
  assert.deepEqual(await colorAt(page), [255, 255, 255]);
  await page.mouse.up();
  await dragBy(page, page.locator(".screen"), 120, -90);
  assert.deepEqual(await colorAt(page), [0, 0, 0]);
  assert.match(await call(page, "link"), /mouse=0\.[6-9]\d*,0\.[6-9]/);
});

test("a mistake is reported at the reader's own line, with its cause, and changes nothing", async () => {
  const page = await openLesson("sandbox?scene=plane");
  const [before, good] = [await digest(page), mainImage("0, 0, 0")];
  for (const [source, cause] of [
    [`\nuniform vec3 iResolution;\n${good}`, /already has iResolution/],
    [`\n#version 300 es\n${good}`, /already has #version/],
    [`\nuniform sampler2D more;\n${good}`, /more cannot have a control/],
    [`\nuniform float k; // = 9 in 0..1\n${good}`, /k lies outside/],
    [`\nuniform float seed;\n${good}`, /another use for the name seed/],
    [`\n${mainImage("texture2D(iChannel0, p).rgb")}`, /texture2D/],
    [`${good}void main() {}`, /main/],
    [`${good}void unfinished() {`, /syntax error/],
    ["\nvoid mainImage(vec2 p) {}", /needs the function/],
  ]) {
    const { message } = await call(page, "setShader", PLANE, source).then(assert.fail, (it) => it);
    assert.match(message, /plane\.glsl, line [23]: /);
    assert.match(message, cause);
  }
  assert.equal(await digest(page), before);
  await typeShader(page, `\n\n${mainImage("iTme, 0, 0")}`);
  await verdict(page, /line 3.*iTme/);
  assert.match(await page.locator(".cm-line:has(.cm-lintRange-error)").textContent(), /iTme/);
});

test("a picture becomes iChannel0 the right way up, a model is shaded, and a link keeps its scene", async () => {
  const page = await openLesson("sandbox");
  const teapot = await digest(page);
  await loadFiles(page, { "a.png": RED_OVER_BLUE });
  await write(page, PLANE, mainImage("texture(iChannel0, p / iResolution.xy).rgb"));
  const halves = async () => [await colorAt(page, 0.5, 0.25), await colorAt(page, 0.5, 0.75)];
  assert.equal(String(await halves()), "255,0,0,0,0,255");
  assert.ok(!(await controlsOf(page)).includes("channel"));
  await page.reload();
  assert.equal(String(await halves()), "255,0,0,0,0,255");
  assert.equal(await digest(await visit(page, "sandbox")), teapot);
  assert.ok((await controlsOf(page)).includes("model"));

  await assert.rejects(loadFiles(page, { "a.pdf": "%PDF-1.4" }), /OBJ or glTF model.*or a picture/);
  await assert.rejects(loadFiles(page, { "a.png": RED_OVER_BLUE.subarray(0, 40) }), /PNG|picture/);
  await call(page, "setParams", { scene: "plane" });
  await page
    .locator(".cm-line")
    .first()
    .evaluate((line, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "a.obj"));
      const { x: clientX, y: clientY } = line.getBoundingClientRect();
      const options = { dataTransfer, clientX, clientY, bubbles: true, cancelable: true };
      line.dispatchEvent(new DragEvent("drop", options));
    }, TETRAHEDRON);
  await until(async () => (await controlsOf(page)).includes("up_axis"));
  assert.notEqual(await digest(page), teapot);
  assert.doesNotMatch((await call(page, "shaders"))[PLANE], /v 0 0 0/);
});

test("the debugger steps through shade, and the editor comes back after the inspector", async () => {
  const page = await openLesson("sandbox?model=sphere");
  await page.locator(".own-editor .cm-line").first().waitFor();
  await press(page, "Inspect");
  await page.locator(".picker").click();
  await page.locator('.history [data-outcome="written"] .debug').last().click();
  await page.locator(".debugged .traced", { hasText: "float lit" }).waitFor();
  assert.match(await page.locator(".debugged .traced.now .line").textContent(), /return s\.color/);
  assert.equal(await page.locator(".own-editor").count(), 0);
  await openEditor(page);
  const source = "vec3 shade(Surface s) { return vec3(dot(s.normal, s.view) > 0.9); }";
  await write(page, MODEL, source);
  await press(page, "Inspect");
  await page.locator(".own-editor .cm-line", { hasText: source }).waitFor();
  assert.deepEqual(await colorAt(page), [255, 255, 255]);
});

test("after a lost context the uniforms come back with their values", async () => {
  const page = await openLesson("sandbox?scene=plane");
  await write(page, PLANE, LEVEL);
  await call(page, "setParams", { redLevel: 1 });
  await page
    .locator(".screen canvas")
    .evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await notice(page, "Your edits are kept");
  assert.match(await call(page, "link"), /redLevel=1/);
  await press(page, "Run my edits again");
  await until(async () => String(await colorAt(page)) === "255,0,0");
});

test("reading on and doing an exercise leave the reader's shader, values and title", async () => {
  const page = await openLesson("sandbox?scene=plane&title=Mine");
  await write(page, PLANE, LEVEL);
  await call(page, "setParams", { redLevel: 1 });
  await page.locator(".step").nth(1).click();
  const rim = "float rim(vec3 n, vec3 v, float k) { return pow(1. - max(dot(n, v), 0.), k); }";
  assert.equal((await call(page, "submit", "rim", rim)).passed, true);
  await page.locator(".step").first().click();
  await until(async () => (await call(page, "getParams")).title === "Mine");
  assert.deepEqual(await colorAt(page), [255, 0, 0]);
  assert.deepEqual(await noticesOf(page), []);
});

test("store keeps shaders, files and answers apart, and off keeps none of them", async () => {
  const stores = ["", "&store=week-3", "&store=off"];
  const page = await openHost(
    stores.map((it) => `<frame-lab lesson="sandbox" params="ui=canvas${it}"></frame-lab>`).join(""),
  );
  const labs = page.locator("frame-lab");
  for (const index of [1, 2])
    await labs.nth(index).evaluate(
      async (lab, [path, source, model]) => {
        await lab.setShader(path, source);
        await lab.loadFiles([new File([model], "a.obj")]);
        await lab.submit("right-edge", 1.5);
      },
      [PLANE, LEVEL, TETRAHEDRON],
    );
  await page.reload();
  const kept = await labs.evaluateAll((labs) =>
    Promise.all(
      labs.map(async (lab) => [
        "redLevel" in (await lab.getParams()),
        (await lab.exercises()).some(({ passed }) => passed),
      ]),
    ),
  );
  assert.equal(String(kept), "false,false,true,true,false,false");
  const pictures = [await digest(page, 0), await digest(page, 1), await digest(page, 2)];
  assert.ok(pictures[0] === pictures[2] && pictures[0] !== pictures[1]);
});

test("on a phone the picture stays in view above the editor", async () => {
  const page = await openLesson("sandbox?scene=plane", PHONE);
  await write(page, PLANE, LEVEL);
  const [picture, line] = await Promise.all(
    [".screen", ".cm-line"].map((selector) => page.locator(selector).first().boundingBox()),
  );
  assert.ok(picture.y >= 0 && picture.y + picture.height <= line.y && line.y < 844);
  await page.getByRole("slider", { name: "redLevel" }).fill("1");
  assert.deepEqual(await colorAt(page), [255, 0, 0]);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("another lesson's editor says that a new uniform stays 0, and leads to the sandbox", async () => {
  const path = "shaders/triangle/triangle.frag";
  const adding = (uniform, value) =>
    read(path)
      .replace("out vec4", `uniform ${uniform};\nout vec4`)
      .replace(/o_color = .*;/, `o_color = vec4(${value});`);
  const page = await openLesson("triangle");
  await openEditor(page, path);
  await typeShader(page, adding("float mine", "mine"));
  await verdict(page, "never sets mine");
  // The frame sets this for every draw, though no original here declares it.
  await typeShader(page, adding("vec3 u_eye", "u_eye, 1"));
  await verdict(page, "Your edit is drawing");
  await typeShader(page, adding("float mine", "mine"));
  await page.getByRole("link", { name: "Open the sandbox" }).click();
  await page.locator(".own-editor .cm-line").first().waitFor();
});
