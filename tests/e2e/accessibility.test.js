import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { go } from "./editing.js";
import {
  call,
  FEW_PIXELS,
  LESSONS,
  newPage,
  openLesson,
  ready,
  sharedPage,
  until,
  urlOf,
} from "./support.js";

/** Every rule in the light theme, best practices too. Only colours differ in the dark one. */
async function violations(page) {
  if (!(await page.evaluate("Boolean(window.axe)"))) await page.evaluate(axe.source);
  const found = [];
  const themes = { dark: { runOnly: ["color-contrast", "link-in-text-block"] }, light: {} };
  for (const [colorScheme, options] of Object.entries(themes)) {
    await page.emulateMedia({ colorScheme });
    const result = await page.evaluate(
      (options) => axe.run({ ...options, resultTypes: ["violations"] }),
      options,
    );
    for (const { id, nodes } of result.violations)
      found.push(
        ...nodes.map(
          (node) => `${colorScheme} ${id} ${node.target.flat().at(-1)}: ${node.failureSummary}`,
        ),
      );
  }
  return found;
}

/** Runs in the page: what reaches past the window's right edge, and cannot be scrolled into view. */
function overhang() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const inside =
    document
      .querySelector("frame-lab")
      ?.shadowRoot.querySelectorAll(
        ":is(.tools, .controls, .inspector, dialog) :is(button, input, select, textarea)",
      ) ?? [];
  const cut = [...inside].filter((part) => part.getBoundingClientRect().right > clientWidth);
  return [
    ...(scrollWidth > clientWidth ? ["the page"] : []),
    ...cut.map((part) => part.outerHTML.slice(0, 90)),
  ];
}

/** Runs in the page: gives each control a number, and returns those that a reader can see. */
function numberControls() {
  const all = [
    ...document
      .querySelector("frame-lab")
      .shadowRoot.querySelectorAll("button, input, select, textarea, a, [tabindex='0']"),
  ];
  const reachable = (part) =>
    part.checkVisibility() &&
    !part.matches(":disabled, [role=tab][aria-selected=false], [type=radio]:not(:checked)");
  window.unvisited = new Set(all.filter(reachable));
  document
    .querySelector("frame-lab")
    .shadowRoot.addEventListener("focusin", ({ target }) => unvisited.delete(target));
  document.querySelector("#title").focus();
  return unvisited.size;
}

/** Tab must reach every control of the lesson, and then leave it. */
async function tabThrough(page) {
  const count = await page.evaluate(numberControls);
  const hasLeft = () => page.evaluate("Boolean(document.activeElement.closest('.turn'))");
  for (let presses = 0; presses < count; presses++) await page.keyboard.press("Tab");
  for (let spare = 40; !(await hasLeft()); spare--) {
    assert.ok(spare > 0, "the keyboard is trapped");
    await page.keyboard.press("Tab");
  }
  assert.deepEqual(
    await page.evaluate("[...unvisited].map((part) => part.outerHTML.slice(0, 90))"),
    [],
  );
}

/** The inspector follows a change of size a few frames later. */
function untilSettled(page) {
  return until(() =>
    page.locator(".inspector").evaluate(async (inspector) => {
      const before = inspector.innerHTML;
      for (let frames = 0; frames < 20; frames++) await new Promise(requestAnimationFrame);
      return before === inspector.innerHTML;
    }),
  );
}

async function openInspector(page) {
  await page.locator(".inspect").press("Enter");
  await page.locator(".history li").first().waitFor();
}

for (const { id } of LESSONS) {
  test(`${id}: no violation, a described picture, all by keyboard, and it fits 320 px`, async () => {
    const page = await sharedPage(() => openLesson("fog", FEW_PIXELS));
    await page.setViewportSize({ width: 1000, height: 720 });
    // A playing picture would take most of the processor from the checks.
    await go(page, `${id}?paused=1`);
    assert.equal(await page.locator(".inspector").count(), 0);
    assert.deepEqual(await violations(page), []);
    assert.ok((await page.getByRole("application").getAttribute("aria-label")).length > 80);
    await tabThrough(page);
    await openInspector(page);
    assert.deepEqual(await violations(page), []);
    // 1280 px at 400 % and at 200 % zoom.
    for (const width of [320, 640]) {
      await page.setViewportSize({ width, height: width * 0.8 });
      assert.deepEqual(await page.evaluate(overhang), [], `${width} px`);
    }
    await page.locator(".inspect").press("Enter");
  });
}

for (const lang of ["en", "zh"]) {
  test(`${lang}: the front page, each tab of the inspector, notices and the share dialog`, async () => {
    const page = await newPage();
    const check = async () => {
      assert.deepEqual(await violations(page), []);
      await page.setViewportSize({ width: 320, height: 600 });
      assert.deepEqual(await page.evaluate(overhang), []);
      assert.deepEqual(await violations(page), []);
      await page.setViewportSize({ width: 1000, height: 720 });
    };
    await page.goto(urlOf(`index.html#/?lang=${lang}`));
    await page.locator(`html[lang^=${lang}]`).waitFor();
    await check();
    await page.goto(urlOf(`index.html#stencil?lang=${lang}&nonsense=1&view=stencil&draw=2`));
    await page.locator(".notice").waitFor();
    await openInspector(page);
    for (const content of [
      ".history li",
      ".facts >> visible=true",
      ".source-tab .line",
      ".cm-line",
    ]) {
      await page.locator(`.inspector ${content}`).first().waitFor();
      await untilSettled(page);
      await tabThrough(page);
      await check();
      await page.locator("[role=tab][aria-selected=true]").press("ArrowRight");
    }
    await page.locator(".toolbar .icon").nth(-2).press("Enter");
    await page.locator("dialog frame-lab").evaluate((preview) => preview.ready);
    await check();
  });
}

test("an embed has no violation, and is named for its lesson", async () => {
  const page = await newPage({ viewport: { width: 700, height: 420 } });
  await page.goto(urlOf("embed.html#fog?lang=zh"));
  await ready(page);
  await call(page, "readouts");
  await until(async () => (await page.title()).startsWith("雾"));
  assert.deepEqual(await violations(page), []);
});

test("the focus survives a dismissed notice, and a bare picture can be paused", async () => {
  const page = await openLesson("springs?ui=canvas&paused=0&nonsense=1", {
    viewport: { width: 360, height: 640 },
  });
  await page.getByRole("button", { name: "Dismiss" }).press("Enter");
  await page.locator(".screen:focus").waitFor();
  await page.getByRole("button", { name: "Pause" }).press("Enter");
  assert.match(await call(page, "link"), /paused=1/);
});
