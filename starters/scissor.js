// A second view, from above, inside the first. The scissor test keeps its clear within its box.

import { AMBER, BLUE, CORAL, GRASS, PAPER, SKY, SLATE, VIOLET } from "./helpers/colors.js";
import { animate } from "./helpers/page.js";
import { createBox, createCamera, createPainter, placed } from "./helpers/solids.js";

// A page measures down to the top of a box. GL measures from the bottom of the canvas up to the
// bottom of the box.
function scissor_box([left, top], [width, height], canvasHeight) {
  return [left, canvasHeight - top - height, width, height];
}

// Every fragment outside the box is dropped. Try leaving the test off.
function confined(box) {
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(...box);
}

// A clear knows no viewport, and only the scissor test limits it. The main view has left its depths
// in the box, and they would hide parts of the second.
function clear_box(color) {
  gl.clearColor(...color, 1);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
}

const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl2");
const [paint, cube] = [createPainter(gl), createBox(gl)];
gl.enable(gl.DEPTH_TEST);

function drawWorld(camera, seconds) {
  paint(cube, camera, placed([0, -0.1, 0], [9, 0.2, 9]), GRASS);
  [AMBER, BLUE, VIOLET, PAPER].forEach((color, i) => {
    const [x, z, height] = [(i % 2) * 2 - 1, Math.floor(i / 2) * 2 - 1, 2.5 - i / 2];
    paint(cube, camera, placed([x, height / 2, z], [1.3, height, 1.3]), color);
  });
  const lap = new DOMMatrix().rotateAxisAngle(0, 1, 0, 40 * seconds);
  paint(cube, camera, lap.multiply(placed([0, 0.3, 3.3], [1.2, 0.6, 0.6])), CORAL);
}

animate((seconds) => {
  gl.disable(gl.SCISSOR_TEST);
  gl.viewport(0, 0, canvas.width, canvas.height);
  clear_box(SKY);
  drawWorld(createCamera([6, 4, 10], [1.5, 0.5, 0]), seconds);

  const box = scissor_box([700, 20], [240, 240], canvas.height);
  confined(box);
  clear_box(SLATE);
  // The test only cuts, and moves nothing. It is the viewport that fits the view into the box.
  gl.viewport(...box);
  drawWorld(createCamera([0, 14, 0], [0, 0, 0], 1), seconds);
});
