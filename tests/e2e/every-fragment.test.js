import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSONS, openHost, ready, sharedPage } from "./support.js";

/** Puts each written draw of some pixels to the debugger, and to the GPU with no blending. */
function compareSamples(page, count) {
  return page.locator("frame-lab").evaluate(async (lab, count) => {
    const { width, height } = await lab.capture();
    const [misses, drawsSeen] = [[], new Set()];
    let compared = 0;
    for (let n = 1; compared < count && n < 6 * count; n++) {
      const x = Math.floor(width * ((n * 0.7548776662) % 1));
      const y = Math.floor(height * ((n * 0.569840291) % 1));
      const { events } = await lab.explainPixel(x, y);
      for (const { draw, label, source } of events.filter((event) => event.source)) {
        const { color, trace } = await lab.debugPixel(x, y, draw);
        const gap = Math.max(...source.map((byte, channel) => Math.abs(byte - color?.[channel])));
        if (!(gap <= 2) || trace.length === 0)
          misses.push(`${x},${y} ${label}: ${color} and ${source}`);
        drawsSeen.add(draw);
        compared++;
      }
    }
    return { misses, compared, draws: drawsSeen.size };
  }, count);
}

for (const { id } of LESSONS) {
  test(`${id}: the interpreter's colour is the GPU's within 2 levels`, async (context) => {
    const page = await sharedPage(() =>
      openHost(`<frame-lab lesson="${id}" ui="canvas" style="width:640px"></frame-lab>`),
    );
    await page.locator("frame-lab").evaluate((lab, id) => lab.setAttribute("lesson", id), id);
    await ready(page);
    const count = Number(process.env.FRAMELAB_PIXELS ?? 8);
    const { misses, compared, draws } = await compareSamples(page, count);
    context.diagnostic(
      `${id}: ${compared - misses.length} of ${compared} fragments, from ${draws} draws`,
    );
    assert.ok(compared >= count / 2);
    assert.deepEqual(misses, []);
  });
}
