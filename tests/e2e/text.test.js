// The real text service. Fonts differ between machines, so nothing here depends on a letter's shape.

import assert from "node:assert/strict";
import { test } from "node:test";
import { call, digest, openLesson, publishedPath, until, urlOf } from "./support.js";

/** Runs in the page: what the service draws for a text, in white at size 40. */
async function describe({ url, text, first }) {
  const { default: start } = await import(url);
  const reply = start()(`40 ${first} 56 ${0xffffff}\n${text}`);
  if (!reply.image) return undefined;
  const { width, height, data } = reply.image;
  const rows = [new Set(), new Set()];
  const found = { width, height, lines: Number(reply.text.split(" ")[0]), ink: 0, coloured: 0 };
  for (let index = 0; index < width * height; index++) {
    const [red, , blue, alpha] = data.subarray(4 * index, 4 * index + 4);
    if (alpha < 200) continue;
    found.ink += 1;
    found.coloured += Number(Math.abs(red - blue) > 40);
    const across = (index % width) / width;
    if (Math.abs(across - 0.5) > 0.15) rows[Math.round(across)].add(Math.floor(index / width));
  }
  return { ...found, rowsOnTheLeft: rows[0].size, rowsOnTheRight: rows[1].size };
}

async function openService() {
  const page = await openLesson("text");
  const draw = (text, first = 42) =>
    page.evaluate(describe, { url: urlOf(publishedPath("services/text.js")), text, first });
  /** Without a font for them, two characters come out as the same box. */
  const hasFont = (a, b) =>
    page.evaluate(
      (pair) => {
        const [first, second] = pair.map((letter) => {
          const context = document.createElement("canvas").getContext("2d");
          context.fillText(letter, 10, 20);
          return context.canvas.toDataURL();
        });
        return first !== second;
      },
      [a, b],
    );
  return { draw, hasFont };
}

/** A test that needs a font for the script of these two letters. */
function testScript(name, letters, check) {
  test(`text: ${name}`, async () => {
    const { draw, hasFont } = await openService();
    assert.ok(await hasFont(...letters), `this machine has no font for ${letters}`);
    await check(draw);
  });
}

testScript("draws Chinese, and wraps it though it has no spaces", "一龍", async (draw) => {
  assert.ok((await draw("龍")).ink > 2 * (await draw("一")).ink);
  assert.ok((await draw("你好世界".repeat(10))).lines > 1);
});

testScript("joins Arabic letters, and runs them from the right", "بم", async (draw) => {
  const [joined, apart] = [await draw("ببببب"), await draw([..."ببببب"].join("\u200c"))];
  assert.ok(joined.width < 0.8 * apart.width);
  // The low line that ends a paragraph goes on the left in Arabic, and on the right in English.
  const [arabic, english] = [await draw("مرحبا_____"), await draw("Hello_____")];
  assert.ok(2 * arabic.rowsOnTheLeft < arabic.rowsOnTheRight);
  assert.ok(2 * english.rowsOnTheRight < english.rowsOnTheLeft);
});

testScript("keeps emoji in their own colours", "🌍🍊", async (draw) => {
  assert.ok((await draw("🍊")).coloured > 200);
  assert.equal((await draw("Orange")).coloured, 0);
});

test("text: blank text has no bitmap, and no text makes one of over 4096 texels a side", async () => {
  const { draw } = await openService();
  for (const blank of ["", " \n\t\r\n"]) assert.equal(await draw(blank), undefined);
  for (const long of [
    "W".repeat(2000),
    "word ".repeat(400),
    "W\n".repeat(1000),
    "﷽".repeat(2000),
  ]) {
    const { width, height, lines } = await draw(long);
    assert.ok(lines > 1 && Math.max(width, height) <= 4096, `${width} × ${height}`);
  }
  assert.equal((await draw("HHH", 0)).ink, 0);
});

test("text: what the reader types appears in the scene", async () => {
  const page = await openLesson("text");
  const [field, before] = [page.locator("frame-lab textarea"), await digest(page)];
  await field.fill("One line <b>only</b>");
  await until(async () => (await call(page, "readouts")).line_count === 1);
  assert.notEqual(await digest(page), before);
  await field.fill("");
  await page.getByText("There is nothing to draw").waitFor();
});
