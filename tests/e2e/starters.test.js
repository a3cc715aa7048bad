import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../scripts/shell.js";
import { CLAIMS } from "./starter-claims.js";
import { openStarter } from "./starter-support.js";
import { LESSONS, publishedPath, SITE } from "./support.js";

const [MOST_LINES, WIDEST_LINE] = [210, 100];

const starterOf = (id) => JSON.parse(read(`${SITE}/${publishedPath(`source/starter/${id}.json`)}`));

for (const { id } of LESSONS) {
  test(`${id}: its starter is short, runs from disk, and shows the technique`, async () => {
    const html = starterOf(id);
    assert.ok(html.trimEnd().split("\n").length <= MOST_LINES);
    for (const [script] of html.matchAll(/<script.*?<\/script>/gs))
      for (const line of script.split("\n")) assert.ok(line.length <= WIDEST_LINE, line);

    assert.ok(CLAIMS[id], "starter-claims.js does not say what it shows");
    const { check, spoil } = CLAIMS[id];
    const run = await openStarter(html);
    await check(run);
    assert.deepEqual(run.complaints, []);

    assert.ok(html.includes(spoil[0]), `there is no "${spoil[0]}" to spoil`);
    const spoiled = await openStarter(html.replace(...spoil));
    await assert.rejects(check(spoiled), assert.AssertionError, "it passes without the technique");
  });
}
