import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import {
  call,
  digest,
  LESSONS,
  newPage,
  openHost,
  openLesson,
  PHONE,
  ready,
  SITE,
  until,
  urlOf,
} from "./support.js";

const FULL_HD = { viewport: { width: 1920, height: 1080 } };
const XGA = { viewport: { width: 1024, height: 768 } };

const optionsOf = (link) => Object.fromEntries(new URLSearchParams(link.split("?")[1]));
const linked = async (page) => optionsOf(await call(page, "link"));
const titleOf = (page) => page.locator("#slide h2").first().textContent();
const textOf = (page) => page.locator("#slide .prose").innerText();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const isFull = (page) => page.evaluate(() => document.fullscreenElement !== null);
const untilAt = (page, section) => until(() => optionsOf(page.url()).section === section);

async function untilSlides(page) {
  await page.locator("#slide").waitFor();
  await ready(page);
}

/** Formulas are fitted after a frame of the lesson, and the rest in the display's next. */
async function settled(page) {
  await call(page, "readouts");
  await page.evaluate(async () => {
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  });
}

/** Runs in the page: whatever reaches out of its box, and the sizes of type as they are on the screen. */
function measure(slide) {
  const scale = slide.getBoundingClientRect().width / slide.offsetWidth;
  const overflowing = [slide, ...slide.querySelectorAll(".side, .formulas, .bar, .heading")]
    .filter(
      (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
    )
    .map((box) => box.className || "slide");
  const { right, bottom } = slide.getBoundingClientRect();
  if (right > innerWidth + 0.5 || bottom > innerHeight + 0.5) overflowing.push("window");
  const smallest = (selector) => {
    // A formula's indices are smaller by nature.
    const parts = [...slide.querySelectorAll(selector)].filter(
      (part) =>
        part.checkVisibility() &&
        !part.matches("math *") &&
        (part.value || part.textContent.trim()),
    );
    return (
      scale * Math.min(999, ...parts.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)))
    );
  };
  const picture = slide.querySelector(".stage").getBoundingClientRect();
  return {
    overflowing,
    any: smallest(":not(:has(*)), label, math"),
    text: smallest(".prose :is(p, li)"),
    share: (picture.width * picture.height) / (innerWidth * innerHeight),
    blur: Math.abs(slide.querySelector(".screen canvas").width - picture.width * devicePixelRatio),
  };
}

async function assertReadable(page, where, least) {
  await settled(page);
  const { overflowing, any, text, share, blur } = await page.locator("#slide").evaluate(measure);
  assert.deepEqual(overflowing, [], where);
  assert.ok(any >= least.any && text >= least.text, `${where}: type of ${any} and ${text} px`);
  assert.ok(share >= least.share, `${where}: the picture has ${share} of the screen`);
  assert.ok(blur <= 1, `${where}: the canvas is stretched by ${blur} px`);
}

const AT_FULL_HD = { any: 24, text: 30, share: 0.25 };
const AT_XGA = { any: 16, text: 20, share: 0.2 };
const WALKS = [
  ["fog", "en", FULL_HD, AT_FULL_HD],
  ["transforms", "en", FULL_HD, AT_FULL_HD],
  ["quaternions", "zh", XGA, AT_XGA],
  ["translucency", "en", XGA, AT_XGA],
  ["tile-map", "en", XGA, AT_XGA],
  ["submarine", "en", XGA, AT_XGA],
];

for (const [id, lang, screen, least] of WALKS.filter(([id]) => LESSONS.some((it) => it.id === id)))
  test(`${id}: every slide fits ${screen.viewport.height} lines in large type (${lang})`, async () => {
    const page = await openLesson(`${id}?ui=present&lang=${lang}`, screen);
    const sections = await call(page, "sections");
    assert.ok(sections.length >= 4);
    for (const section of sections) {
      assert.equal((await linked(page)).section, section.id);
      assert.equal(await titleOf(page), section.title);
      await assertReadable(page, section.id, least);
      assert.match(await textOf(page), /\S{2}/, section.id);
      await page.keyboard.press("PageDown");
    }
  });

test("the button presents the section being read, and leaving returns to it with its settings", async () => {
  const page = await openLesson("fog?section=linear&start=300");
  await press(page, "Present");
  await untilSlides(page);
  assert.equal(await isFull(page), true);
  assert.equal(await titleOf(page), "A straight ramp");
  assert.equal((await call(page, "getParams")).start, 300);
  await page.keyboard.press("ArrowRight");
  await page.locator("input[name=end]").fill("500");
  await page.keyboard.press("Escape");
  await page.locator(".present:focus").waitFor();
  assert.equal(await isFull(page), false);
  assert.deepEqual(await linked(page), { section: "smooth", end: "500", paused: "1" });
  const heading = await page.getByRole("heading", { name: "Round off the corners" }).boundingBox();
  assert.ok(heading.y >= 0 && heading.y < 200, `the heading is at ${heading.y}`);
  await page.getByRole("button", { name: /^Section 4/ }).click();
  assert.equal((await call(page, "getParams")).start, 300);
});

test("the address follows the slide, through a reload, another lesson and Back", async () => {
  const page = await openLesson("fog");
  await press(page, "Present");
  await untilSlides(page);
  await page.keyboard.press("PageDown");
  await untilAt(page, "mix");
  await page.reload();
  await untilSlides(page);
  assert.equal(await titleOf(page), "Mix in one colour");
  await page.getByRole("link", { name: "light" }).click();
  await until(async () => (await titleOf(page)) === "What makes it look round");
  await page.keyboard.press("PageDown");
  assert.equal(await titleOf(page), "Light from everywhere");
  await page.goBack();
  await until(async () => (await titleOf(page)) === "Mix in one colour");
  await page.goBack();
  await page.locator(".guide").waitFor();
  assert.equal(await page.locator("#slide").count(), 0);
  assert.equal(await page.locator(".masthead").isVisible(), true);
});

test("a clicker's keys step, blank and start", async () => {
  const page = await openLesson("fog?ui=present");
  const ids = (await call(page, "sections")).map(({ id }) => id);
  const last = ids.length - 1;
  const steps = "PageUp 0,ArrowRight 1,ArrowDown 2,Space 3,Shift+Space 2,ArrowUp 1,ArrowLeft 0";
  for (const step of `${steps},End ${last},PageDown ${last},Home 0`.split(",")) {
    const [key, index] = step.split(" ");
    await page.keyboard.press(key);
    assert.equal((await linked(page)).section, ids[index], key);
  }
  for (const key of ["b", "."]) {
    await page.keyboard.press(key);
    assert.equal(await page.locator(".stage").isVisible(), false);
    assert.deepEqual(await page.locator(".blank").boundingBox(), {
      x: 0,
      y: 0,
      ...page.viewportSize(),
    });
    await page.keyboard.press("PageDown");
    assert.equal(await page.locator(".stage").isVisible(), true);
    assert.equal((await linked(page)).section, ids[0]);
  }
  await page.keyboard.press("F5");
  await until(() => isFull(page));
  // As a browser does when it keeps Escape for itself.
  await page.evaluate(() => document.exitFullscreen());
  await page.keyboard.press("PageDown");
  assert.equal((await linked(page)).section, ids[1]);
});

test("a slider that was dragged leaves the arrows to the slides, and one reached by Tab keeps them", async () => {
  const page = await openLesson("fog?ui=present&section=linear");
  await page.locator("input[name=start]").click({ position: { x: 30, y: 12 } });
  const { start } = await call(page, "getParams");
  assert.ok(start < 200);
  await page.keyboard.press("ArrowRight");
  assert.equal((await linked(page)).section, "smooth");
  assert.equal((await call(page, "getParams")).start, 350);
  await page.keyboard.press("ArrowLeft");
  assert.equal((await call(page, "getParams")).start, start);

  await page.locator("[data-param=start] .exact").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  assert.equal((await call(page, "getParams")).start, start + 1);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageUp");
  await press(page, "Reset this slide");
  assert.equal((await call(page, "getParams")).start, 350);
});

test("a game that was clicked has the arrows, but never Page Down", async () => {
  const page = await openLesson("scrolling-map?ui=present");
  const [first, second, third] = await call(page, "sections");
  await page.locator(".screen").focus();
  assert.equal(await page.locator(".playing").isVisible(), true);
  await page.keyboard.down("ArrowLeft");
  await call(page, "step", 60);
  await page.keyboard.up("ArrowLeft");
  assert.equal((await linked(page)).section, first.id);
  assert.match((await linked(page)).replay, /Keys:/);
  await page.keyboard.press("PageDown");
  assert.equal((await linked(page)).section, second.id);
  await page.keyboard.press("ArrowRight");
  assert.equal((await linked(page)).section, third.id);
});

test("a game goes on from where it stood, into the slides and out", async () => {
  const page = await openLesson("submarine");
  await page.getByRole("button", { name: /^Section 2/ }).click();
  await call(page, "step", 90);
  const before = await call(page, "link");
  await press(page, "Present");
  await untilSlides(page);
  assert.deepEqual(await linked(page), { ...optionsOf(before), ui: "present" });
  await press(page, "Leave the slides");
  await page.locator(".present:focus").waitFor();
  assert.equal(await call(page, "link"), before);
});

test("a long text shows whole sentences, and all of the rest is a key away", async () => {
  const page = await openLesson("fog?section=linear", XGA);
  const words = (text) => text.replace(/\s/g, "");
  const paragraphs = await page.locator("[data-section=linear] .body > p").allInnerTexts();
  await page.goto(urlOf("index.html#fog?section=linear&ui=present"));
  await untilSlides(page);
  const opening = await page.locator("#slide .prose p:visible").allInnerTexts();
  assert.deepEqual(opening.map(words), [words(paragraphs[0])]);
  assert.equal(await page.locator("#slide .prose .math").isVisible(), true);
  await page.keyboard.press("t");
  let read = "";
  while ((await linked(page)).section === "linear") {
    await assertReadable(page, "the whole text", AT_XGA);
    read += words(await textOf(page));
    await page.keyboard.press("PageDown");
  }
  for (const part of [...paragraphs, "float linear_fog("])
    assert.ok(read.includes(words(part)), part);
});

test("an instructor's bullets simply show, and the clicker pages through too many", async () => {
  const bullets = (count) =>
    `<ol>${Array.from({ length: count }, (_, at) => `<li>Point ${at + 1} is made in a few plain words.</li>`).join("")}</ol>`;
  const section = (id, html, state) => ({
    id,
    title: id,
    params: {},
    omit: [],
    colors: [],
    html,
    ...state,
  });
  const page = await newPage(FULL_HD);
  await page.route("**/guides/lighting.*", async (route) => {
    const guide = await (await route.fetch()).json();
    const question = { ...guide.exercises.find(({ kind }) => kind === "predict"), section: "vote" };
    const sections = [
      section("few", `<p>Two lines.</p>${bullets(3)}`, { params: { shininess: "4" } }),
      section("many", bullets(30), { show: ["shininess"], formulas: [] }),
      section("vote", `<div class="exercise" data-exercise="${question.id}"></div>`),
      section("bare", "", { show: [], formulas: [] }),
    ];
    await route.fulfill({ json: { ...guide, sections, exercises: [question] } });
  });
  await page.goto(urlOf("index.html#lighting?ui=present"));
  await untilSlides(page);
  await assertReadable(page, "few", AT_FULL_HD);
  assert.equal((await call(page, "getParams")).shininess, 4);
  assert.equal(await page.locator("#slide li:visible").count(), 3);
  assert.equal(await page.locator("input[name=shininess]").isVisible(), true);

  const seen = [];
  await page.keyboard.press("PageDown");
  while ((await linked(page)).section === "many") {
    await assertReadable(page, "many", AT_FULL_HD);
    assert.equal(await page.locator("input[name=shininess]").isVisible(), true);
    seen.push(
      ...(await page.locator("#slide li:visible").evaluateAll((all) => all.map((it) => it.value))),
    );
    await page.keyboard.press("PageDown");
  }
  assert.deepEqual(
    seen,
    Array.from({ length: 30 }, (_, at) => at + 1),
  );

  assert.equal(await page.locator(".context").textContent(), "Predict");
  await page.keyboard.press("PageDown");
  assert.match(await textOf(page), /Answer:/);
  await page.keyboard.press("PageDown");
  await assertReadable(page, "bare", { ...AT_FULL_HD, share: 0.75 });
});

test("a prediction is put to the room, and its answer is the next step and leaves no trace", async () => {
  const page = await openLesson("fog?ui=present&section=smooth", XGA);
  assert.doesNotMatch(await textOf(page), /What will/);
  for (const round of [1, 2]) {
    await page.keyboard.press("q");
    await assertReadable(page, `question ${round}`, AT_XGA);
    assert.match(await textOf(page), /A\s+More than 0.25\s+B\s+Exactly/);
    assert.doesNotMatch(await textOf(page), /Answer|0\.16/);
    assert.equal(await page.locator(".formulas").isVisible(), false);
    assert.equal((await call(page, "getParams")).mode, "linear");
    await page.keyboard.press("PageDown");
    await assertReadable(page, `answer ${round}`, { ...AT_XGA, share: 0.15 });
    assert.match(await textOf(page), /Answer: C/);
    assert.equal((await call(page, "getParams")).mode, "smoothstep");
    await page.keyboard.press("Escape");
  }
  const handIn = await page
    .locator("frame-lab")
    .evaluate(async (lab) => (await lab.exportFile("answers")).text());
  assert.deepEqual(JSON.parse(handIn).answers, {});
  await page.keyboard.press("Escape");
  await page.locator("[data-exercise=smooth-far] button").first().click();
  assert.equal((await call(page, "getParams")).mode, "linear");
});

test("code shows neither a solution nor the reader's answer unasked, and that answer is kept", async () => {
  const page = await openLesson("fog?exercise=linear-fog");
  const answer = "float linear_fog(float d, float start, float end) { return 0.125; }";
  await call(page, "submit", "linear-fog", answer);
  await press(page, "Present");
  await untilSlides(page);
  await page.keyboard.press("PageDown");
  assert.match(await textOf(page), /float linear_fog/);
  assert.doesNotMatch(await textOf(page), /clamp|0\.125/);
  await press(page, "Leave the slides");
  await page.locator(".cm-content", { hasText: "0.125" }).waitFor();
  await page.goBack();
  await untilSlides(page);
  await press(page, "Show the answer");
  assert.match(await textOf(page), /clamp/);
});

test("terms light the picture, a key switches the mistake, and the inspector answers for a pixel", async () => {
  const page = await openLesson("fog?ui=present&section=per-vertex", XGA);
  await page.locator("#slide .points").last().click();
  await page.locator(".bench.pointing").waitFor();
  await page.locator("#slide h2").click();
  const wrong = await digest(page);
  await page.keyboard.press("m");
  assert.equal((await call(page, "getParams")).per_vertex, false);
  assert.notEqual(await digest(page), wrong);

  await call(page, "play");
  await page.keyboard.press("i");
  await page.locator(".history li").first().waitFor();
  await settled(page);
  const box = await page.locator(".picker").boundingBox();
  await page.mouse.click(box.x + 200.5, box.y + 300.5);
  await page.locator(".facts", { hasText: "200, 300" }).waitFor();
  await page.keyboard.press("PageUp");
  assert.equal(await page.locator(".inspector").count(), 0);
  assert.deepEqual(await linked(page), { ui: "present", section: "background" });
});

test("where the full screen is refused, the slides cover the host's window and then give it back", async () => {
  const html = `<div style="height: 900px"></div>
    <div style="transform: scale(1); overflow: hidden"><frame-lab lesson="fog" params="ui=full&section=mix"></frame-lab></div>`;
  const page = await openHost(html, {}, (page) =>
    page.addInitScript(() => {
      Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("refused"));
    }),
  );
  await ready(page);
  await press(page, "Present");
  await untilSlides(page);
  assert.deepEqual(await page.locator(".deck").boundingBox(), {
    x: 0,
    y: 0,
    ...page.viewportSize(),
  });
  await page.keyboard.press("PageDown");
  const title = await titleOf(page);
  await page.keyboard.press("Escape");
  await page.locator(".present:focus").waitFor();
  assert.equal((await linked(page)).ui, "full");
  const heading = await page.getByRole("heading", { name: title }).boundingBox();
  assert.ok(heading.y >= 0 && heading.y < 200, `the heading is at ${heading.y}`);
});

test("embedded slides keep to their box, and take keys only when they are in use", async () => {
  const page = await openHost(
    `<frame-lab style="width: 800px" lesson="fog" params="ui=present"></frame-lab>
     <script>heard = []; addEventListener("keydown", ({ key }) => heard.push(key))</script>`,
  );
  await untilSlides(page);
  const { width, height } = await page.locator(".deck").boundingBox();
  assert.deepEqual([width, height], [800, 600]);
  await page.keyboard.press("ArrowRight");
  assert.equal((await linked(page)).section, "scene");
  await page.locator("#slide h2").click();
  for (const key of ["ArrowDown", "End", "PageDown", "Escape"]) await page.keyboard.press(key);
  assert.equal((await linked(page)).section, "explore");
  assert.deepEqual(await page.evaluate("heard"), ["ArrowRight", "PageDown", "Escape"]);
});

test("embed.html follows the slide in its address, and in a frame adds nothing to the history", async () => {
  const page = await newPage();
  await page.goto(urlOf("embed.html#fog?ui=present"));
  await untilSlides(page);
  await page.keyboard.press("PageDown");
  await untilAt(page, "mix");
  await page.reload();
  await untilSlides(page);
  assert.equal(await titleOf(page), "Mix in one colour");

  const host = await openHost(
    `<iframe src="embed.html#fog?ui=present" width="900" height="560"></iframe>`,
  );
  const frame = host.frameLocator("iframe");
  const entries = await host.evaluate("history.length");
  await frame.getByRole("button", { name: "Next slide" }).click();
  await host.keyboard.press("PageDown");
  assert.equal(await titleOf(frame), "How far away is it");
  assert.equal(await host.evaluate("history.length"), entries);
});

test("the single file presents from a disk, and a bad section is named", async () => {
  const page = await newPage();
  await page.goto(`${pathToFileURL(`${SITE}/framelab.html`)}#fog?ui=present&section=nowhere`);
  await untilSlides(page);
  assert.match(await page.locator(".notice").innerText(), /nowhere/);
  await page.keyboard.press("PageDown");
  await untilAt(page, "mix");
});

test("the page loads the slides' script only when it is asked to present", async () => {
  const page = await newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(urlOf("index.html#fog"));
  await ready(page);
  const loaded = () => requests.filter((url) => /\/present\./.test(url)).length;
  assert.equal(loaded(), 0);
  await press(page, "Present");
  await untilSlides(page);
  assert.equal(loaded(), 2);
});

test("a phone steps by its buttons, in Chinese", async () => {
  const page = await openLesson("fog?ui=present&lang=zh&section=distance", PHONE);
  await page.getByRole("button", { name: "下一张" }).tap();
  assert.equal((await linked(page)).section, "linear");
  await assertReadable(page, "on a phone", { any: 10, text: 16, share: 0.25 });
  await page.getByRole("combobox", { name: "跳到某一张" }).selectOption({ index: 1 });
  assert.equal((await linked(page)).section, "mix");
});

test("axe finds nothing on a slide or in any of its views, in either theme", async () => {
  const page = await openLesson("fog?ui=present&section=smooth");
  await page.evaluate(axe.source);
  const found = [];
  for (const key of ["Shift", "t", "c", "h", "q", "PageDown", "b"]) {
    await page.keyboard.press(key);
    await settled(page);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      const options = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
      const { violations } = await page.evaluate((options) => axe.run(options), options);
      for (const { id, nodes } of violations)
        found.push(
          ...nodes.map(({ target }) => `${key} ${colorScheme} ${id} ${target.flat().at(-1)}`),
        );
    }
  }
  assert.deepEqual(found, []);
});
