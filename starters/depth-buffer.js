// Three sticks, each lying over the next. The left half is painted in order, and the right half
// has a depth buffer.

import { AMBER, CORAL, SLATE, STEEL, TEAL, VIOLET } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createBox, createCamera, createPainter, placed } from "./helpers/solids.js";

const gl = document.querySelector("canvas").getContext("webgl2");
const [paint, box] = [createPainter(gl), createBox(gl)];
const camera = createCamera([0, 12, 6], [0, 0, 0], 480 / 600);
gl.enable(gl.CULL_FACE);
gl.depthFunc(gl.LEQUAL);

function drawScene(degrees) {
  paint(box, camera, placed([0, -0.1, 0], [6.4, 0.2, 6.4]), STEEL);

  // A decal in the very plane of the board's top. Try it without the offset.
  gl.enable(gl.POLYGON_OFFSET_FILL);
  gl.polygonOffset(-1, -2);
  paint(box, camera, placed([0, -0.0005, 0], [0.9, 0.001, 0.9]), AMBER);
  gl.disable(gl.POLYGON_OFFSET_FILL);

  // Try any other order: on the left, some crossing is always wrong.
  [CORAL, TEAL, VIOLET].forEach((color, index) => {
    const stick = new DOMMatrix()
      .rotateAxisAngle(0, 1, 0, degrees + 120 * index)
      .translate(0, 0.625, 1.05)
      .rotateAxisAngle(0, 0, 1, 8.25)
      .scale(5.6, 0.44, 0.5);
    paint(box, camera, stick, color);
  });
}

animate((seconds) => {
  clearScreen(gl, SLATE); // the colours, and every depth to 1

  gl.viewport(0, 0, 480, 600);
  gl.disable(gl.DEPTH_TEST);
  drawScene(15 * seconds);

  gl.viewport(480, 0, 480, 600);
  gl.enable(gl.DEPTH_TEST);
  drawScene(15 * seconds);
});
