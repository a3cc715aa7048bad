// The reflection is the scene drawn again, upside down. The stencil test keeps it inside the pond.

import { GRASS, PINE, SKY, WATER } from "./helpers/colors.js";
import { animate } from "./helpers/page.js";
import { CONE, createCamera, createPainter, createRound, DISC, placed } from "./helpers/solids.js";

// A canvas has no stencil buffer unless you ask for one.
const gl = document.querySelector("canvas").getContext("webgl2", { stencil: true });
const paint = createPainter(gl);
const [disc, cone] = [createRound(gl, DISC), createRound(gl, CONE)];
gl.enable(gl.DEPTH_TEST);
gl.enable(gl.CULL_FACE);

// The stencil buffer is cleared with the rest, so that no old mark is left in it.
function clear(sky) {
  gl.clearColor(...sky, 1);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
}

// Every fragment passes, and writes 1 to the stencil buffer.
function mark() {
  gl.enable(gl.STENCIL_TEST);
  gl.stencilFunc(gl.ALWAYS, 1, 0xff);
  gl.stencilOp(gl.KEEP, gl.KEEP, gl.REPLACE);
}

// Only fragments on a 1 pass, and they leave it as it is. Try gl.NOTEQUAL, or gl.ALWAYS.
function on_the_mark() {
  gl.stencilFunc(gl.EQUAL, 1, 0xff);
  gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
}

function drawTrees(camera, color) {
  for (let i = 0; i < 7; i++) {
    const foot = [3.6 * Math.sin(i / 2 - 1.5), 0, -3.6 * Math.cos(i / 2 - 1.5)];
    paint(cone, camera, placed(foot, [0.7, 2 + (i % 3) * 0.7, 0.7]), color);
  }
}

animate((seconds) => {
  const camera = createCamera([4 * Math.sin(seconds / 2), 3.5, 9], [0, 0.5, 0]);
  clear(SKY);
  // 1. The ground and the pond write no depth, or they would hide the reflection under them.
  gl.depthMask(false);
  paint(disc, camera, placed([0, 0, 0], [7, 1, 7]), GRASS);
  mark();
  paint(disc, camera, placed([0, 0, 0], [2.8, 1, 2.8]), WATER);
  gl.depthMask(true);
  // 2. The reflection. A mirror makes every triangle wind the other way.
  on_the_mark();
  gl.frontFace(gl.CW);
  drawTrees(camera.scale(1, -1, 1), [0.15, 0.42, 0.52]);
  gl.frontFace(gl.CCW);
  // 3. The trees themselves.
  gl.disable(gl.STENCIL_TEST);
  drawTrees(camera, PINE);
});
