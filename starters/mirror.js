// A polished floor: the world is drawn again underneath it, and shows through.

import { AMBER, CORAL, SLATE, STEEL } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import {
  BALL, createCamera, createPainter, createRound, DISC, placed, RING,
} from "./helpers/solids.js";

// Try 0 and 1.
const POLISH = 0.5;

// The image lies behind the floor, so the floor's depth would hide it. The opaque floor leaves
// none, and marks its pixels with a 1 in the stencil buffer instead.
function mark_floor() {
  gl.depthMask(false);
  gl.enable(gl.STENCIL_TEST);
  gl.stencilFunc(gl.ALWAYS, 1, 0xff);
  gl.stencilOp(gl.KEEP, gl.KEEP, gl.REPLACE);
}

// The floor is the plane y = 0, so each point's image is as far below it as the point is above.
const mirror = () => new DOMMatrix().scale(1, -1, 1);

// A mirror shows nothing beyond its own edge, so the image is drawn only on the floor's marks.
function on_the_floor() {
  gl.depthMask(true);
  gl.stencilFunc(gl.EQUAL, 1, 0xff);
}

// This time the floor is blended, and does write its depth: from here on it is an ordinary surface.
function over_the_image() {
  gl.disable(gl.STENCIL_TEST);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
}

// The better the polish, the less of the floor's own colour is laid over the image.
const floor_opacity = (polish) => 1 - polish;

const gl = document.querySelector("canvas").getContext("webgl2", { stencil: true, alpha: false });
const paint = createPainter(gl);
const [disc, ball, ring] = [createRound(gl, DISC), createRound(gl, BALL), createRound(gl, RING)];
const camera = createCamera([0, 3, 9], [0, 0.2, 0]);
const floor = placed([0, 0, 0], [3.8, 1, 3.8]);
gl.enable(gl.DEPTH_TEST);
gl.enable(gl.CULL_FACE);

function drawThings(view, seconds) {
  paint(ring, view, placed([-1.3, 1.4, 0], [1, 1, 1]).rotate(90, 30 * seconds + 20, 0), AMBER);
  const height = 0.8 + Math.abs(Math.sin(2 * seconds));
  paint(ball, view, placed([1.6, height, 0.5], [0.8, 0.8, 0.8]), CORAL);
}

animate((seconds) => {
  clearScreen(gl, SLATE);
  gl.clear(gl.STENCIL_BUFFER_BIT);
  mark_floor();
  paint(disc, camera, floor, STEEL);
  on_the_floor();
  gl.frontFace(gl.CW); // A mirror turns anticlockwise into clockwise, and culling has to be told.
  drawThings(camera.multiply(mirror()), seconds);
  gl.frontFace(gl.CCW);
  over_the_image();
  paint(disc, camera, floor, STEEL, floor_opacity(POLISH));
  gl.disable(gl.BLEND);
  drawThings(camera, seconds);
});
