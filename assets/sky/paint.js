// Paints one evening over a mountain lake twice: on the six faces of a box, and as a panorama of
// the upper half for a dome. Both ask `sky` what lies in each direction, so they agree everywhere.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { launchChromium } from "../../scripts/browser.js";
import { direction, mix, rgb, sky } from "./lake.js";

/** @typedef {import("./lake.js").Triple} Triple */

/**
 * @param {string} name @param {number} width @param {number} height
 * @param {(u: number, v: number) => Triple} towards the direction of each point of the picture
 */
async function paint(name, width, height, towards) {
  const png = new PNG({ width, height });
  for (let index = 0; index < width * height; index++) {
    let color = rgb(0);
    for (let sample = 0; sample < 4; sample++) {
      const u = ((index % width) + (sample + 0.5) / 4) / width;
      const v = (Math.floor(index / width) + (((sample * 3 + 1) % 4) + 0.5) / 4) / height;
      const [x, y, z] = towards(u, v);
      const length = Math.hypot(x, y, z);
      color = mix(color, sky([x / length, y / length, z / length]), 1 / (sample + 1));
    }
    png.data.set([...color.map(Math.round), 255], 4 * index);
  }
  const webp = await page.evaluate(toWebp, PNG.sync.write(png).toString("base64"));
  writeFileSync(new URL(`${name}.webp`, import.meta.url), webp, "base64");
}

/**
 * Runs in the page. At this quality a WebP is a fifth of the PNG, and the faces still meet unseen.
 * @param {string} png in base64
 */
async function toWebp(png) {
  const bitmap = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${png}`)).blob(),
  );
  const { width, height } = bitmap;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(bitmap, 0, 0);
  return canvas.toDataURL("image/webp", 0.95).split(",")[1] ?? "";
}

/** Each face as it is seen from inside, with `right` and `up` from −1 to 1. @type {Record<string, (right: number, up: number) => Triple>} */
const FACES = {
  px: (right, up) => [1, up, right],
  nx: (right, up) => [-1, up, -right],
  py: (right, up) => [right, 1, up],
  ny: (right, up) => [right, -1, -up],
  pz: (right, up) => [-right, up, 1],
  nz: (right, up) => [right, up, -1],
};

const browser = await launchChromium();
const page = await browser.newPage();
for (const [name, face] of Object.entries(FACES))
  await paint(name, 512, 512, (u, v) => face(2 * u - 1, 1 - 2 * v));
await paint("dome", 2048, 512, (u, v) => direction(2 * Math.PI * u, ((1 - v) * Math.PI) / 2));
await browser.close();
