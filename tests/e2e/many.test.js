import assert from "node:assert/strict";
import { test } from "node:test";
import { countDraws, serveHost, untilQuiet } from "./host-support.js";
import { call, LESSONS, newPage, openHost, SITE, until } from "./support.js";

const SIZE = "display: block; width: 320px; height: 220px; margin: 40px; border: 0";
const FORMS = {
  elements: ({ id }) =>
    `<frame-lab lesson="${id}" params="ui=canvas&paused=0" style="${SIZE}"></frame-lab>`,
  iframes: ({ id }) =>
    `<iframe src="embed.html#${id}?ui=canvas&paused=0" style="${SIZE}"></iframe>`,
};

/** Runs in the page: whether the lesson has drawn on a context that it still has. */
function isDrawn(lab) {
  const gl = lab.shadowRoot?.querySelector(".screen canvas")?.context;
  return Boolean(gl?.hasDrawn && !gl.isContextLost());
}

function markContexts() {
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === "webgl2") this.context = context;
    return context;
  };
}

for (const [name, form] of Object.entries(FORMS)) {
  test(`all lessons on one page as ${name}: each draws when seen, keeps its state, and rests off screen`, async (context) => {
    const html = `<!doctype html><script src="framelab.js" defer></script><p style="height: 100vh"></p>${LESSONS.map(form).join("")}`;
    const host = await serveHost(context, { "/all.html": html, "/": { folder: SITE } });
    const page = await newPage({ viewport: { width: 420, height: 290 } });
    await page.addInitScript(countDraws);
    await page.addInitScript(markContexts);
    await page.goto(`${host}/all.html`);
    await untilQuiet(...page.frames());
    for (const frame of page.frames()) assert.equal(await frame.evaluate("drawCount"), 0);

    const see = async (index) => {
      const outer = page.locator("frame-lab, iframe").nth(index);
      await outer.evaluate((box) => box.scrollIntoView({ block: "center" }));
      const lab = name === "iframes" ? outer.contentFrame().locator("frame-lab") : outer;
      await until(() => lab.evaluate(isDrawn));
      return lab;
    };
    const states = [];
    for (const [index, { params }] of LESSONS.entries()) {
      // The sandbox has no pitfall, so its first uniform is set.
      const mistake = (params.find(({ pitfall }) => pitfall) ?? params[1]).name;
      const link = await (await see(index)).evaluate(async (lab, mistake) => {
        await lab.setParams({ [mistake]: 1 });
        // Every other lesson is left playing.
        if (mistake.length % 2) await lab.step(3);
        return lab.link();
      }, mistake);
      assert.ok(link.includes(`${mistake}=1`));
      states.push(link);
    }
    for (const index of [...LESSONS.keys()].reverse())
      assert.equal(await (await see(index)).evaluate((lab) => lab.link()), states[index]);

    await page.evaluate("scrollTo(0, 0)");
    await untilQuiet(...page.frames());
  });
}

/** Runs in the page: keeps weak hold of each wasm memory and each context, and counts GL objects
 * and the timers that are waiting. */
function track() {
  const [set, clear] = [setTimeout, clearTimeout];
  window.timers = new Set();
  window.setTimeout = (work, delay) => {
    const timer = set(() => timers.delete(timer) && work(), delay);
    timers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => timers.delete(timer) && clear(timer);
  const tracked = { memories: [], contexts: [] };
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    const memory = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory);
    tracked.memories.push(new WeakRef(memory));
    return instance;
  };
  const prototype = WebGL2RenderingContext.prototype;
  for (const kind of [
    "Buffer",
    "Texture",
    "Program",
    "Framebuffer",
    "Renderbuffer",
    "VertexArray",
  ]) {
    for (const [verb, change] of [
      ["create", 1],
      ["delete", -1],
    ]) {
      const real = prototype[verb + kind];
      prototype[verb + kind] = function (...args) {
        if (this.objects === undefined) tracked.contexts.push(new WeakRef(this));
        this.objects = (this.objects ?? 0) + change;
        return real.apply(this, args);
      };
    }
  }
  window.holdings = () => {
    const [memories, contexts] = Object.values(tracked).map((list) =>
      list.flatMap((item) => item.deref() ?? []),
    );
    const live = contexts.filter((gl) => !gl.isContextLost());
    return {
      instances: memories.length,
      contexts: live.length,
      objects: live.reduce((sum, gl) => sum + gl.objects, 0),
    };
  };
}

test("switching lessons 200 times leaves GL objects and memory flat", async () => {
  const html = '<frame-lab lesson="fog" style="width: 240px"></frame-lab>';
  const page = await openHost(html, {}, (page) => page.addInitScript(track));
  const devtools = await page.context().newCDPSession(page);
  const ids = LESSONS.map(({ id }) => id);
  const switchLessons = async (switches) => {
    await page.locator("frame-lab").evaluate(
      async (lab, ids) => {
        for (const id of ids) {
          lab.setAttribute("lesson", id);
          await lab.ready;
          // A new WeakRef holds its target until the browser has run an ordinary task.
          await new Promise((resolve) => setTimeout(resolve));
        }
      },
      [...Array.from({ length: switches - 1 }, (_, index) => ids[index % ids.length]), "fog"],
    );
    await call(page, "readouts");
  };
  const measure = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return [{ ...(await page.evaluate("holdings()")), nodes, jsEventListeners }, usedSize];
  };
  const holdingsAfter = async (switches) => {
    await switchLessons(switches);
    // What is left waits on timers, and an instance takes several collections to go.
    await until(() => page.evaluate("timers.size === 0"));
    for (let pass = 0; pass < 4; pass++) await measure();
    return measure();
  };
  // The sandbox's editor comes after `ready`, so one quick visit may leave its scripts unloaded.
  await page.locator("frame-lab").evaluate((lab) => lab.setAttribute("lesson", "sandbox"));
  await page.locator(".cm-editor").waitFor({ state: "attached" });
  // The first round fills the caches of texts, art and compiled modules.
  const [first, firstHeap] = await holdingsAfter(ids.length + 1);
  const [last, lastHeap] = await holdingsAfter(200);
  assert.deepEqual([first.instances, first.contexts], [1, 1]);
  assert.deepEqual(last, first);
  assert.ok(lastHeap < firstHeap * 1.25, `the heap went from ${firstHeap} to ${lastHeap}`);
});
