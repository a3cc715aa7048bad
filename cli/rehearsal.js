// Runs a lesson in Node. There is no GPU, but a frame is data, so its draws can still be listed.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";

/** A lesson may draw more on a wide canvas, or on a tall one, where the sky comes into view. */
const CANVASES = /** @type {const} */ ([
  [1600, 1000],
  [900, 560],
  [640, 400],
  [640, 480],
  [375, 375],
  [375, 667],
]);

/** Takes every call and does nothing, as a lost context does. */
const NO_GPU = new Proxy({}, { get: (_, name) => () => (name === "getError" ? 0 : null) });

/**
 * @param {string} module
 * @param {(path: string) => string} fileOf finds a file of the suite
 */
export async function startEngine(module, fileOf) {
  const glue = await import(pathToFileURL(fileOf(`engine/${module}.js`)).href);
  /** @type {typeof import("framelab-engine") & ((options: object) => Promise<unknown>)} */
  const engine = glue.default(console);
  await engine({ module_or_path: readFileSync(fileOf(`engine/${module}.wasm`)) });
  return engine;
}

/**
 * @param {string} refusal the player's JSON, whose message may be a key of `messages` and a name
 * @param {Record<string, string>} messages
 * @returns {{ path: string, line: number, message: string }}
 */
export function explained(refusal, messages) {
  const { path, line, message } = JSON.parse(refusal);
  const [key, name] = message.split(" ");
  return { path, line, message: messages[key]?.replaceAll("{name}", name) ?? message };
}

export class Rehearsal {
  /**
   * @param {import("../www/types.ts").LessonSchema & { module: string }} schema
   * @param {(path: string) => string} fileOf finds a file of the suite
   * @param {ReturnType<typeof startEngine>} [shared] an instance of its module that others use too
   */
  static async of({ id, runsOn = id, module, art, shader }, fileOf, shared) {
    const engine = await (shared ?? startEngine(module, fileOf));
    const player = new engine.Player(runsOn);
    if (shader) player.author(shader.folder, shader.scene, shader.source);
    for (const path of art) {
      // Only pixel art is looked into. A photograph is just uploaded.
      const { width, height, data } = path.endsWith(".png")
        ? PNG.sync.read(readFileSync(fileOf(`art/${path}`)))
        : new PNG({ width: 4, height: 4 });
      player.add_art(path, width, height, data);
    }
    return new Rehearsal(player);
  }

  /** @param {import("framelab-engine").Player} player */
  constructor(player) {
    this.player = player;
  }

  /**
   * Says whether the link's `replay` could be read.
   * @param {import("../www/links/link.ts").Query} query with values that have been checked
   */
  open({ params, options: { seed = 0, replay } }) {
    this.player.apply(
      params.map(([name]) => name),
      params.map(([, text]) => text),
    );
    this.player.restart(seed);
    this.player.attach(/** @type {WebGL2RenderingContext} */ (NO_GPU));
    return !replay || this.player.begin_replay(replay);
  }

  /** The paths of the shaders that any of its settings draws with. */
  shaders() {
    this.mostDraws(0);
    return Object.keys(JSON.parse(this.player.shaders(true)));
  }

  /**
   * On whichever canvas has the most.
   * @param {number} ticks
   * @param {readonly (readonly [number, number])[]} canvases
   */
  mostDraws(ticks, canvases = CANVASES) {
    const { player } = this;
    player.step(ticks, Infinity);
    player.end_replay();
    const counts = canvases.map(([width, height]) => {
      player.resize(width, height, 1, false);
      player.step(0, Infinity);
      // What the browser would make for it, such as a line of text, is stood in for by one pixel.
      for (const [service] of JSON.parse(player.take_requests() ?? "[]"))
        player.reply(service, "1 1", 1, 1, new Uint8Array(4).fill(255));
      player.step(0, Infinity);
      return JSON.parse(player.draws(false)).length;
    });
    return Math.max(...counts);
  }
}
