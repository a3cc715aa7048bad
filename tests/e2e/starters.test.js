import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { read } from "../../scripts/shell.js";
import { exportFile } from "./file-support.js";
import { CLAIMS } from "./starter-claims.js";
import { openStarter } from "./starter-support.js";
import { LESSONS, newPage, publishedPath, ready, SITE, urlOf } from "./support.js";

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

test("a starter is fetched only when asked for, by the button or by exportFile", async () => {
  const page = await newPage();
  const requests = [];
  page.on("request", (request) => /starter\//.test(request.url()) && requests.push(request));
  await page.goto(urlOf("index.html#stencil"));
  await ready(page);
  const button = page.getByRole("button", { name: "Download stencil.html" });
  await button.scrollIntoViewIfNeeded();
  assert.equal(requests.length, 0);
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  assert.equal(download.suggestedFilename(), "stencil.html");
  assert.equal(read(await download.path()), starterOf("stencil"));
  assert.equal(String(await exportFile(page, "starter-html")), starterOf("stencil"));
  assert.equal(requests.length, 1);
});

test("the single file gives the same starter, offline", async () => {
  const page = await newPage({ offline: true });
  await page.goto(`${pathToFileURL(`${SITE}/framelab.html`)}#parallax?ui=canvas`);
  assert.equal(String(await exportFile(page, "starter-html")), starterOf("parallax"));
});
