// One browser in which the sides of a work take turns, each on a fresh page.

import { cpSync, rmSync } from "node:fs";
import * as esbuild from "esbuild";
import { launchChromium, serve } from "../scripts/browser.js";
import { write } from "../scripts/shell.js";
import { median } from "./report.js";

/** @typedef {import("./probe.js").Measured} Measured */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {string} scene a file of `bench/scenes`, without its ending
 * @property {object} [options] for that file's default export
 */

const FOLDER = "build/bench";
/** These give `performance.now()` a resolution of 5 µs instead of 100. */
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export class Bench {
  /** @type {Set<string>} */
  #bundled = new Set();

  /**
   * @param {string} site the built suite
   * @param {number} rounds
   * @param {string[]} lessons for the works that go through all of them
   */
  static async start(site, rounds, lessons) {
    rmSync(FOLDER, { recursive: true, force: true });
    cpSync(site, `${FOLDER}/framelab`, { recursive: true });
    // The peers draw with the same art.
    for (const art of ["terrace", "pixel-art"])
      cpSync(`assets/${art}`, `${FOLDER}/${art}`, { recursive: true });
    const [server, browser] = await Promise.all([serve(FOLDER, 0, ISOLATION), launchChromium()]);
    const bench = new Bench(site, rounds, lessons, server, browser);
    const { renderer } = await bench.run(
      { name: "", scene: "framelab", options: { link: lessons[0] } },
      1,
    );
    console.log(
      `Chromium ${browser.version()}\n${renderer}\nMedians of ${rounds} rounds, with the least and the most.`,
    );
    return bench;
  }

  /**
   * @param {string} site
   * @param {number} rounds
   * @param {string[]} lessons
   * @param {Awaited<ReturnType<typeof serve>>} server
   * @param {import("playwright-core").Browser} browser
   */
  constructor(site, rounds, lessons, server, browser) {
    this.site = site;
    this.rounds = rounds;
    this.lessons = lessons;
    this.server = server;
    this.browser = browser;
  }

  /**
   * A minified page that has only what the scene imports. Returns the script's path.
   * @param {string} scene
   */
  async bundle(scene) {
    const outfile = `${FOLDER}/${scene}.js`;
    if (this.#bundled.has(scene)) return outfile;
    const contents = `import create from "./scenes/${scene}.js"; import { start } from "./probe.js"; start(create);`;
    await esbuild.build({
      stdin: { contents, resolveDir: "bench" },
      bundle: true,
      minify: true,
      format: "esm",
      outfile,
    });
    const element = scene.startsWith("framelab")
      ? '<script src="framelab/framelab.js" defer></script>'
      : "";
    write(
      `${FOLDER}/${scene}.html`,
      `<!doctype html><meta charset="utf-8">${element}<script type="module" src="${scene}.js"></script><body style="margin:0">`,
    );
    this.#bundled.add(scene);
    return outfile;
  }

  /**
   * Opens a side on a page with an empty cache.
   * @template T
   * @param {Side} side
   * @param {(page: import("playwright-core").Page) => Promise<T>} use
   */
  async open({ scene, options = {} }, use) {
    await this.bundle(scene);
    const context = await this.browser.newContext({ viewport: { width: 1280, height: 800 } });
    try {
      const page = await context.newPage();
      await page.goto(
        `${this.server.url}${scene}.html#${encodeURIComponent(JSON.stringify(options))}`,
      );
      return await use(page);
    } finally {
      await context.close();
    }
  }

  /**
   * @param {Side} side
   * @param {number} frames
   * @returns {Promise<Measured>}
   */
  run(side, frames) {
    return this.open(side, async (page) => {
      const measured = await page.evaluate(`measure(${frames})`);
      // For a person to see that the sides draw the same scene.
      if (side.name)
        await page.screenshot({
          path: `${FOLDER}/pictures/${side.name.replace(/\W+/g, "-")}.png`,
          timeout: 0,
        });
      return /** @type {Measured} */ (measured);
    });
  }

  /**
   * Runs the sides in turn, round after round. Returns each side's rounds.
   * @param {Side[]} sides
   * @param {number} frames to time in each round
   * @param {number} repeats of each round
   */
  async compare(sides, frames, repeats = 1) {
    const results = sides.map((side) => new Rounds(side.name));
    for (let round = 0; round < this.rounds * repeats; round++) {
      // No side always follows the same other.
      const order = round % 2 ? [...sides.entries()].reverse() : sides.entries();
      for (const [index, side] of order)
        results[index]?.all.push(await this.run(round ? { ...side, name: "" } : side, frames));
    }
    return results;
  }

  async close() {
    await this.browser.close();
    this.server.close();
  }
}

/** @typedef {"firstFrame" | "build" | "main" | "frame" | "draws" | "primitives" | "covered"} Figure */

export class Rounds {
  /** @type {Measured[]} */
  all = [];

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @param {Figure} figure */
  values(figure) {
    return this.all.map((round) => round[figure]);
  }

  /** @param {Figure} figure */
  median(figure) {
    return median(this.values(figure));
  }
}
