// Runs a starter from disk on a clock that the test winds, and measures its picture.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { newPage, until } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "framelab-starters-"));
after(() => rmSync(folder, { recursive: true }));

/** In the page: frames come only when asked for, five to a second. */
function takeOverTheClock() {
  let now = -200;
  window.waiting = [];
  window.requestAnimationFrame = (callback) => window.waiting.push(callback);
  window.runUntil = (milliseconds) => {
    while (now < milliseconds) {
      now += 200;
      for (const callback of window.waiting.splice(0)) callback(now);
    }
    const gl = document.querySelector("canvas").getContext("webgl2");
    const { width, height } = gl.canvas;
    const bytes = new Uint8Array(4 * width * height);
    const error = gl.getError();
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    const text = document.querySelector("output")?.textContent;
    return { width, height, bytes, error, text };
  };
}

export async function openStarter(html) {
  const path = join(folder, "starter.html");
  writeFileSync(path, html);
  const page = await newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !request.url().startsWith("data:"))
      complaints.push(`it asked for ${request.url()}`);
  });
  page.on("console", (message) => {
    // That warning is about the test's own reading of the picture.
    if (!message.text().includes("ReadPixels")) complaints.push(message.text());
  });
  await page.addInitScript(takeOverTheClock);
  await page.goto(pathToFileURL(path).href);
  await until(async () => complaints.length > 0 || page.evaluate("waiting.length > 0"));
  assert.deepEqual(complaints, []);
  return {
    complaints,
    keyboard: page.keyboard,
    async at(seconds) {
      const frame = await page.evaluate((time) => window.runUntil(time), 1000 * seconds);
      if (frame.error !== 0) complaints.push(`GL error ${frame.error}`);
      return new Picture(frame);
    },
    async point(x, y) {
      const box = await page.locator("canvas").boundingBox();
      await page.mouse.move(box.x + (box.width * x) / 100, box.y + (box.height * y) / 100);
    },
  };
}

const WHOLE = [0, 0, 100, 100];

/** Places are percentages from the top left, and an area is its left, top, right and bottom. */
class Picture {
  constructor({ width, height, bytes, text }) {
    Object.assign(this, { width, height, bytes, text });
  }

  pixel(column, row) {
    const start = 4 * ((this.height - 1 - row) * this.width + column);
    return [...this.bytes.subarray(start, start + 3)];
  }

  color(x, y) {
    return this.pixel(Math.floor((x * this.width) / 100), Math.floor((y * this.height) / 100));
  }

  *#pixels([left, top, right, bottom]) {
    const [across, down] = [this.width / 100, this.height / 100];
    for (let row = Math.floor(top * down); row < bottom * down; row++)
      for (let column = Math.floor(left * across); column < right * across; column++)
        yield { color: this.pixel(column, row), x: column / across, y: row / down };
  }

  colors(area) {
    return Array.from(this.#pixels(area), ({ color }) => color);
  }

  /** How much of the area passes the test, from 0 to 1. */
  share(test, area = WHOLE) {
    const colors = this.colors(area);
    return colors.filter(test).length / colors.length;
  }

  /** The box round all that passes the test. */
  box(test, area = WHOLE) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { color, x, y } of this.#pixels(area)) {
      if (!test(color)) continue;
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x), Math.max(bottom, y)];
    }
    assert.ok(left <= right, "nothing has that colour");
    return { left, top, right, bottom, width: right - left, height: bottom - top };
  }
}

export const near =
  (wanted, tolerance = 6) =>
  (color) =>
    color.every((level, channel) => Math.abs(level - wanted[channel]) <= tolerance);

/** The same colour under more or less light. */
export const shadeOf = (wanted) => (color) => {
  const light = Math.max(...color) / Math.max(...wanted);
  return light > 0.33 && color.every((level, i) => Math.abs(level - light * wanted[i]) <= 5);
};

export const not = (test) => (color) => !test(color);
