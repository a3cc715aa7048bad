import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { compareMaps } from "../../scripts/map-comparison.js";
import { notice, press, storedItems } from "./editing.js";
import { exportFile, loadFiles, noticesOf, pngOf } from "./file-support.js";
import { idAtCursor, reloadWarns, save } from "./map-editing.js";
import { call, openLesson } from "./support.js";

/** Four tiles of 8 px. No flip leaves one as it was. */
const SHEET = pngOf(16, 16, (x, y) => [x * 16, y * 16, 200]);
const TILESETS = {
  "sheet.png": SHEET,
  "more.tsx": `<tileset name="more" tilewidth="8" tileheight="8">
    <tile id="5"><image source="sheet.png"/></tile></tileset>`,
};
const tmx = (
  attributes,
  data,
) => `<map ${attributes} width="3" height="2" tilewidth="8" tileheight="8">
  <properties><property name="music" value="a.ogg"/></properties>
  <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>
  <tileset firstgid="5" source="more.tsx"/>
  <group offsetx="3"><layer name="&lt;img src=x&gt;" width="3" height="2">
    <data encoding="csv">${data}</data></layer></group>
  <objectgroup><object gid="2" x="8" y="12" width="8" height="8"/></objectgroup></map>`;
const CELLS = "1,2147483650,3,4,0,1";
const PLAIN = { "a.tmx": tmx('orientation="orthogonal"', CELLS), ...TILESETS };
const HEXAGONAL = 'orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd"';
const CHUNK = `<chunk x="-16" y="0" width="3" height="2">${CELLS}</chunk>`;
const MAPS = [
  [tmx(HEXAGONAL, CELLS), [1, 1]],
  [
    tmx('orientation="staggered" staggeraxis="y" staggerindex="even" infinite="1"', CHUNK),
    [-20, -3],
  ],
];

const picture = async (page) => PNG.sync.read(await exportFile(page, "map-png"));

async function paint(page, tile, cell) {
  await call(page, "setParams", { tile, cell });
  await page.locator(".screen").press("Space");
  assert.equal(await idAtCursor(page), tile);
}

test("an edited map comes back from TMX and from JSON, with what the editor does not use", async () => {
  const page = await openLesson("tile-map");
  for (const [map, cell] of MAPS) {
    await loadFiles(page, { "a.tmx": map, ...TILESETS });
    await page.locator(".labels span", { hasText: "<img src=x>" }).waitFor();
    await paint(page, 9, cell);
    const edited = await picture(page);
    for (const format of ["tmj", "tmx"]) {
      const saved = await exportFile(page, format);
      assert.match(String(saved), /a\.ogg/);
      await loadFiles(page, { [`b.${format}`]: saved, ...TILESETS });
      assert.deepEqual((await picture(page)).data, edited.data);
    }
  }
  await loadFiles(page, PLAIN);
  const withObjects = await picture(page);
  await call(page, "setParams", { objects: false });
  assert.notDeepEqual((await picture(page)).data, withObjects.data);
  assert.deepEqual(await noticesOf(page), []);
});

/** Only Linux may have no display, and Tiled for macOS may lack this platform. */
const env = {
  ...process.env,
  ...(process.platform === "linux" && { QT_QPA_PLATFORM: "offscreen" }),
};

test("Tiled draws a saved map as the editor does", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "framelab-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const page = await openLesson("tile-map");
  const check = async (format, beside) => {
    for (const [name, data] of Object.entries({
      [`a.${format}`]: await exportFile(page, format),
      ...beside,
    }))
      writeFileSync(join(folder, name), data);
    execFileSync("tmxrasterizer", ["--no-smoothing", `a.${format}`, "a.png"], {
      cwd: folder,
      env,
      stdio: "pipe",
    });
    const theirs = PNG.sync.read(readFileSync(join(folder, "a.png")));
    assert.equal(compareMaps(await picture(page), theirs), undefined);
  };
  await check("tmx", {});
  await check("tmj", { "tile-map.atlas.png": await exportFile(page, "atlas-png") });
  for (const [map, cell] of MAPS) {
    await loadFiles(page, { "a.tmx": map, ...TILESETS });
    await paint(page, 9, cell);
    for (const format of ["tmx", "tmj"]) await check(format, TILESETS);
  }
});

test("a file, opened or refused, leaves the reader's own map as it was", async () => {
  const page = await openLesson("tile-map?layer=2");
  await paint(page, 11, [5, 6]);
  const stored = async () => (await storedItems(page))["/tile-map/work"];
  const own = await stored();
  await loadFiles(page, PLAIN);
  await paint(page, 2, [1, 1]);
  await assert.rejects(
    loadFiles(page, { "bad.tmx": tmx("", "1,2,3,4,x,6"), ...TILESETS }),
    /bad.tmx was not opened: at 5:22 \(data\), “x” is not a gid/,
  );
  assert.equal(await idAtCursor(page), 2);
  await press(page, "Back to the built-in one");
  await call(page, "setParams", { layer: 2, cell: [5, 6] });
  assert.deepEqual([await idAtCursor(page), await stored()], [11, own]);
});

test("changes to a file outlast a reload and another file, and the file itself can still be seen", async () => {
  const page = await openLesson("tile-map");
  await loadFiles(page, PLAIN);
  await paint(page, 2, [1, 1]);
  assert.equal(await reloadWarns(page), false);
  assert.equal(await idAtCursor(page), 2);
  await loadFiles(page, { "b.csv": "1,2" });
  await loadFiles(page, PLAIN);
  await call(page, "setParams", { cell: [1, 1] });
  assert.equal(await idAtCursor(page), -1);
  await notice(page, "Your own changes to it are kept");
  await press(page, "Show my work");
  assert.equal(await idAtCursor(page), 2);
  assert.equal((await save(page, "TMX")).name, "a.tmx");
});

test("a CSV grid is cut from its picture as the controls say, and 0 can be empty", async () => {
  const page = await openLesson("tile-map");
  await loadFiles(page, { "grid.csv": "Cave;;\r\n0;3;-1\r\n1;0;2\r\n", "sheet.png": SHEET });
  await call(page, "setParams", { tile_size: [8, 8] });
  const { columns, rows } = await call(page, "readouts");
  assert.deepEqual([columns, rows], [3, 2]);
  const corners = async () => {
    const { data } = await picture(page);
    return [0, 8, 16].map((x) => [...data.subarray(4 * x, 4 * x + 4)]);
  };
  const [zero, three, empty] = [
    [0, 0, 200, 255],
    [128, 128, 200, 255],
    [0, 0, 0, 0],
  ];
  assert.deepEqual(await corners(), [zero, three, empty]);
  await call(page, "setParams", { zero_empty: true });
  assert.deepEqual(await corners(), [empty, three, empty]);
  await paint(page, 1, [2, 0]);
  assert.equal(String(await exportFile(page, "csv")), "0,3,1\n1,0,2\n");
});

test("a green tile ringed by magenta stays green at any zoom, unless the pitfall is on", async () => {
  const page = await openLesson("tile-map?guides=0");
  const isGreen = (x, y) => x >= 16 && x < 32 && y >= 16 && y < 32;
  const ringed = pngOf(48, 48, (x, y) => (isGreen(x, y) ? [0, 255, 0] : [255, 0, 255]));
  await loadFiles(page, { "a.csv": `${"4,".repeat(24)}\n`.repeat(24), "a.png": ringed });
  const foreign = async (params) => {
    await call(page, "setParams", { cell: [0, 0], ...params });
    return page.locator("frame-lab").evaluate(async (lab) => {
      const { data } = await lab.capture(880, 550);
      const middle = Array.from(
        { length: 200 * 200 },
        (_, at) => (180 + Math.floor(at / 200)) * 880 + 480 + (at % 200),
      );
      return middle.filter((at) => data[4 * at] > 0 || data[4 * at + 1] < 255).length;
    });
  };
  for (const [step, zoom] of [1.94, 1.2, 1.94].entries())
    assert.equal(await foreign({ zoom, centre: [192 + step / 16, 192] }), 0);
  assert.ok((await foreign({ bleeding: true })) > 300);
});

test("a CSV grid brings up its controls, and each of them changes the tiles", async () => {
  const page = await openLesson("tile-map");
  const margin = page.locator("[data-param=margin]");
  assert.ok(await margin.isHidden());
  const sheet = pngOf(40, 40, (x, y) => [6 * x, 6 * y, 0]);
  await loadFiles(page, { "grid.csv": "1,0", "sheet.png": sheet });
  assert.ok(await margin.isVisible());
  // The red and green of a tile's first pixel say where in the sheet it was cut.
  const cornerWith = async (params) => {
    await call(page, "setParams", params);
    const { data } = PNG.sync.read(await exportFile(page, "map-png"));
    return [data[0] / 6, data[1] / 6];
  };
  assert.deepEqual(await cornerWith({ tile_size: [8, 8] }), [8, 0]);
  assert.deepEqual(await cornerWith({ margin: 3 }), [11, 3]);
  assert.deepEqual(await cornerWith({ spacing: 2 }), [13, 3]);
});
