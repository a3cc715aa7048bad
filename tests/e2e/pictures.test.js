import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import sharp from "sharp";
import { exportFile, loadFiles, noticesOf, pngOf } from "./file-support.js";
import { call, digest, openHost, ready } from "./support.js";

async function open(lesson, params = "") {
  const element = `<frame-lab lesson="${lesson}" params="${params}" style="width:400px"></frame-lab>`;
  const page = await openHost(element);
  await ready(page);
  return page;
}

async function read(page, ...names) {
  const readouts = await call(page, "readouts");
  return names.map((name) => Math.round(readouts[name] * 100) / 100);
}

function sixteenBitPng(width, height, grey) {
  const greys = Uint16Array.from({ length: width * height }, (_, at) => grey(at % width));
  const png = Object.assign(new PNG({ width, height }), { data: Buffer.from(greys.buffer) });
  return PNG.sync.write(png, { bitDepth: 16, colorType: 0, inputColorType: 0 });
}

/** 32 × 16, white on the left and black on the right, as the browser writes it. */
async function halves(page, type) {
  const bytes = await page.evaluate(async (type) => {
    const canvas = new OffscreenCanvas(32, 16);
    const context = canvas.getContext("2d", { alpha: false });
    context.fillStyle = "white";
    context.fillRect(0, 0, 16, 16);
    const blob = await canvas.convertToBlob({ type, quality: 1 });
    return [...new Uint8Array(await blob.arrayBuffer())];
  }, type);
  return Buffer.from(bytes);
}

/** The same halves, stored top row first. */
function bmpHalves() {
  const header = Int32Array.of(1590, 0, 54, 40, 32, -16, 1 | (24 << 16), 0, 0, 0, 0, 0, 0);
  const pixels = Uint8Array.from({ length: 1536 }, (_, at) => (at % 96 < 48 ? 255 : 0));
  return Buffer.concat([Buffer.from("BM"), Buffer.from(header.buffer), pixels]);
}

/** Exif's orientation 6: turn a quarter clockwise to show it. */
function turned(jpeg) {
  const exif = "ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 00060000 00000000";
  const segment = Buffer.from(exif.replaceAll(" ", ""), "hex");
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

const shareOfRed = (page) =>
  page.locator("frame-lab").evaluate(async (lab) => {
    const { data } = await lab.capture(160, 100);
    const reds = data.filter((red, at) => at % 4 === 0 && red > 2 * data[at + 1] + 90);
    return reds.length / 16000;
  });

const CENSUS = ["columns", "rows", "levels", "lowest", "highest"];

test("a narrow 16-bit ramp is measured exactly, drawn stretched, and saved as sculpted", async () => {
  const page = await open("terrain", "brush=1,0.5");
  await loadFiles(page, { "ramp.png": sixteenBitPng(256, 9, (x) => 30000 + x) });
  assert.deepEqual(await read(page, ...CENSUS, "y"), [256, 9, 256, 16.31, 16.47, 38]);
  await call(page, "setParams", { stretch: false });
  assert.deepEqual(await read(page, "y"), [16.47]);

  await page.getByRole("button", { name: "Apply the brush" }).click();
  const [sculpted, census] = [await digest(page), await read(page, ...CENSUS)];
  const saved = await exportFile(page, "height-png");
  const { depth, data } = PNG.sync.read(saved, { skipRescale: true });
  assert.deepEqual([depth, data[4 * 17]], [16, 30017]);
  assert.ok(data[4 * (5 * 256 - 1)] > 32000);

  await page.getByRole("button", { name: "Start afresh" }).click();
  assert.deepEqual(await read(page, "columns", "highest"), [256, 16.47]);
  await loadFiles(page, { "saved.png": saved });
  assert.deepEqual([await digest(page), await read(page, ...CENSUS)], [sculpted, census]);
});

test("a height map may be one pixel, or too long to draw in full", async () => {
  const page = await open("terrain");
  await loadFiles(page, { "dot.png": pngOf(1, 1, () => [255, 255, 254]) });
  assert.deepEqual(await read(page, ...CENSUS), [1, 1, 1, 37.84, 37.84]);
  await loadFiles(page, { "long.png": sixteenBitPng(4097, 1, (x) => x * 15) });
  assert.deepEqual(await read(page, "columns", "levels", "triangles"), [4097, 4097, 2048]);
  assert.match((await noticesOf(page)).join(), /4097 × 1 px, so it is drawn reduced/);
});

test("JPEG, BMP and WebP open, turned as Exif says, and not when cut short", async () => {
  const page = await open("terrain", "brush=0.9,0.1");
  const [jpeg, webp] = [await halves(page, "image/jpeg"), await halves(page, "image/webp")];
  for (const [name, bytes, expected] of [
    ["a.jpg", jpeg, [32, 16, 0]],
    ["a.webp", webp, [32, 16, 0]],
    ["a.bmp", bmpHalves(), [32, 16, 0]],
    ["turned.jpg", turned(jpeg), [16, 32, 255]],
  ]) {
    await loadFiles(page, { [name]: bytes });
    await assert.rejects(loadFiles(page, { [name]: bytes.subarray(0, -3) }), /cut short/);
    assert.deepEqual(await read(page, "columns", "rows", "grey"), expected, name);
  }
});

test("translucency blends a picture by its own alpha", async () => {
  const page = await open("translucency", "mode=per_pixel&drift=0");
  await loadFiles(page, { "veil.png": pngOf(150, 90, () => [200, 100, 0, 51]) });
  await call(page, "reset");
  assert.deepEqual(await read(page, "src.x", "src.y", "alpha", "weights.y"), [40, 20, 51, 0.8]);
});

for (const lesson of ["mipmaps", "billboards"]) {
  test(`${lesson} shows a picture whose sides are no powers of two`, async () => {
    const page = await open(lesson);
    assert.ok((await shareOfRed(page)) < 0.05);
    await loadFiles(page, { "red.png": pngOf(37, 101, () => [255, 0, 0]) });
    await call(page, "reset");
    assert.ok((await shareOfRed(page)) > 0.15);
  });
}

test("a picture is reduced only where it is beyond this device's texture size", async () => {
  const strip = { "strip.png": pngOf(6000, 12, () => [255, 0, 0]) };
  const roomy = await open("mipmaps");
  await loadFiles(roomy, strip);
  assert.deepEqual(await noticesOf(roomy), []);
  assert.ok((await shareOfRed(roomy)) > 0.15);

  const pretendSmall = () => {
    const { prototype, MAX_TEXTURE_SIZE } = WebGL2RenderingContext;
    const { getParameter } = prototype;
    prototype.getParameter = function (name) {
      return name === MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
    };
  };
  const small = await openHost('<frame-lab lesson="mipmaps"></frame-lab>', {}, (page) =>
    page.addInitScript(pretendSmall),
  );
  await loadFiles(small, strip);
  assert.match(
    (await noticesOf(small)).join(),
    /6000 × 12 px, .* device .* reduced to 4096 × 8 px/,
  );
});

test("heights packed in colours are noticed and unpacked, and each reading keeps its work", async () => {
  const page = await open("terrain");
  const packed = (number) => [number >> 16, (number >> 8) & 255, number & 255];
  await loadFiles(page, { "tile.png": pngOf(200, 9, (x) => packed(100_000 + 30 * x)) });
  assert.match((await noticesOf(page)).join(), /not grey/);
  await page.getByRole("button", { name: "Apply the brush" }).click();
  const asGrey = await digest(page);

  await call(page, "setParams", { encoding: "terrain-rgb" });
  assert.deepEqual(await read(page, ...CENSUS), [200, 9, 200, -2, 38]);
  assert.deepEqual(await read(page, "black_metres", "white_metres"), [0, 597]);
  await call(page, "setParams", { encoding: "terrarium" });
  assert.deepEqual(await read(page, "levels", "black_metres"), [200, -32377.37]);
  await call(page, "setParams", { encoding: "grey" });
  assert.equal(await digest(page), asGrey);
});

test("bare heights and a compressed TIFF of floats open as terrain", async () => {
  const page = await open("terrain");
  const ramp = Uint16Array.from({ length: 33 * 33 }, (_, at) => (at % 33) * 2001);
  await loadFiles(page, { "land.r16": Buffer.from(ramp.buffer) });
  assert.deepEqual(await read(page, "columns", "rows", "levels"), [33, 33, 33]);
  assert.match((await noticesOf(page)).join(), /33 × 33 heights of 16 bits, little-endian/);

  const floats = sharp(pngOf(40, 20, (x) => [5 * x, 5 * x, 5 * x]))
    .removeAlpha()
    .toColourspace("scrgb")
    .tiff({ compression: "deflate", predictor: "float", tile: true });
  await loadFiles(page, { "land.tif": await floats.toBuffer() });
  assert.deepEqual(await read(page, ...CENSUS), [40, 20, 40, -2, 38]);
});
