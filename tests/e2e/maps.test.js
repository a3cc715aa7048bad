// How a reader's maps are drawn: as a picture, and in the three lessons that only show them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { exportFile, loadFiles, noticesOf, pngOf } from "./file-support.js";
import { call, openHost, ready } from "./support.js";

const [RED, GREEN, BLUE, MAGENTA] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 0, 255],
];
const CORAL = [0xff, 0x7a, 0x66];

const open = (lesson, params = "") =>
  openHost(
    `<frame-lab lesson="${lesson}" params="ui=canvas&${params}" style="width:320px;height:200px"></frame-lab>`,
  );

/** Three tiles side by side: green, red and blue. */
const stripes = (width, height) =>
  pngOf(3 * width, height, (x) => [GREEN, RED, BLUE][Math.floor(x / width)]);

const tileset = (tilewidth, tileheight, more) => ({
  firstgid: 1,
  name: "tiles",
  image: "tiles.png",
  tilewidth,
  tileheight,
  ...more,
});

function layer(width, height, gid, more) {
  const data = Array.from({ length: width * height }, (_, at) =>
    gid(at % width, Math.floor(at / width)),
  );
  return { type: "tilelayer", name: "land", width, height, data, ...more };
}

function mapOf(layers, more) {
  const { width, height } = layers[0];
  const grid = { orientation: "orthogonal", width, height, tilewidth: 16, tileheight: 16 };
  return JSON.stringify({ type: "map", ...grid, tilesets: [tileset(16, 16)], layers, ...more });
}

async function pictureOf(page) {
  const { width, height, data } = PNG.sync.read(await exportFile(page, "map-png"));
  const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
  return { width, height, at };
}

/** How many pixels of the current frame have a colour, and the least x among them. */
const find = (page, color) =>
  page.locator("frame-lab").evaluate(async (lab, color) => {
    const { data, width } = await lab.capture(320, 200);
    const found = { count: 0, left: width };
    for (let at = 0; at < data.length / 4; at++)
      if (color.every((level, channel) => data[4 * at + channel] === level))
        Object.assign(found, { count: found.count + 1, left: Math.min(found.left, at % width) });
    return found;
  }, color);

test("map-png has straight alpha, colour keys, repeats and objects, and no background", async () => {
  const page = await open("tile-map");
  const layers = [
    layer(4, 2, (x, y) => (y === 0 ? [1, 2, 3, 0][x] : 0), { opacity: 0.5, offsetx: -3 }),
    { type: "imagelayer", image: "dot.png", offsety: 20, repeatx: true },
    { type: "objectgroup", objects: [{ gid: 3, x: 50, y: 10, width: 8, height: 4 }] },
  ];
  const tilesets = [tileset(16, 16, { transparentcolor: "#ff0000" })];
  await loadFiles(page, {
    "a.tmj": mapOf(layers, { tilesets, backgroundcolor: "#ffffff" }),
    "tiles.png": stripes(16, 16),
    "dot.png": pngOf(3, 1, (x) => (x ? [0, 0, 0, 0] : MAGENTA)),
  });
  await call(page, "setParams", { objects: true });
  const { width, height, at } = await pictureOf(page);
  assert.deepEqual([width, height], [67, 52]);
  assert.deepEqual(at(0, 0).slice(0, 3), GREEN);
  assert.ok(Math.abs(at(0, 0)[3] - 127.5) < 1);
  assert.deepEqual(at(16, 0), [0, 0, 0, 0]);
  assert.deepEqual(
    [at(0, 20), at(63, 20), at(64, 20)[3]],
    [[...MAGENTA, 255], [...MAGENTA, 255], 0],
  );
  assert.deepEqual([at(53, 6), at(53, 5)[3]], [[...BLUE, 255], 0]);

  await call(page, "setParams", { objects: false });
  assert.equal((await pictureOf(page)).at(53, 6)[3], 0);
});

test("map-png is exact past the size of a texture, and refused past the limit", async () => {
  const page = await open("tile-map");
  const color = (x, y) => [x % 256, x >> 8, 80 * y];
  const wide = (width) => ({
    "a.tmj": mapOf([layer(width, 1, (x) => x + 1)], {
      tilewidth: 3,
      tileheight: 3,
      tilesets: [tileset(3, 3)],
    }).replace(/,2732\]/, ",0]"),
    "tiles.png": pngOf(8193, 3, color),
  });
  await loadFiles(page, wide(2731));
  const { width, at } = await pictureOf(page);
  assert.equal(width, 8193);
  for (let x = 0; x < width; x++) assert.deepEqual(at(x, x % 3), [...color(x, x % 3), 255]);

  await loadFiles(page, wide(2732));
  await assert.rejects(exportFile(page, "map-png"), /8196 × 3 px.*8193/);
});

test("scrolling-map covers its screen on any grid, until it takes half a screen each way", async () => {
  const page = await open("scrolling-map", "overview=0&stroll=0&width=320&height=200");
  const stagger = { staggeraxis: "x", staggerindex: "odd", hexsidelength: 20 };
  for (const orientation of ["orthogonal", "isometric", "staggered", "hexagonal"]) {
    const grid = { orientation, ...stagger, tilewidth: 56, tileheight: 36 };
    await loadFiles(page, {
      "a.tmj": mapOf([layer(60, 60, () => 1)], { ...grid, tilesets: [tileset(56, 36)] }),
      "tiles.png": stripes(56, 36),
    });
    await call(page, "setParams", { half_screen: false });
    // All but the walker.
    assert.ok((await find(page, GREEN)).count > 320 * 200 - 16 * 24, orientation);
    assert.ok((await call(page, "readouts")).drawn < 700, orientation);
    await call(page, "setParams", { half_screen: true });
    assert.ok((await find(page, CORAL)).count > 500, orientation);
  }
});

test("parallax slides a layer by its own factor, or by its place if the map has none", async () => {
  const page = await open("parallax", "stroll=0&guides=0");
  const slides = async (far, near) => {
    const post = (gid, row, more) =>
      layer(120, 8, (x, y) => (x === 25 && y === row ? gid : 0), more);
    await loadFiles(page, {
      "a.tmj": mapOf([post(2, 2, far), post(3, 4, near), layer(120, 8, (_, y) => +(y === 7))], {
        parallaxoriginx: 400,
      }),
      "tiles.png": stripes(16, 16),
    });
    const lefts = async () => [(await find(page, RED)).left, (await find(page, BLUE)).left];
    const before = await lefts();
    await call(page, "setParams", { camera: 280 });
    return (await lefts()).map((left, index) => before[index] - left);
  };
  assert.deepEqual(await slides({ parallaxx: 0.3 }, { parallaxx: 2.5 }), [12, 100]);
  assert.deepEqual(await slides(), [10, 20]);
});

test("isometric picks and sorts the cells of a reader's map, and every lesson can hide objects", async () => {
  const towers = layer(9, 9, (x, y) => (x === y ? ({ 2: 2, 3: 3 }[x] ?? 0) : 0));
  const objects = [{ gid: 1, x: 200, y: 150, width: 40, height: 40 }];
  const files = {
    "a.tmj": mapOf([towers, { type: "objectgroup", objects }], {
      orientation: "isometric",
      tilewidth: 64,
      tileheight: 32,
      tilesets: [tileset(64, 128)],
    }),
    "tiles.png": stripes(64, 128),
  };
  const page = await open("isometric", "overview=0&stroll=0&width=320&height=200");
  await loadFiles(page, files);
  await call(page, "setParams", { player: "4,4", point: "192,116" });
  const readouts = await call(page, "readouts");
  assert.deepEqual([readouts["picked.x"], readouts["picked.y"]], [6, 4]);
  // At half size, the far tower shows for one row of cells above the near one.
  assert.equal((await find(page, RED)).count, 32 * 16);
  await call(page, "setParams", { wrong_order: true });
  assert.equal((await find(page, RED)).count, 32 * 64);

  for (const lesson of ["isometric", "scrolling-map", "parallax"]) {
    const page = await open(lesson);
    await loadFiles(page, files);
    assert.ok((await find(page, GREEN)).count > 0, lesson);
    await call(page, "setParams", { objects: false });
    assert.equal((await find(page, GREEN)).count, 0, lesson);
  }
});

test("a control shows only while it does something, with a file or without", async () => {
  const page = await openHost('<frame-lab lesson="scrolling-map"></frame-lab>');
  await ready(page);
  const shown = () =>
    Promise.all(
      [/Map size/, /tile objects/].map((name) => page.getByLabel(name).first().isVisible()),
    );
  assert.deepEqual(await shown(), [true, false]);
  await loadFiles(page, { "a.tmj": mapOf([layer(4, 4, () => 1)]), "tiles.png": stripes(16, 16) });
  assert.deepEqual(await shown(), [false, true]);
});

test("a gid with no tile is a red cross among the other cells, and is saved as it was", async () => {
  const files = {
    "a.tmj": mapOf([layer(6, 6, (x) => [3, 9][x % 2])]),
    "tiles.png": stripes(16, 16),
  };
  for (const lesson of ["scrolling-map", "parallax", "isometric"]) {
    const page = await open(lesson, "paused=1");
    await loadFiles(page, files);
    assert.ok((await find(page, RED)).count > 20, lesson);
  }
  const page = await openHost('<frame-lab lesson="tile-map"></frame-lab>');
  await loadFiles(page, files);
  assert.match((await noticesOf(page)).join(), /\(1, 0\) has the gid 9.*red cross/);
  const { at } = await pictureOf(page);
  assert.deepEqual(
    [at(8, 8), at(24, 8), at(24, 3)],
    [
      [...BLUE, 255],
      [...RED, 255],
      [0, 0, 0, 128],
    ],
  );
  assert.deepEqual(
    JSON.parse(await exportFile(page, "tmj")).layers[0].data,
    Array(18).fill([3, 9]).flat(),
  );
});

test("files that nothing visible uses may be missing or broken, and a save still names them", async () => {
  const page = await openHost('<frame-lab lesson="tile-map"></frame-lab>');
  const tilesets = [tileset(16, 16), { firstgid: 4, source: "gone.tsx" }];
  const sketch = { type: "imagelayer", image: "sketch.jpg", visible: false };
  const layers = [layer(1, 1, () => 1), layer(1, 1, () => 5, { visible: false }), sketch];
  await loadFiles(page, {
    "a.tmj": mapOf(layers, { tilesets }),
    "tiles.png": stripes(16, 16),
    "sketch.jpg": "broken",
  });
  assert.match((await noticesOf(page)).join(), /is open.*gone\.tsx.*sketch\.jpg.*nothing visible/);
  assert.deepEqual((await pictureOf(page)).at(8, 8), [...GREEN, 255]);
  assert.match(String(await exportFile(page, "tmx")), /gone\.tsx.*>\s*5\s*<.*sketch\.jpg/s);
});

test("on an isometric map the lower object is in front, while map-png sorts by y", async () => {
  const objects = [
    { gid: 2, x: 24, y: 16, width: 64, height: 64 },
    { gid: 3, x: 16, y: 17, width: 64, height: 64 },
  ];
  const layers = [layer(4, 4, () => 0), { type: "objectgroup", objects }];
  const files = {
    "a.tmj": mapOf(layers, { orientation: "isometric", tilewidth: 32 }),
    "tiles.png": stripes(16, 16),
  };
  const page = await open("tile-map", "objects=1");
  await loadFiles(page, files);
  assert.deepEqual((await pictureOf(page)).at(66, 8), [...BLUE, 255]);
  for (const lesson of ["scrolling-map", "isometric"]) {
    const page = await open(lesson, "objects=1&paused=1");
    await loadFiles(page, files);
    const [red, blue] = [await find(page, RED), await find(page, BLUE)];
    assert.ok(red.count > 2 * blue.count && blue.count > 0, `${red.count} red, ${blue.count} blue`);
  }
});

test("JSON that was edited by hand is refused with the mistake in plain words", async () => {
  await assert.rejects(
    loadFiles(await open("tile-map"), { "a.tmj": '{\n  "layers": [],\n}' }),
    /at 2:15, this is not valid JSON, as a comma follows the last item/,
  );
});
