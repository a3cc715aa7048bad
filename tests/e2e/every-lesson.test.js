import assert from "node:assert/strict";
import { test } from "node:test";
import { filesOf, isBlank } from "../../scripts/build/techniques.js";
import { LANGUAGES, readWords } from "../../scripts/build/texts.js";
import { read } from "../../scripts/shell.js";
import { go } from "./editing.js";
import {
  call,
  FEW_PIXELS,
  guideOf,
  LESSONS,
  openLesson,
  publishedPath,
  SITE,
  sharedPage,
} from "./support.js";

/** Runs in the page: opens each link, and lists what is wrong with what it shows. */
async function findProblems(lab, { links, known, lang, drawLabels, blank }) {
  const problems = [];
  const all = (selector) =>
    [...lab.shadowRoot.querySelectorAll(selector)].filter((node) => !node.closest("[hidden]"));
  for (const link of links) {
    const [lesson, query = ""] = link.slice(1).split("?");
    lab.setAttribute("lesson", lesson);
    lab.setAttribute("params", `${query}&lang=${lang}`);
    await lab.ready;
    const note = (what) => (node) =>
      problems.push(
        `${link}: ${what} ${node.dataset.name ?? node.dataset.key ?? node.textContent}`,
      );
    all(".notice, .cover").forEach(note("shows"));
    all("[data-slot]")
      .filter(
        (slot) =>
          slot.textContent === "?" ||
          (!slot.querySelector("input, span span") && !slot.textContent),
      )
      .forEach(note("no value for"));
    all(".labels span, .message, .formulas figcaption, dd")
      .filter((node) => /\{[\w.:]+\}|NaN|undefined/.test(node.textContent))
      .forEach(note("unfilled"));
    all(".labels span")
      .filter((node) => !known.includes(node.dataset.key))
      .forEach(note("no words for the label"));
    all(".handle")
      .filter((node) => !known.includes(node.dataset.key))
      .forEach(note("no name for the handle"));
    // Constants such as SRCCOPY stand for themselves.
    for (const { label } of drawLabels ? await lab.draws() : [])
      if (!drawLabels.includes(label) && !/^[A-Z_]+$/.test(label))
        problems.push(`${link}: no translation of the draw "${label}"`);
    // A section may do without.
    if (!blank && !query.includes("section=") && all(".formulas figure").length === 0)
      problems.push(`${link}: no formula`);
    if (document.documentElement.scrollWidth > innerWidth) problems.push(`${link}: too wide`);
  }
  return problems;
}

async function checkWords(page, id, lang) {
  const { text, schema } = JSON.parse(
    read(`${SITE}/${publishedPath(`lessons/${lang}/${id}.json`)}`),
  );
  const { sections } = guideOf(id, lang);
  const tries = sections
    .flatMap(({ html }) => [...html.matchAll(/href="(#[^"]+)"/g)])
    .map(([, link]) => link.replaceAll("&#38;", "&"));
  const links = [
    `#${id}`,
    ...sections.map((section) => `#${id}?section=${section.id}`),
    ...tries.filter((link) => link.startsWith(`#${id}?`)),
    ...Object.values(text.presets).map((query) => `#${id}?${query}`),
    ...schema.params.filter((spec) => spec.pitfall).map((spec) => `#${id}?${spec.name}=1`),
  ];
  const known = ["number", ...Object.keys(text.labels), ...Object.keys(text.handles)];
  const shared = Object.keys(readWords(lang, "inspector")).map((key) => key.replace("label.", ""));
  const drawLabels = lang !== "en" && [...Object.keys(text.draws), ...shared];
  await go(page, `${id}?lang=${lang}`);
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= 360),
    "the page scrolls sideways on a phone",
  );
  assert.deepEqual(
    await call(page, "sections"),
    sections.map(({ id, title }) => ({ id, title })),
  );
  assert.deepEqual(
    await page
      .locator("frame-lab")
      .evaluate(findProblems, { links, known, lang, drawLabels, blank: isBlank(schema) }),
    [],
  );
}

for (const schema of LESSONS) {
  const { id } = schema;
  test(`${id}: in each language its sections, links, presets and pitfalls have every word and number; Source opens on its technique`, async () => {
    const phone = { ...FEW_PIXELS, viewport: { width: 360, height: 640 } };
    const page = await sharedPage(() => openLesson("fog?paused=1", phone));
    await go(page, id);
    const technique = filesOf(schema, "technique").map((path) => ({ path, source: read(path) }));
    assert.deepEqual(await call(page, "technique"), technique);
    for (const lang of LANGUAGES) await checkWords(page, id, lang);
    await page.locator(".inspect").click();
    await page.locator("#tab-source").click();
    const shown = await page.locator(".source-tab .code").textContent();
    assert.ok(
      technique.some(({ source }) => source === shown),
      shown,
    );
    await page.locator(".inspect").click();
  });
}
