import assert from "node:assert/strict";
import { test } from "node:test";
import {
  call,
  digest,
  dragBy,
  LESSONS,
  newPage,
  openLesson,
  PHONE,
  ready,
  until,
  urlOf,
} from "./support.js";

test("the front page lists every lesson with a thumbnail, and fetches no wasm", async () => {
  const page = await newPage({ viewport: { width: 1300, height: 9000 } });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(urlOf("index.html"));
  const links = await page.locator(".card").evaluateAll((cards) => cards.map((card) => card.hash));
  assert.deepEqual(
    links,
    LESSONS.map(({ id }) => `#${id}`),
  );
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  assert.deepEqual(
    requests.filter((url) => /engine\/|framelab\.js/.test(url) || !url.startsWith(urlOf(""))),
    [],
  );
});

test("search narrows the list, and what was typed stays text", async () => {
  const page = await newPage();
  await page.goto(urlOf("index.html"));
  await page.getByRole("searchbox").fill("HAZE smoothstep");
  assert.deepEqual(await page.locator(".card:visible .name").allTextContents(), ["Fog"]);
  await page.getByRole("searchbox").fill("<img src=x>");
  assert.match(await page.locator("#no-match").textContent(), /No lesson matches “<img src=x>”/);
});

test("a reader opens a lesson, tunes it, moves on, and Back retraces every step", async () => {
  const page = await newPage();
  await page.goto(urlOf("index.html"));
  await page.locator('.card[href="#fog"]').click();
  await page.getByRole("slider", { name: "Start" }).fill("300");
  await page.getByLabel("Fall-off").selectOption("smoothstep");
  await page.waitForURL(/#fog\?mode=smoothstep&start=300/);

  await page.locator('.try[href*="mode=exponential"]').last().click();
  await until(async () => (await call(page, "getParams")).mode === "exponential");
  assert.equal((await call(page, "getParams")).start, 350);
  await page.locator("#next").click();
  await until(
    async () => (await page.locator("#title").textContent()) !== "" && !page.url().includes("#fog"),
  );

  await page.goBack();
  await page.goBack();
  // That was the section of the link. The tuning was done in the first.
  await until(async () => !(await call(page, "link")).includes("mode=exponential"));
  await page.locator(".step").first().click();
  await until(async () => (await call(page, "getParams")).start === 300);
  await page.goBack();
  await page.locator('.card[href="#fog"]').waitFor();
});

test("handles move by pointer and by keyboard, and the formula follows", async () => {
  const page = await openLesson("fog");
  const formula = () => page.locator(".formulas figure:visible").first().textContent();
  const [before, text] = [await call(page, "readouts"), await formula()];
  const lighthouse = page.getByRole("button", { name: /^Lighthouse/ });
  await dragBy(page, lighthouse, 0, -15);
  const dragged = await call(page, "readouts");
  assert.ok(dragged.d > before.d + 10);
  assert.notEqual(await formula(), text);
  await lighthouse.press("ArrowDown");
  assert.ok((await call(page, "readouts")).d < dragged.d);
});

test("a number in a formula can be dragged or typed", async () => {
  const page = await openLesson("fog?ui=controls");
  const start = page.getByLabel("In the formula: Start").first();
  await dragBy(page, page.locator("[data-name=start] .scrubber").first(), -40, 0);
  assert.equal((await call(page, "getParams")).start, 270);
  await page.locator("[data-name=start] .scrubber").first().click();
  await page.keyboard.type("123");
  await start.press("Enter");
  assert.equal((await call(page, "getParams")).start, 123);
});

test("keys and the wheel are taken only after focus, and a key held at blur is released", async () => {
  const page = await openLesson("fog");
  const screen = page.locator(".screen");
  await screen.hover({ position: { x: 400, y: 60 } });
  await page.mouse.wheel(0, 60);
  await until(() => page.evaluate(() => scrollY > 0));
  assert.equal((await call(page, "getParams")).camera[2], 365);
  await screen.click({ position: { x: 400, y: 60 } });
  await page.mouse.wheel(0, 60);
  await until(async () => (await call(page, "getParams")).camera[2] > 365);

  await page.goto(urlOf("index.html#scrolling-map?stroll=0"));
  await until(async () => "player" in (await call(page, "getParams")));
  const walk = async () => {
    const from = (await call(page, "readouts"))["p.x"];
    await call(page, "step", 20);
    return (await call(page, "readouts"))["p.x"] - from;
  };
  await screen.focus();
  await page.keyboard.down("ArrowRight");
  assert.equal(await walk(), 10);
  await screen.blur();
  assert.equal(await walk(), 0);
});

test("on a phone a finger drags a handle, and buttons stand in for the keys", async () => {
  const page = await openLesson("fog", PHONE);
  const touch = await page.context().newCDPSession(page);
  const finger = (type, ...touchPoints) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  const centre = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const handle = await centre(page.getByRole("button", { name: /^End of the fog/ }));
  await finger("touchStart", handle);
  await finger("touchMove", { ...handle, x: handle.x + 40 });
  await finger("touchEnd");
  await until(async () => (await call(page, "getParams")).end > 550);

  await page.goto(urlOf("index.html#scrolling-map"));
  await finger("touchStart", await centre(page.getByRole("button", { name: "Up", exact: true })));
  await call(page, "step", 40);
  await finger("touchEnd");
  assert.equal((await call(page, "readouts"))["p.y"], 497);
});

test("it plays unless motion is reduced; pause, step and restart work; a copied link is the same picture", async () => {
  const page = await openLesson("scrolling-map", {
    reducedMotion: "no-preference",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await until(async () => (await call(page, "readouts"))["p.x"] > 523);
  await page.getByRole("button", { name: "Pause" }).click();
  const tick = async () => Number(/tick=(\d+)/.exec(await call(page, "link"))?.[1] ?? 0);
  const paused = await tick();
  await page.getByRole("button", { name: "Step one tick" }).click();
  assert.equal(await tick(), paused + 1);

  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("Link copied").waitFor();
  const other = await newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await digest(other), await digest(page));
  await page.getByRole("button", { name: "Restart" }).click();
  assert.equal(await tick(), 0);
  assert.equal(await call(await openLesson("scrolling-map"), "link"), "#scrolling-map?paused=1");
});

test("full screen gives the picture more room", async () => {
  const page = await openLesson("fog");
  await page.getByRole("button", { name: "Full screen" }).click();
  await until(async () => (await page.locator(".stage").boundingBox()).y === 0);
});

test("the theme follows the browser, the link and the button, which is remembered", async () => {
  const page = await openLesson("fog", { colorScheme: "dark" });
  const isDark = () =>
    page
      .locator(".lab")
      .evaluate((lab) => getComputedStyle(lab).backgroundColor === "rgb(18, 22, 31)");
  assert.equal(await isDark(), true);
  await page.getByRole("button", { name: /light and dark/ }).click();
  await page.reload();
  await ready(page);
  assert.equal(await isDark(), false);
  await page.goto(urlOf("index.html#fog?theme=DARK"));
  await until(isDark);
});

test("search puts titles first, reads the texts, knows both spellings, and lets an input method finish", async () => {
  const page = await newPage();
  await page.goto(urlOf("index.html"));
  const search = page.getByRole("searchbox");
  const found = async (query) => {
    await search.fill(query);
    return page
      .locator(".card:visible")
      .evaluateAll((cards) => cards.map(({ hash }) => hash.slice(1)));
  };
  await until(
    async () => (await found("Hooke")).includes("springs") && (await found("stencil")).length > 2,
  );
  for (const id of ["stencil", "camera", "text", "fog"]) assert.equal((await found(id))[0], id);
  assert.ok((await found("color")).length > 5);
  assert.deepEqual(await found("color"), await found("colour"));
  assert.deepEqual(
    await found(""),
    LESSONS.map(({ id }) => id),
  );

  await found("text");
  await search.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  assert.equal(await page.evaluate("location.hash"), "");
  await search.press("Enter");
  await page.locator("frame-lab[lesson=text]").waitFor();
});
