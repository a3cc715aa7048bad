import assert from "node:assert/strict";
import { test } from "node:test";
import { engineOf, Pictures } from "../../scripts/build/pictures.js";

const { schemas, folder } = engineOf(process.env.FRAMELAB_SITE ?? "dist");
const picturesOf = (id) =>
  Pictures.of(
    schemas.find((schema) => schema.id === id),
    folder,
  );
const GUIDES = "diagram: the screen and the drawn range";

test("an omitted colour takes the dark edging under its lines and dots with it", async () => {
  const pictures = await picturesOf("scrolling-map");
  const quads = (...omitted) => {
    const { calls } = pictures.frame({}, 0, omitted).draws.find(({ label }) => label === GUIDES);
    return Number(/drawArrays\(.*, (\d+)\)/.exec(calls.join("\n"))[1]) / 6;
  };
  assert.equal(quads() - quads("blue"), 4 + 4, "the four sides of the screen");
  assert.equal(quads() - quads("teal"), 1 + 1, "the player's dot");
});

test("an omitted diagram takes its labels with it, but no handle and no caption", async () => {
  const map = await picturesOf("scrolling-map");
  assert.deepEqual(map.frame({}).keys, ["first", "last", "screen", "player", "corner"]);
  assert.deepEqual(map.frame({}, 0, [GUIDES]).keys, ["corner"]);
  assert.deepEqual(map.frame({}, 0, ["ground in range"]).keys, map.frame({}).keys);

  const { keys } = (await picturesOf("rigid-bodies")).frame({}, 0, [
    "what the amber box is tested against",
    "its latest hit, and the way out",
  ]);
  assert.deepEqual(keys, ["tested", "pillar"]);
});
