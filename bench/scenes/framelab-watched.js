// As `framelab`, with its wasm memory, its GL objects and its draws in view.

import createLesson from "./framelab.js";
import { overhear, wasmBytes } from "./overhear.js";

const KINDS = ["Buffer", "Texture", "Program", "Framebuffer", "Renderbuffer", "VertexArray"];
const counts = { objects: 0, draws: 0 };

const context = WebGL2RenderingContext.prototype;
for (const kind of KINDS) {
  overhear(context, `create${kind}`, () => counts.objects++);
  overhear(context, `delete${kind}`, () => counts.objects--);
}
for (const name of ["drawArrays", "drawElements"]) overhear(context, name, () => counts.draws++);

/** @param {number} milliseconds */
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {Parameters<typeof createLesson>[0]} options */
export default function create(options) {
  const loading = createLesson(options);
  const watched = loading.then(({ lab }) => ({
    /** @type {(ticks: number, stride: number) => Promise<{ wasm: number, objects: number }>} */
    async run(ticks, stride) {
      for (let done = 0; done < ticks; done += stride) await lab.step(stride);
      await lab.capture(1, 1);
      await lab.step(0);
      return { wasm: wasmBytes(), objects: counts.objects };
    },
    async restingDraws() {
      const drawsIn = async (/** @type {number} */ milliseconds) => {
        const before = counts.draws;
        await wait(milliseconds);
        return counts.draws - before;
      };
      const paused = await drawsIn(300);
      await lab.play();
      lab.style.marginTop = "200vh";
      // A second after it leaves, it draws the still that stands in for it.
      await wait(1400);
      return paused + (await drawsIn(300));
    },
  }));
  Object.assign(globalThis, { watched });
  return loading;
}
