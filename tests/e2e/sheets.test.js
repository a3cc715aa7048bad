import assert from "node:assert/strict";
import { test } from "node:test";
import { loadFiles, noticesOf, pngOf } from "./file-support.js";
import { call, digest, openHost } from "./support.js";

const CLEAR = [0, 0, 0, 0];
const GREEN = [0, 255, 0];
const MAGENTA = [255, 0, 255];
const GREY = [90, 90, 90];

const open = (lesson, params) =>
  openHost(`<frame-lab lesson="${lesson}" params="${params}"></frame-lab>`);
const rect = (x, y, w, h) => ({ x, y, w, h });

/** `[left, top, right, bottom]` of a colour within the field, or null. */
const boxOf = (page, color) =>
  page.locator("frame-lab").evaluate(async (lab, color) => {
    const { data } = await lab.capture(320, 200);
    const [xs, ys] = [[], []];
    for (let y = 0; y < 115; y++)
      for (let x = 0; x < 215; x++) {
        if (color.some((level, channel) => data[4 * (320 * y + x) + channel] !== level)) continue;
        xs.push(x);
        ys.push(y);
      }
    if (xs.length === 0) return null;
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
  }, color);

/** Three frames of a 12 × 10 cell with a marker at (4, 3): trimmed two ways, and turned. */
function markedSheet() {
  const frame = (packed, spriteSourceSize, duration, rotated = false) => ({
    frame: packed,
    rotated,
    spriteSourceSize,
    sourceSize: { w: 12, h: 10 },
    duration,
  });
  const frames = {
    "a 9": frame(rect(0, 0, 5, 4), rect(1, 2, 5, 4), 100),
    "a 10": frame(rect(10, 0, 7, 6), rect(4, 0, 7, 6), 250),
    "<img src=x onerror=alert(1)>": frame(rect(20, 0, 5, 4), rect(1, 2, 5, 4), 50, true),
  };
  const frameTags = [
    { name: "ahead", from: 0, to: 2, direction: "forward" },
    { name: "back", from: 0, to: 2, direction: "reverse", repeat: "1" },
  ];
  return {
    "hero.json": JSON.stringify({ frames, meta: { image: "hero.png", frameTags } }),
    "hero.png": pngOf(24, 16, (x, y) =>
      ["3,1", "10,3", "22,3"].includes(`${x},${y}`) ? GREEN : GREY,
    ),
  };
}

test("frames play in file order for their durations, around a marker that stays still", async () => {
  const page = await open("sprite-animation", "onion_skin=0");
  await loadFiles(page, markedSheet());
  const markers = [];
  for (const flip of [false, true]) {
    await call(page, "setParams", { flip });
    await call(page, "reset");
    markers.push(await boxOf(page, GREEN));
    for (const [ticks, name] of [
      [11, "a 9"],
      [1, "a 10"],
      [29, "a 10"],
      [1, "<img src=x onerror=alert(1)>"],
    ]) {
      await call(page, "step", ticks);
      assert.equal((await call(page, "readouts")).name, name);
      assert.deepEqual(await boxOf(page, GREEN), markers.at(-1));
    }
  }
  const [[left, top, right, bottom], flipped] = markers;
  const shift = 3 * (right - left);
  assert.deepEqual(flipped, [left + shift, top, right + shift, bottom]);
  assert.equal(await page.locator("frame-lab .labels img").count(), 0);

  await page.getByRole("button", { name: "Next row or tag" }).click();
  await call(page, "step", 0);
  assert.equal((await call(page, "readouts")).frame, 2);
  await call(page, "step", 200);
  const { tag, frame, frames } = await call(page, "readouts");
  assert.deepEqual([tag, frame, frames], ["back", 0, 3]);
});

test("a plain picture is cut by a guess, then by the reader's grid and colour key", async () => {
  const page = await open("sprite-animation", "onion_skin=0");
  const builtIn = await digest(page);
  const inside = (at) => at % 10 >= 3 && at % 10 < 7;
  await loadFiles(page, {
    "plain.png": pngOf(30, 20, (x, y) => (inside(x) && inside(y) ? GREEN : MAGENTA)),
  });
  assert.match((await noticesOf(page)).join(), /cells seem to be 10 × 10 px/);
  assert.equal((await call(page, "readouts")).frames, 6);
  assert.ok(await boxOf(page, MAGENTA));

  await call(page, "setParams", { cell_size: [6, 6], margin: 2, spacing: 4, animation: 1 });
  await call(page, "setParams", { color_key: true });
  await call(page, "step", 15);
  const readouts = await call(page, "readouts");
  assert.deepEqual([readouts.frame, readouts["source.x"], readouts["source.y"]], [4, 12, 12]);
  assert.ok((await boxOf(page, GREEN)) && !(await boxOf(page, MAGENTA)));

  await call(page, "setParams", { animation: -1, color_key: false });
  await page.getByRole("button", { name: "Back to the built-in one" }).click();
  assert.equal(await digest(page), builtIn);
});

test("the batch draws a turned frame upright, and keeps it after a refusal", async () => {
  const page = await open("sprite-batch", "count=1&size=4&seed=2");
  // Upright it is 12 × 4 with a green left end, which a clockwise turn brings to the top.
  const sheet = (x) => JSON.stringify({ frames: [{ frame: rect(x, 0, 12, 4), rotated: true }] });
  const picture = pngOf(8, 12, (x, y) => (x >= 4 ? CLEAR : y < 3 ? GREEN : GREY));
  await loadFiles(page, { "bar.json": sheet(0), "bar.png": picture });
  const [green, grey] = [await boxOf(page, GREEN), await boxOf(page, GREY)];
  assert.deepEqual([green[2], grey[2] - grey[0] > 30], [grey[0], true]);

  const loaded = await digest(page);
  await assert.rejects(
    loadFiles(page, { "bar.json": sheet(5), "bar.png": picture }),
    /bar.json was not opened: at frames\[0\].frame, the frame reaches to \(9, 12\)/,
  );
  await assert.rejects(loadFiles(page, { "bar.json": sheet(0) }), /needs the file “bar.png”/);
  assert.equal(await digest(page), loaded);
});

test("an atlas and Sparrow's XML put a turned frame where the JSON does", async () => {
  const page = await open("sprite-animation", "onion_skin=0");
  await loadFiles(page, markedSheet());
  await call(page, "reset");
  const marker = await boxOf(page, GREEN);
  const picture = pngOf(24, 16, (x, y) =>
    ["3,1", "11,1", "22,3"].includes(`${x},${y}`) ? GREEN : GREY,
  );
  const region = (index, x, rotate) =>
    `hop\nindex:${index}\nbounds:${x},0,5,4\noffsets:1,4,12,10\nrotate:${rotate}\n`;
  const cell = 'y="0" frameX="-1" frameY="-2" frameWidth="12" frameHeight="10"';
  for (const [name, text] of Object.entries({
    "a.atlas": `a.png\n${region(1, 10, 90)}${region(0, 0, false)}`,
    "a.xml": `<TextureAtlas imagePath="a.png">
      <SubTexture name="hop0000" x="0" width="5" height="4" ${cell}/>
      <SubTexture name="hop0001" x="20" width="4" height="5" rotated="true" ${cell}/></TextureAtlas>`,
  })) {
    await loadFiles(page, { [name]: text, "a.png": picture });
    await call(page, "reset");
    for (const index of [0, 1]) {
      const { tag, frame } = await call(page, "readouts");
      assert.deepEqual([tag, frame, await boxOf(page, GREEN)], ["hop", index, marker], name);
      await call(page, "step", 15);
    }
  }
});

test("a tag past the last frame is a notice, and frames that share a key are all shown", async () => {
  const page = await open("sprite-animation", "");
  const frames = [0, 4, 8].map((x) => `"same": ${JSON.stringify({ frame: rect(x, 0, 4, 4) })}`);
  await loadFiles(page, {
    "a.json": `{"frames": {${frames}}, "meta": {"frameTags": [{"name": "run", "from": 0, "to": 4}]}}`,
    "a.png": pngOf(12, 4, () => GREY),
  });
  assert.equal((await call(page, "readouts")).frames, 3);
  assert.match((await noticesOf(page)).join(), /“run” runs from frame 0 to 4, .* only 3 of those/);
});
