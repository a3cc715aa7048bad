import assert from "node:assert/strict";
import { test } from "node:test";
import { hash } from "../../assets/pixel-art/canvas.js";
import { importTypeScript } from "./support.js";

const { formatQuery, nearest, parseQuery, splitLink } = await importTypeScript("www/links/link.ts");
const { pack, unpack } = await importTypeScript("www/links/packing.ts");

const AWKWARD = [..."ab1 +&=?#%,:/\\\"'<>\n\té雾😀"];
const randomText = (seed, length) =>
  Array.from(
    { length },
    (_, index) => AWKWARD[Math.floor(hash(index, length, seed) * AWKWARD.length)],
  ).join("");

test("any text comes back from a link, also after a browser has normalised the address", () => {
  for (let seed = 0; seed < 300; seed++) {
    const pairs = [
      ["words", randomText(seed, seed % 20)],
      ["start", "1,2"],
    ];
    const { lesson, query } = splitLink(
      new URL(`http://localhost/#Text?${formatQuery(pairs)}`).hash,
    );
    assert.deepEqual([lesson, parseQuery(query).params], ["text", pairs]);
  }
});

test("no string makes the link reader throw, or yields an option out of range", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { options, problems } = parseQuery(
      splitLink(`${randomText(seed, 4)}?&tick=${randomText(seed, 3)}`).query,
    );
    assert.ok(
      options.tick === undefined ? problems.length > 0 : options.tick >= 0 && options.tick <= 36000,
    );
  }
});

test("the nearest id comes first", () => {
  const ids = ["fog", "terrain", "stencil", "sprite-batch", "sky"];
  assert.deepEqual(
    ["frog", "terain", "batch"].map((typed) => nearest(typed, ids)[0]),
    ["fog", "terrain", "sprite-batch"],
  );
});

test("packed shaders come back whole, and damaged ones not at all", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const edits = { "shaders/a.frag": randomText(seed, 50 + seed) };
    const packed = await pack(edits);
    assert.match(packed, /^[\w-]+$/);
    assert.deepEqual(await unpack(packed), edits);
    assert.equal(await unpack(packed.slice(0, 8 + seed)), undefined);
  }
  assert.equal(await unpack(await pack({ bomb: " ".repeat(300_000) })), undefined);
});
