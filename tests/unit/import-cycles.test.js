import assert from "node:assert/strict";
import { test } from "node:test";
import { findCycles, rustImports, scriptImports } from "../../scripts/import-cycles.js";

test("two folders that lean on each other are a cycle, even by a type and through other files", () => {
  const forward = scriptImports("www/view/a.ts", 'import { b } from "../work/b.ts";');
  const back = scriptImports("www/work/c.ts", 'import type { D } from "../view/d.ts";');
  assert.deepEqual(findCycles(forward), []);
  assert.deepEqual(findCycles([...forward, ...back]), ["www: view → work → view"]);
});

test("Rust's siblings make a cycle however they are named, and a parent does not", () => {
  const reader = rustImports("src/tiled/read.rs", "use super::{Parent, objects};");
  const objects = rustImports("src/tiled/objects/mod.rs", "fn f(_: crate::tiled::read::Reader) {}");
  const parent = rustImports("src/tiled/mod.rs", "use crate::tiled::read::Reader;");
  assert.deepEqual(findCycles([...reader, ...parent]), []);
  assert.deepEqual(findCycles([...reader, ...objects]), ["src/tiled: read → objects → read"]);
});
