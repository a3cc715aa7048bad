// Screenshots of each section of a text, as it is now, on a site that was built earlier.

import { rmSync } from "node:fs";
import sharp from "sharp";
import { launchQuickChromium, serve } from "./browser.js";
import { textOf } from "./build/texts.js";

/** `across` of them stand side by side on the sheet, each `width` pixels wide. */
const DEVICES = {
  laptop: { context: { viewport: { width: 1280, height: 800 } }, across: 2, width: 960 },
  phone: {
    context: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    across: 5,
    width: 390,
  },
};

/**
 * @param {string} site
 * @param {import("./build/engine.js").BuiltSchema} schema
 * @param {import("./build/guides.js").Compiled} compiled
 * @param {{ phone?: boolean, lang?: string }} options
 */
export async function photograph(site, schema, { head, guide }, { phone, lang = "en" }) {
  const { context, across, width } = DEVICES[phone ? "phone" : "laptop"];
  const folder = `build/text/${schema.id}`;
  rmSync(folder, { recursive: true, force: true });
  const [server, browser] = await Promise.all([serve(site), launchQuickChromium()]);
  try {
    // Reduced motion starts paused, which spares the software renderer.
    const page = await browser.newPage({ ...context, reducedMotion: "reduce" });
    page.setDefaultTimeout(180_000);
    page.on("pageerror", (error) => console.log(`${schema.id}: ${error}`));
    await page.route(`**/lessons/${lang}/${schema.id}.*`, (route) =>
      route.fulfill({ json: { schema, text: textOf(head) } }),
    );
    await page.route(`**/guides/${schema.id}.*`, (route) => route.fulfill({ json: guide }));
    await page.goto(`${server.url}index.html#${schema.id}?lang=${lang}`);
    const pictures = [];
    for (const [index, { id, tick }] of guide.sections.entries()) {
      const params = `section=${id}&lang=${lang}${tick === undefined ? "&tick=60" : ""}`;
      await page.locator("frame-lab").evaluate((lab, params) => {
        lab.setAttribute("params", params);
        return /** @type {import("../www/public.d.ts").FrameLabElement} */ (lab).ready;
      }, params);
      pictures.push(await page.screenshot({ path: `${folder}/${index + 1}.png` }));
    }
    const height = Math.round((width * context.viewport.height) / context.viewport.width);
    const tiles = pictures.map(async (picture, index) => ({
      input: await sharp(picture).resize(width).toBuffer(),
      left: (index % across) * (width + 8),
      top: Math.floor(index / across) * (height + 8),
    }));
    const size = {
      width: across * (width + 8),
      height: Math.ceil(tiles.length / across) * (height + 8),
    };
    await sharp({ create: { ...size, channels: 3, background: "#555" } })
      .composite(await Promise.all(tiles))
      .toFile(`${folder}/sheet.png`);
    console.log(`${folder}/sheet.png has every section, and ${folder}/1.png the first alone`);
  } finally {
    await browser.close();
    server.close();
  }
}
