import assert from "node:assert/strict";
import { test } from "node:test";
import sharp from "sharp";
import { exportFile, loadFiles, noticesOf, pngOf } from "./file-support.js";
import { call, digest, newPage, openHost, ready, urlOf } from "./support.js";

const COLOURS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];
const quarter = (x, y) => COLOURS[(x >> 4) + 2 * (y >> 3)];
const QUARTERS = pngOf(32, 16, quarter);

function tgaOf(width, height, color) {
  const header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, width, 0, height, 0, 24, 0];
  const pixel = (_, at) => color(at % width, height - 1 - Math.floor(at / width)).toReversed();
  return Buffer.from([...header, ...Array.from({ length: width * height }, pixel).flat()]);
}

function svgOf(attributes, more = "") {
  const square = (color, at) =>
    `<path fill="rgb(${color})" d="M${16 * (at % 2)} ${8 * (at >> 1)}h16v8h-16z"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${COLOURS.map(square).join("")}${more}</svg>`;
}

const open = (lesson, params = "", prepare = undefined) =>
  openHost(`<frame-lab lesson="${lesson}" params="${params}"></frame-lab>`, {}, prepare);

async function shown(page, files) {
  await loadFiles(page, files);
  await call(page, "reset");
  return digest(page);
}

/** Files are then read beside the page, where a test can change what a canvas does. */
const withoutWorkers = (page) => page.addInitScript(() => delete globalThis.Worker);

test("each kind of picture looks as the same PNG does, and only the rarer load the codecs", async () => {
  const requests = [];
  const page = await open("textures", "", (page) =>
    page.on("request", (request) => requests.push(request.url())),
  );
  const expected = await shown(page, { "a.png": QUARTERS });
  const check = async (name, bytes) => {
    await loadFiles(page, { "other.png": pngOf(1, 1, () => [9, 9, 9]) });
    assert.equal(await shown(page, { [name]: await bytes }), expected, name);
    assert.deepEqual(await noticesOf(page), [], name);
  };
  const lying = sharp(QUARTERS).rotate(270).withMetadata({ orientation: 6 });
  await check("exif.png", lying.png().toBuffer());
  await check("a.avif", sharp(QUARTERS).avif({ lossless: true }).toBuffer());
  await check("a.gif", sharp(QUARTERS).gif().toBuffer());
  await check("a.svg", svgOf('width="32" height="16"'));
  await check("inches.svg", `\n${svgOf('width="24pt" viewBox="0 0 32 16"')}`);
  assert.ok(!requests.some((url) => url.includes("codecs")));

  await check("a.tga", tgaOf(32, 16, quarter));
  await check("a.tif", sharp(QUARTERS).tiff({ compression: "lzw", tile: true }).toBuffer());
  assert.ok(requests.some((url) => url.includes("codecs")));
});

test("an SVG runs and fetches nothing, and what is guessed or wrong is said", async () => {
  const requests = [];
  const page = await open("textures");
  const expected = await shown(page, { "a.png": QUARTERS });
  page.on("request", (request) => requests.push(request.url()));
  const more = `<script>parent.ran = 1</script><image href="${urlOf("icon.svg")}" width="0"/>`;
  const svg = svgOf('width="100%" viewBox="0 0 32 16"', more);
  assert.equal(await shown(page, { "a.svg": svg }), expected);
  assert.match((await noticesOf(page)).join(), /drawn at 32 × 16 px; .* are left out/);
  assert.equal(await page.evaluate(() => globalThis.ran), undefined);
  assert.ok(!requests.some((url) => url.includes("icon")));

  await loadFiles(page, { "vast.svg": svgOf('width="40000" height="10000"') });
  assert.match((await noticesOf(page)).join(), /drawn at 512 × 128 px/);
  await assert.rejects(loadFiles(page, { "cut.svg": svg.slice(0, -9) }), /could not draw the SVG/);
});

test("a TGA serves as a model's texture and as a map's tiles", async () => {
  const pictures = { "t.png": QUARTERS, "t.tga": tgaOf(32, 16, quarter) };
  const model = (name) => ({
    "a.obj":
      "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl m\nf 1/1 2/2 3/3",
    "a.mtl": `newmtl m\nmap_Kd ${name}`,
    ...pictures,
  });
  const lighting = await open("lighting");
  assert.equal(await shown(lighting, model("t.png")), await shown(lighting, model("t.tga")));
  assert.deepEqual(await noticesOf(lighting), []);

  const editor = await open("tile-map");
  await loadFiles(editor, {
    "a.tmx": `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
      <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="t.tga"/></tileset>
      <layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>`,
    ...pictures,
  });
  const pixels = (png) => sharp(png).raw().toBuffer();
  assert.deepEqual(await pixels(await exportFile(editor, "map-png")), await pixels(QUARTERS));
});

test("a PNG with a bad checksum is refused in plain words", async () => {
  const spoiled = Buffer.from(QUARTERS);
  spoiled[spoiled.length - 13] ^= 1;
  await assert.rejects(
    loadFiles(await open("textures"), { "a.png": spoiled }),
    /a.png was not opened: at IDAT, the PNG is damaged, as the checksum of this part does not match/,
  );
});

/** Each frame is 12 × 8 and of one of the colours. */
function animation() {
  const frames = COLOURS.map((color) => pngOf(12, 8, () => color));
  return sharp(frames, { join: { animated: true } });
}
const DELAYS = [100, 250, 50, 400];

test("an animated GIF or WebP plays its frames for their durations", async () => {
  const page = await open("sprite-animation", "onion_skin=0");
  for (const [name, file] of [
    ["a.gif", animation().gif({ delay: DELAYS })],
    ["a.webp", animation().webp({ delay: DELAYS, lossless: true })],
  ]) {
    await loadFiles(page, { [name]: await file.toBuffer() });
    await call(page, "reset");
    for (const [index, delay] of DELAYS.entries()) {
      const { frame, frames, milliseconds } = await call(page, "readouts");
      assert.deepEqual([frame, frames, Math.round(milliseconds)], [index, 4, delay], name);
      const middle = await page.locator("frame-lab").evaluate(async (lab) => {
        const { data } = await lab.capture(320, 200);
        return [...data.subarray(4 * (320 * 58 + 145)).subarray(0, 3)];
      });
      assert.deepEqual(middle, COLOURS[index], name);
      await call(page, "step", delay * 0.12);
    }
  }
  const still = await open("textures");
  await loadFiles(still, { "a.gif": await animation().gif().toBuffer() });
  assert.match((await noticesOf(still)).join(), /only the first of its 4 frames/);
});

test("a photo larger than a phone's canvas is reduced, and whole", async () => {
  const page = await open("terrain", "brush=0.5,1", async (page) => {
    await withoutWorkers(page);
    await page.addInitScript(() => {
      const { getContext } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (...args) {
        return this.width * this.height > 4096 ** 2 ? null : getContext.apply(this, args);
      };
    });
  });
  const halves = sharp(pngOf(1, 2, (_, y) => Array(3).fill(y ? 200 : 40)));
  const photo = halves.resize(4400, 4000, { fit: "fill", kernel: "nearest" }).jpeg();
  await loadFiles(page, { "a.jpg": await photo.toBuffer() });
  const { columns, rows, darkest, grey } = await call(page, "readouts");
  assert.deepEqual([columns, rows, darkest, grey], [4400, 4000, 40, 200]);
});

test("a colour key stays exact where the browser adds noise to a canvas", async () => {
  const addNoise = async (page) => {
    await withoutWorkers(page);
    await page.addInitScript(() => {
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { getImageData } = prototype;
      prototype.getImageData = function (...area) {
        const image = getImageData.apply(this, area);
        for (let at = 0; at < image.data.length; at += 44) image.data[at] ^= 1;
        return image;
      };
    });
  };
  const sprite = pngOf(32, 16, (x, y) => (x % 16 > 5 && y > 5 ? [9, 99, 199] : [255, 0, 255]));
  const page = await open("sprite-animation", "color_key=1", addNoise);
  const expected = await shown(page, { "a.png": sprite });
  const webp = await sharp(sprite).webp({ lossless: true }).toBuffer();
  assert.equal(await shown(page, { "a.webp": webp }), expected);
  assert.equal(await shown(page, { "a.gif": await sharp(sprite).gif().toBuffer() }), expected);
});

test("the single file has the codecs too", async () => {
  const page = await newPage();
  await page.goto(urlOf("framelab.html#textures"));
  await ready(page);
  const expected = await shown(page, { "a.png": QUARTERS });
  assert.equal(await shown(page, { "a.tga": tgaOf(32, 16, quarter) }), expected);
  assert.equal(await shown(page, { "a.svg": svgOf('width="32" height="16"') }), expected);
});
