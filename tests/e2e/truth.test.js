import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { read } from "../../scripts/shell.js";
import { importTypeScript } from "../unit/support.js";
import {
  FOG_FRAG,
  go,
  notice,
  openEditor,
  painted,
  press,
  runs,
  verdict,
  visit,
} from "./editing.js";
import { exportFile, noticesOf } from "./file-support.js";
import { holdKey } from "./playing.js";
import { call, digest, dragBy, newPage, openHost, openLesson, PHONE, until } from "./support.js";

const { pack } = await importTypeScript("www/links/packing.ts");
const TERRAIN = "shaders/terrain/terrain.frag";
const BROKEN_WIRES = read(TERRAIN).replace("#ifdef WIREFRAME", "#ifdef WIREFRAME\noops");

test("an edit is refused if any setting's program would not compile with it", async () => {
  const page = await openLesson("terrain?ui=canvas");
  await assert.rejects(call(page, "setShader", TERRAIN, BROKEN_WIRES), /with WIREFRAME defined/);
  for (const [lesson, path, from, to] of [
    ["tile-map", "shaders/tile-map/bleeding.frag", "void main", "oops main"],
    ["particles", "shaders/particles/cpu.vert", "void main", "oops main"],
    ["particles?engine=cpu", "shaders/particles/gpu.vert", "void main", "oops main"],
  ]) {
    await go(page, lesson);
    await assert.rejects(call(page, "setShader", path, read(path).replace(from, to)), /oops/);
  }
});

test("an older link that breaks a variant runs, and says where the originals draw", async () => {
  const page = await openLesson(`terrain?shader=${await pack({ [TERRAIN]: BROKEN_WIRES })}`);
  await press(page, "Run them");
  await runs(page, TERRAIN, BROKEN_WIRES);
  await call(page, "setParams", { wireframe: true });
  await notice(page, "drawn with the originals");
  await call(page, "setParams", { wireframe: false });
  assert.ok((await noticesOf(page)).every((text) => !text.includes("drawn with the originals")));
});

test("the notice, the editor, Source and the formulas agree with the picture", async () => {
  const red = painted(FOG_FRAG, "1, 0, 0");
  const page = await openLesson(`fog?shader=${await pack({ [FOG_FRAG]: red })}`);
  const original = await digest(page);
  assert.ok(await page.locator(".caveat").isHidden());
  await press(page, "Run them");
  await runs(page, FOG_FRAG, red);
  const edited = await digest(page);
  await press(page, "中文");
  await page.getByRole("button", { name: "检查" }).waitFor();
  await press(page, "English");
  await notice(page, "The link's edited shaders are running");
  assert.deepEqual([(await noticesOf(page)).length, await digest(page)], [1, edited]);
  assert.ok(await page.locator(".caveat").isVisible());

  await press(page, "Inspect");
  await page.getByRole("tab", { name: "Source" }).click();
  await page.getByLabel("File to read").selectOption(FOG_FRAG);
  await page.locator(".source-tab .code", { hasText: "vec4(1, 0, 0, 1)" }).waitFor();
  await openEditor(page, FOG_FRAG);
  await verdict(page, "Your edit is drawing");
  await page
    .locator(".screen canvas")
    .evaluate((canvas) =>
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
  await verdict(page, "the originals are drawing");
  assert.equal(await digest(page), original);
});

test("a paused link shows the same picture on another canvas, after changes, drags and keys", async () => {
  const [page, other] = [
    await openLesson("springs"),
    await newPage({ viewport: { width: 700, height: 600 } }),
  ];
  const check = async () => {
    await call(page, "step", 25);
    const link = await call(page, "link");
    assert.equal(await digest(await visit(other, link.slice(1))), await digest(page), link);
    assert.deepEqual(await noticesOf(other), []);
    return link;
  };
  await call(page, "step", 30);
  await call(page, "setParams", { stiffness: 150 });
  assert.equal(
    await check(),
    "#springs?stiffness=150&tick=55&replay=1~0!stiffness:40~30!stiffness:150&paused=1",
  );
  await dragBy(page, page.locator(".handle").first(), 40, -30);
  await check();

  await go(page, "adventure");
  await holdKey(page, "ArrowLeft", 30);
  await page.locator(".screen").hover({ position: { x: 400, y: 60 } });
  await page.mouse.down();
  await call(page, "step", 20);
  await page.mouse.up();
  await check();

  await visit(other, "springs?tick=5&replay=1~0!nope:3");
  await notice(other, "replay cannot be read");
});

test("a moment that no link can hold is owned up to when it is copied", async () => {
  const page = await openLesson("mipmaps?tick=36000");
  await press(page, "Copy link");
  await page.locator(".notice").waitFor();
  assert.ok((await noticesOf(page)).every((text) => !text.includes("five minutes")));
  await call(page, "step", 1);
  await press(page, "Copy link");
  await notice(page, "five minutes");
});

test("a link stops on the same draw on a phone", async () => {
  const page = await openLesson("stencil", { viewport: { width: 1400, height: 900 } });
  const labelOf = async (page) => {
    const link = await call(page, "link");
    return (await call(page, "draws"))[/draw=(\d+)/.exec(link)[1]].label;
  };
  const label = "the pond marks the stencil";
  const draw = (await call(page, "draws")).findIndex((draw) => draw.label === label);
  await go(page, `stencil?draw=${draw}`);
  const link = (await call(page, "link")).slice(1);
  assert.equal(await labelOf(await openLesson(link, PHONE)), label);
  await go(page, link.replace(/draw=\d+/, "draw=1"));
  assert.equal(await labelOf(page), label);
});

test("a pixel's history says when the depth test is off", async () => {
  const page = await openLesson("culling?no_depth_test=1");
  await press(page, "Inspect");
  await page.locator(".history", { hasText: "The depth test is off" }).waitFor();
});

test("a figure has the picture's labels and handles, smooth edges and any width", async () => {
  const page = await openLesson("vectors");
  const labels = await page.locator(".labels span").allTextContents();
  const svg = String(await exportFile(page, "figure-svg"));
  const texts = await page.evaluate((svg) => {
    const figure = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [...figure.querySelectorAll("text")].map((text) => text.textContent);
  }, svg);
  assert.ok(labels.length > 2);
  assert.deepEqual(texts, labels);

  const bare = PNG.sync.read(Buffer.from(/base64,([^"]+)/.exec(svg)[1], "base64"));
  const labelled = PNG.sync.read(await exportFile(page, "figure-png"));
  assert.ok(labelled.width === bare.width && !labelled.data.equals(bare.data));
  const widthOf = (width) =>
    page
      .locator("frame-lab")
      .evaluate(
        async (lab, width) =>
          (await createImageBitmap(await lab.exportFile("figure-png", { width }))).width,
        width,
      );
  assert.equal(await widthOf(333), 333);
  await assert.rejects(widthOf(5000), /width cannot be “5000”/);
});

test("on paper, a picture keeps its shape and its labels, and an unseen lesson is not blank", async () => {
  const html =
    '<frame-lab lesson="vectors"></frame-lab><p style="height:3000px"></p><frame-lab lesson="fog"></frame-lab>';
  const toPrint = await openHost(html);
  await call(toPrint, "pause");
  const pdf = (await toPrint.pdf()).toString("latin1");
  const widths = [...pdf.matchAll(/\/Subtype \/Image\s+\/Width (\d+)/g)].map(([, width]) =>
    Number(width),
  );
  assert.deepEqual([...new Set(widths)].sort(), [1600, 480]);

  const page = await openHost(html);
  await call(page, "pause");
  // The formulas take their room from the picture, which learns of that in the next frame.
  await page.evaluate(
    "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
  );
  const [shown, labels] = [
    await page.locator(".screen").boundingBox(),
    await page.locator(".labels span").allTextContents(),
  ];
  // In the order of real printing, which leaves no layout to measure.
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 500, height: 700 });
  const printed = await page.locator(".printout svg").first().boundingBox();
  const stretch = printed.width / printed.height - shown.width / shown.height;
  assert.ok(Math.abs(stretch) < 0.02, JSON.stringify([shown, printed]));
  assert.deepEqual(
    await page.locator(".printout").first().locator("text").allTextContents(),
    labels,
  );
  await until(() => page.locator(".stage").first().isHidden());
});
