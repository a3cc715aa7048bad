// npm run reference: writes docs/lessons.md, and adds new names to the record of released ones.

import { existsSync } from "node:fs";
import { launchChromium, serve } from "../browser.js";
import { renderReference } from "../build/reference.js";
import { buildSite, DEVELOPMENT_SITE } from "../build/site.js";
import { brokenPromises, describeLessons, RELEASED } from "../released.js";
import { ensureChromium } from "../setup/browsers.js";
import { ensureRust } from "../setup/rust.js";
import { announce, Failure, read, write } from "../shell.js";

export default async function reference() {
  ensureRust();
  ensureChromium();
  write("docs/lessons.md", renderReference(await buildSite({ release: false })));

  const [server, browser] = await Promise.all([serve(DEVELOPMENT_SITE), launchChromium()]);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}embed.html`);
    const lessons = await page.locator("frame-lab").evaluate(describeLessons);
    const broken = existsSync(RELEASED) ? brokenPromises(JSON.parse(read(RELEASED)), lessons) : [];
    if (broken.length > 0) throw new Failure(`Links in use would break:\n${broken.join("\n")}`);
    // A line a parameter keeps the differences between releases readable.
    const lines = JSON.stringify(lessons).replace(
      /\{"(id|name)"|"(readouts|sections|exercises)":/g,
      "\n$&",
    );
    write(RELEASED, `${lines}\n`);
  } finally {
    await browser.close();
    server.close();
  }
  announce(`wrote docs/lessons.md and ${RELEASED}`);
}
