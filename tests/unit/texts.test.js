import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { Guides } from "../../scripts/build/guides.js";
import { engineOf } from "../../scripts/build/pictures.js";
import { shortcomings } from "../../scripts/build/standard.js";
import { isBlank } from "../../scripts/build/techniques.js";
import { readText } from "../../scripts/build/texts.js";

const guides = new Guides(engineOf(process.env.FRAMELAB_SITE ?? "dist"));
const only = process.env.FRAMELAB_ONLY?.split(",").filter(Boolean) ?? [];
const RESERVED = [
  "ui",
  "section",
  "show",
  "formulas",
  "omit",
  "lang",
  "theme",
  "seed",
  "tick",
  "paused",
  "view",
  "draw",
  "shader",
  "src",
  "hide",
  "store",
  "replay",
  "draw_name",
  "exercise",
  "buttons",
  "file",
  "presets",
];

for (const schema of guides.engine.schemas) {
  const { id, params, actions, keys } = schema;
  if (only.length > 0 && !only.includes(id)) continue;

  test(`${id}: has words for all of its controls, a thumbnail and tests`, () => {
    const text = readText("en", id);
    const names = (specs) => specs.map(({ name }) => name).sort();
    for (const field of ["title", "summary", "keywords", "picture", "hint"])
      assert.ok(text[field], `no ${field}`);
    // A uniform goes by its own name.
    const examples = isBlank(schema) ? ["power", "tint", "rings", "ripple"] : [];
    assert.deepEqual([...Object.keys(text.params), ...examples].sort(), names(params));
    assert.deepEqual(
      Object.keys(text.pitfalls).sort(),
      names(params.filter(({ pitfall }) => pitfall)),
    );
    assert.deepEqual(Object.keys(text.actions).sort(), [...actions].sort());
    assert.ok(
      Object.keys(text.keys).every((key) => keys.includes(key)),
      "a button for a key that it does not take",
    );
    for (const { name, kind, choices } of params) {
      assert.ok(!RESERVED.includes(name), `${name} is reserved in links`);
      // GL's own constants stand for themselves.
      const unnamed = choices.filter(
        (choice) => !/^[A-Z_]+$/.test(choice) && !text.choices[name]?.[choice],
      );
      if (kind === "choice") assert.deepEqual(unnamed, []);
    }
    assert.ok(existsSync(`assets/thumbnails/${id}.webp`), "no thumbnail: run npm run frames");
    assert.ok(
      existsSync(`tests/browser/lessons/${id.replaceAll("-", "_")}.rs`),
      "no tests of its own",
    );
  });

  test(`${id}: its text meets the standard`, async () => {
    const { en } = await guides.compile(id, ["en"]);
    assert.deepEqual(shortcomings(en, schema), []);
  });
}
