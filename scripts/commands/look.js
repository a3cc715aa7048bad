// npm run look -- [phone:|page:|dark:]LINK…: screenshots into build/look, and one sheet of them all.
// A plain link shows the picture alone; `page:` the whole desktop page, `phone:` the phone's.

import { readFileSync, rmSync } from "node:fs";
import { launchChromium, serve } from "../browser.js";
import { buildSite, DEVELOPMENT_SITE } from "../build/site.js";
import { ensureRust } from "../setup/rust.js";

/** @type {Record<string, import("playwright-core").BrowserContextOptions>} */
const DEVICES = {
  picture: { viewport: { width: 880, height: 550 } },
  page: { viewport: { width: 1280, height: 860 } },
  dark: { viewport: { width: 1280, height: 860 }, colorScheme: "dark" },
  phone: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  },
};

/** @param {string[]} links */
export default async function look(links) {
  ensureRust();
  await buildSite({ release: false });
  rmSync("build/look", { recursive: true, force: true });
  const [server, browser] = await Promise.all([serve(DEVELOPMENT_SITE), launchChromium()]);
  const figures = [];
  for (const [index, argument] of links.entries()) {
    const [, device = "picture", link = ""] =
      /^(?:(page|dark|phone):)?#?(.*)$/s.exec(argument) ?? [];
    // Reduced motion starts paused, so `tick` picks the moment.
    const page = await browser.newPage({ ...DEVICES[device], reducedMotion: "reduce" });
    page.setDefaultTimeout(180_000);
    page.on(
      "console",
      (message) =>
        ["error", "warning"].includes(message.type()) &&
        !/GPU stall|404/.test(message.text()) &&
        console.log(`${argument}: ${message.text().slice(0, 600)}`),
    );
    page.on("pageerror", (error) => console.log(`${argument}: ${error}`));
    const address =
      device === "picture"
        ? `embed.html#${link}${link.includes("?") ? "&" : "?"}ui=canvas`
        : `index.html#${link}`;
    await page.goto(server.url + address);
    await page
      .evaluate("document.querySelector('frame-lab')?.ready")
      .catch((error) => console.log(`${argument}: ${error.message}`));
    const path = `build/look/${index + 1}.png`;
    // A full-page screenshot would end the emulation of touch, and hide the game buttons.
    if (device === "phone") await page.setViewportSize({ width: 390, height: 1700 });
    await page.screenshot({ path, fullPage: device === "page" || device === "dark", scale: "css" });
    console.log(`${path}  ${argument}`);
    if (device === "picture" || device === "phone") figures.push({ path, device });
    await page.close();
  }

  if (figures.length > 1) {
    const page = await browser.newPage({ viewport: { width: 1770, height: 100 } });
    const images = figures.map(({ path, device }) => {
      const size =
        device === "phone" ? "width:390px;height:1106px;object-fit:cover;object-position:top" : "";
      return `<img style="${size}" src="data:image/png;base64,${readFileSync(path, "base64")}">`;
    });
    await page.setContent(
      `<body style="margin:0;display:flex;flex-wrap:wrap;gap:6px;align-items:start">${images.join("")}`,
    );
    await page.screenshot({ path: "build/look/sheet.png", fullPage: true, timeout: 180_000 });
    console.log("build/look/sheet.png  the pictures and phones together");
  }
  await browser.close();
  server.close();
}
