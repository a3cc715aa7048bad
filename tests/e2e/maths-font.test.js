import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { signsIn } from "../../scripts/build/maths-font.js";
import { filesUnder, read } from "../../scripts/shell.js";
import { newPage, openHost, openLesson, publishedPath, ready, SITE, until } from "./support.js";

const FONT = publishedPath("maths.woff2");

const fontHasCome = (page) =>
  until(() => page.evaluate(() => [...document.fonts].some(({ status }) => status === "loaded")));

/** The height of a matrix's opening bracket, as a share of the matrix's. */
const bracketOf = (page) =>
  page
    .locator(".formulas figure:visible mo + [data-slot=mat]")
    .first()
    .evaluate((slot) => {
      const parts = [slot.previousElementSibling, slot.querySelector(".matrix")];
      const [bracket, matrix] = parts.map((part) => part.getBoundingClientRect().height);
      return bracket / matrix;
    });

async function assertStretches(page) {
  await fontHasCome(page);
  await until(async () => Math.abs((await bracketOf(page)) - 1) < 0.2);
}

test("the font is small, and comes with its licence", () => {
  assert.ok(statSync(`${SITE}/${FONT}`).size < 40_000);
  assert.match(read(`${SITE}/LICENSE-maths-font.txt`), /STIX.*Open Font License/s);
});

test("an embed fetches it only when a formula is shown, and once for the page", async () => {
  const requests = [];
  const embed = '<frame-lab lesson="camera" params="hide=formulas"></frame-lab>';
  const page = await openHost(embed, {}, (page) =>
    page.on("request", (request) => request.url().endsWith(FONT) && requests.push(request)),
  );
  await ready(page);
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  assert.equal(requests.length, 0);
  await page.locator("frame-lab").evaluate((lab) => {
    lab.setAttribute("params", "");
    lab.after(lab.cloneNode());
    return lab.nextSibling.ready;
  });
  await assertStretches(page);
  assert.equal(requests.length, 1);
});

test("the single file has it too", async () => {
  const page = await newPage({ offline: true });
  await page.goto(`${pathToFileURL(`${SITE}/framelab.html`)}#camera?ui=controls`);
  await assertStretches(page);
});

test("it has every sign of every formula, but for Chinese words", async () => {
  const markup = filesUnder(`${SITE}/lessons`).map(read).join();
  const signs = [...signsIn(markup)].filter((sign) => !/[\p{Cf}\p{M}\s\u2e80-\uffef]/u.test(sign));
  assert.ok(["𝑥", "𝜃", "⌊", "ˆ"].every((sign) => signs.includes(sign)));
  const page = await openLesson("fog?ui=controls");
  await fontHasCome(page);
  await page.evaluate((text) => {
    const sample = Object.assign(document.createElement("p"), { id: "sample", textContent: text });
    sample.style.fontFamily = '"framelab maths"';
    document.body.append(sample);
    return sample.offsetWidth;
  }, signs.join(" "));
  // Only the browser's own tools say which fonts a text was really drawn with.
  const tools = await page.context().newCDPSession(page);
  await Promise.all([tools.send("DOM.enable"), tools.send("CSS.enable")]);
  const { root } = await tools.send("DOM.getDocument");
  const sample = await tools.send("DOM.querySelector", { ...root, selector: "#sample" });
  const { fonts } = await tools.send("CSS.getPlatformFontsForNode", sample);
  assert.deepEqual(
    fonts.map(({ isCustomFont }) => isCustomFont),
    [true],
  );
});

test("without it the formulas still show, and the console says why", async () => {
  const warnings = [];
  const page = await openHost('<frame-lab lesson="fog"></frame-lab>', {}, (page) => {
    page.on("console", (message) => warnings.push(message.text()));
    return page.route(`**/${FONT}`, (route) => route.fulfill({ body: "no font" }));
  });
  await until(() => warnings.some((warning) => /^framelab:.*maths\.woff2/s.test(warning)));
  assert.match(await page.locator(".formulas figure:visible").first().textContent(), /350/);
});
