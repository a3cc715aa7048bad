import assert from "node:assert/strict";
import { test } from "node:test";
import { walk } from "../../scripts/build/exercises/walk.js";
import { Guides } from "../../scripts/build/guides.js";
import { Mistakes } from "../../scripts/build/mistakes.js";
import { engineOf } from "../../scripts/build/pictures.js";
import { ANSWERS } from "./answers.js";

const guides = new Guides(engineOf(process.env.FRAMELAB_SITE ?? "dist"));
const tools = await guides.tools();
const only = process.env.FRAMELAB_ONLY?.split(",").filter(Boolean) ?? [];
const isWanted = (id) => only.length === 0 || only.includes(id);

async function exercisesOf(id) {
  const { en } = await guides.compile(id, ["en"]);
  assert.deepEqual(
    guides.mistakes.all.filter((mistake) => mistake.includes(`/${id}.md:`)),
    [],
  );
  return en.exercises;
}

for (const { id } of guides.engine.schemas.filter(({ id }) => isWanted(id)))
  test(`${id}: its exercises pass right answers, and fail starters, pitfalls and mutants`, async () => {
    const [exercises, mistakes] = [await exercisesOf(id), new Mistakes()];
    assert.ok(exercises.length > 0);
    for (const written of exercises) walk(written, tools, mistakes);
    assert.deepEqual(mistakes.all, []);
  });

for (const [name, { signature, right, wrong }] of Object.entries(ANSWERS)) {
  const [lesson, id] = name.split("/");
  if (!isWanted(lesson)) continue;
  test(`${name} keeps its signature, and tells right answers from nearly right ones`, async () => {
    const { exercise } = (await exercisesOf(lesson)).find(({ exercise }) => exercise.id === id);
    assert.equal(exercise.signature, signature);
    const check = (body, seed) =>
      tools.checker.check(
        exercise,
        `${signature} { ${body.endsWith(";") ? body : `return ${body};`} }`,
        seed,
      );
    for (const body of wrong) assert.ok(check(body).failure, body);
    for (let seed = 0; seed < 10; seed++)
      for (const body of right) assert.equal(check(body, seed).message, undefined, body);
  });
}
