import assert from "node:assert/strict";
import { test } from "node:test";
import { hash } from "../../assets/pixel-art/canvas.js";
import { importTypeScript } from "./support.js";

const { typedNumber } = await importTypeScript("www/links/typed-number.ts");
const { firstStray, withoutStrays } = await importTypeScript("www/work/stray-characters.ts");
const { plain, score } = await importTypeScript("www/site/ranking.ts");
const { blendSum } = await importTypeScript("www/inspector/blend.ts");

test("a number comes back as any locale writes it", () => {
  for (const locale of ["en", "de", "fr", "de-CH", "sv", "zh-u-nu-fullwide"])
    for (let seed = 0; seed < 200; seed++) {
      const whole = Math.round((hash(seed, 1, 2) - 0.3) * 10 ** (seed % 8));
      const fraction = whole + (whole < 0 ? -0.25 : 0.25);
      for (const [value, kind] of [
        [whole, "int"],
        [fraction, "float"],
      ]) {
        const typed = value.toLocaleString(locale);
        assert.equal(Number(typedNumber(typed, { kind }, locale)), value, typed);
      }
    }
});

test("a comma before three digits goes by the locale and the range, and nonsense stays as typed", () => {
  const read = (max, locale) => typedNumber("1,500", { min: 0, max }, locale);
  assert.deepEqual([read(2000, "en"), read(2, "en"), read(2000, "de")], ["1500", "1.500", "1.500"]);
  assert.deepEqual(
    ["2,5,1", "two"].map((text) => typedNumber(text)),
    ["2,5,1", "two"],
  );
});

test("stray characters are found outside comments only, and mended where that is plain", () => {
  const source = "// naïve — fine\n/* 雾\n */\u200bfloat а = 1.0 − 2.0；\u3000雾";
  assert.deepEqual(firstStray(source), { line: 3, character: "\u200b", code: "U+200B", meant: "" });
  assert.equal(withoutStrays(source), "// naïve — fine\n/* 雾\n */float a = 1.0 - 2.0; 雾");
  assert.equal(firstStray("float a; // 雾"), undefined);
});

test("both spellings are one word, and a title outweighs any amount of text", () => {
  for (const pair of [
    "colour color",
    "greys grays",
    "centre center",
    "normalised normalized",
    "rasteriser rasterizer",
  ])
    assert.equal(...pair.split(" ").map(plain));
  const [title, text] = [
    ["stencil", "", ""],
    ["mirror", "stencil", "stencil ".repeat(90)],
  ];
  assert.ok(score("stencil", title) > score("stencil", text));
  assert.ok(score("text", ["text", ""]) > score("text", ["textures", "text"]));
  assert.equal(score("stencil fog", title), 0);
});

test("the blend sum is worked out before it is clamped", () => {
  const total = (factors, equation) =>
    blendSum({ factors, equation, constant: [0, 0, 0, 0] }, [200, 100, 0, 51], [100, 100, 255, 255])
      .total;
  assert.deepEqual(total(["ONE", "ONE_MINUS_SRC_ALPHA"], "FUNC_ADD"), [280, 180, 204]);
  assert.deepEqual(total(["ONE", "ONE"], "FUNC_REVERSE_SUBTRACT"), [-100, 0, 255]);
  assert.deepEqual(total(["ZERO", "ZERO"], "FUNC_ADD"), [0, 0, 0]);
  assert.deepEqual(total(["DST_COLOR", "ZERO"], "FUNC_ADD"), [78, 39, 0]);
  assert.deepEqual(total(["ZERO", "ZERO"], "MAX"), [200, 100, 255]);
});
