import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { pathToFileURL } from "node:url";
import { launchQuickChromium, serve } from "../../scripts/browser.js";
import { read } from "../../scripts/shell.js";
import { LESSONS, PATIENCE, SITE } from "../site.js";

export { LESSONS, SITE };
export const { publishedPath } = await import(pathToFileURL(`${SITE}/checking.js`));

export const guidePath = (id, language = "en") =>
  publishedPath(`lessons/${language}/guides/${id}.json`);
export const guideOf = (id, language) => JSON.parse(read(`${SITE}/${guidePath(id, language)}`));

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** For a test that looks at no pixels. The layout is the same, and there is far less to draw. */
export const FEW_PIXELS = { deviceScaleFactor: 0.25 };

let server;
let browser;
let shared;
const uncaught = [];

before(async () => {
  [server, browser] = await Promise.all([serve(SITE), launchQuickChromium()]);
});
afterEach(async () => {
  const used = browser.contexts().filter((context) => context !== shared?.context());
  await Promise.all(used.map((context) => context.close()));
  assert.deepEqual(uncaught.splice(0), []);
});
after(async () => {
  await browser.close();
  server.close();
});

export const urlOf = (path) => server.url + path;

/** A blank page. Reduced motion starts lessons paused, which spares the software renderer. */
export async function newPage(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1000, height: 720 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  page.on("pageerror", (error) => uncaught.push(String(error)));
  return page;
}

/** The front page at a link such as `fog?start=300`, once the lesson has drawn. */
export async function openLesson(link, options) {
  const page = await newPage(options);
  await page.goto(urlOf(`index.html#${link}`));
  await ready(page);
  return page;
}

/**
 * One page for all the tests of a file that go through every lesson, as a reader does. A new page
 * would compile all its scripts again. `open` is called for the first.
 */
export async function sharedPage(open) {
  shared ??= await open();
  return shared;
}

/** A course page of this HTML, with the script included. */
export async function openHost(html, options, prepare) {
  const page = await newPage(options);
  await prepare?.(page);
  const body = `<!doctype html><meta charset="utf-8"><script src="framelab.js" defer></script>${html}`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(urlOf("host.html"));
  return page;
}

export const ready = (page) =>
  page
    .locator("frame-lab")
    .first()
    .evaluate((lab) => lab.ready);

/** Calls a method of the page's first element. */
export const call = (page, method, ...args) =>
  page
    .locator("frame-lab")
    .first()
    .evaluate((lab, [method, args]) => lab[method](...args), [method, args]);

/** A digest of the current frame, to compare with another. */
export const digest = (page, index = 0) =>
  page
    .locator("frame-lab")
    .nth(index)
    .evaluate(async (lab) => {
      const { data } = await lab.capture(160, 100);
      return data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0);
    });

/** Waits until `check` gives something true, and returns that. */
export async function until(check) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; ) {
    const result = await check();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.fail(`never came true: ${check}`);
}

export async function dragBy(page, locator, dx, dy) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 2 });
  await page.mouse.up();
}
