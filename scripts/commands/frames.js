// npm run frames [-- ID…]: writes the reference frames and thumbnails anew. Look before committing.

import { launchChromium, serve } from "../browser.js";
import { buildSite, DEVELOPMENT_SITE } from "../build/site.js";
import { ensureChromium } from "../setup/browsers.js";
import { ensureFonts } from "../setup/fonts.js";
import { ensureRust, ensureWasmPack } from "../setup/rust.js";
import { announce, write } from "../shell.js";
import { runWasmTests } from "../wasm-tests.js";

/** @param {string[]} only */
export default async function frames(only) {
  ensureRust();
  ensureWasmPack();
  ensureChromium();
  ensureFonts();
  const schemas = await buildSite({ release: false });
  await runWasmTests("chrome", {
    imageFolder: "tests/reference",
    env: { FRAMELAB_ONLY: only.join(",") },
    testArgs: [
      "--test",
      "browser",
      "--",
      "--include-ignored",
      "--nocapture",
      "print_reference_frames",
    ],
  });

  const [server, browser] = await Promise.all([serve(DEVELOPMENT_SITE), launchChromium()]);
  const page = await browser.newPage({ viewport: { width: 800, height: 500 } });
  for (const { id } of schemas.filter(({ id }) => only.length === 0 || only.includes(id))) {
    await page.goto("about:blank");
    await page.goto(`${server.url}embed.html#${id}?ui=canvas&tick=60&paused=1`);
    await page.evaluate("document.querySelector('frame-lab').ready");
    // A capture waits for a picture that refines over frames, and the next call shows it.
    await page.evaluate(
      "((lab) => lab.capture().then(() => lab.readouts()))(document.querySelector('frame-lab'))",
    );
    const screenshot = (await page.screenshot()).toString("base64");
    write(
      `assets/thumbnails/${id}.webp`,
      Buffer.from(await page.evaluate(shrink, screenshot), "base64"),
    );
    announce(`wrote assets/thumbnails/${id}.webp`);
  }
  await browser.close();
  server.close();
}

/**
 * Runs in the page, whose encoder makes the WebP.
 * @param {string} png in base64
 */
async function shrink(png) {
  const blob = await (await fetch(`data:image/png;base64,${png}`)).blob();
  const bitmap = await createImageBitmap(blob, {
    resizeWidth: 480,
    resizeHeight: 300,
    resizeQuality: "high",
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: 480, height: 300 });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  return canvas.toDataURL("image/webp", 0.85).split(",")[1] ?? "";
}
