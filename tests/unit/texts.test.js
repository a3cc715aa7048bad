import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { readText } from "../../scripts/build/texts.js";
import { read } from "../../scripts/shell.js";

const catalog = JSON.parse(read(`${process.env.FRAMELAB_SITE ?? "dist"}/catalog.json`));
const only = process.env.FRAMELAB_ONLY?.split(",").filter(Boolean) ?? [];
const RESERVED = [
  "ui",
  "show",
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
  "buttons",
  "file",
  "presets",
];

for (const { id, params, actions, keys } of catalog.filter(
  ({ id }) => only.length === 0 || only.includes(id),
)) {
  test(`${id}: has words for all of its controls, and a text of the right shape`, () => {
    const text = readText("en", id);
    const names = (specs) => specs.map(({ name }) => name).sort();
    for (const field of ["title", "summary", "keywords", "picture", "hint"])
      assert.ok(text[field], `no ${field}`);
    assert.deepEqual(Object.keys(text.params).sort(), names(params));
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

    const prose = text.bodyHtml.replace(/<math.*?<\/math>|<[^>]+>/gs, "");
    const words = prose.split(/\s+/).filter((word) => /\w/.test(word)).length;
    assert.ok(words >= 200 && words <= 500, `${words} words`);
    const tries = text.bodyHtml.split(`href="#${id}?`).length - 1;
    assert.ok(tries === 2 || tries === 3, `${tries} links to try`);
    assert.ok(existsSync(`assets/thumbnails/${id}.webp`), "no thumbnail: run npm run frames");
    assert.ok(
      existsSync(`tests/browser/lessons/${id.replaceAll("-", "_")}.rs`),
      "no tests of its own",
    );
    if (only.length > 0) return;
    for (const [, other] of text.bodyHtml.matchAll(/href="#([\w-]+)/g)) {
      assert.ok(
        catalog.some((lesson) => lesson.id === other),
        `a link to ${other}, which is no lesson`,
      );
    }
  });
}
