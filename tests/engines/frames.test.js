import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { read, write } from "../../scripts/shell.js";
import { LESSONS } from "../site.js";
import { inEachEngine } from "./support.js";

const TOLERANCE = JSON.parse(read("tests/reference/tolerance.json"));
const [WIDTH, HEIGHT] = [640, 400];
const AROUND = [-WIDTH, 0, WIDTH].flatMap((row) => [row - 1, row, row + 1]);

const distance = (one, at, other, near) =>
  Math.max(...[0, 1, 2].map((part) => Math.abs(one[4 * at + part] - other[4 * near + part])));
/** No edge nearby accounts for the pixel. Beyond the picture the distance is NaN, which is not near. */
const isStray = (one, other, at) => !AROUND.some((by) => distance(one, at, other, at + by) <= 24);

/** The reference of `text` is in a made-up font, so only the village under its banner can match. */
const hasLetters = (id, at) => id === "text" && (at < 260 * WIDTH || at % WIDTH >= 410);

function compare(actual, expected, id) {
  let [stray, far, little] = [0, 0, 0];
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    if (hasLetters(id, at)) continue;
    const by = distance(actual, at, expected, at);
    if (by > 4) little += 1;
    if (by <= 24) continue;
    far += 1;
    if (isStray(actual, expected, at) || isStray(expected, actual, at)) stray += 1;
  }
  return { stray, farOff: far / (WIDTH * HEIGHT), aLittleOff: little / (WIDTH * HEIGHT) };
}

/** Runs in the page. The bytes go as they are, since a browser may add noise to a canvas's. */
async function frameOf(id, width, height) {
  const lab = document.querySelector("frame-lab");
  lab.setAttribute("lesson", id);
  lab.setAttribute("params", "ui=canvas&tick=60&paused=1");
  await lab.ready;
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([(await lab.capture(width, height)).data]));
  await new Promise((resolve) => reader.addEventListener("load", resolve));
  return reader.result.split(",")[1];
}

inEachEngine((page, engine) => {
  test("every lesson draws its reference frame", async () => {
    await page.open("embed.html#vectors?ui=canvas&paused=1");
    const wrong = [];
    for (const { id } of LESSONS) {
      const data = Buffer.from(await page.run(frameOf, id, WIDTH, HEIGHT), "base64");
      const reference = PNG.sync.read(readFileSync(`tests/reference/${id}.png`));
      const found = compare(data, reference.data, id);
      const most = { ...TOLERANCE, ...TOLERANCE.more[id] };
      if (Object.entries(found).every(([name, amount]) => amount <= most[name])) continue;
      wrong.push(`${id}: ${JSON.stringify(found)}`);
      const png = PNG.sync.write({ width: WIDTH, height: HEIGHT, data });
      write(`test-results/engines/${engine}/${id}.actual.png`, png);
    }
    assert.deepEqual(wrong, []);
  });
});
