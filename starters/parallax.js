// Flat layers slide past. The further back one is meant to be, the slower it goes.

import { SKY } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate, loadImage } from "./helpers/page.js";
import { createSpritePainter, pixelArtContext } from "./helpers/sprites.js";

// A layer with a speed of 1 keeps pace with the camera, and one with a speed of 1/4 looks four
// times as far away. Try making them all 1, or reversing them.
const SPEEDS = [0.05, 0.15, 0.4, 1, 1.8];

// Each layer is a list of pictures, which repeats every 512 pixels. A picture is its rectangle in
// the atlas, and then its place in the layer.
const repeated = (source, y) => Array.from({ length: 32 }, (_, i) => [source, [16 * i, y]]);
const LAYERS = [
  [[[160, 128, 64, 32], [30, 8]], [[224, 128, 48, 32], [220, 24]]],
  [[[0, 0, 512, 80], [0, 48]], ...repeated([0, 176, 16, 16], 128)],
  [[[0, 80, 512, 48], [0, 104]], ...repeated([16, 176, 16, 16], 152)],
  [
    ...repeated([32, 176, 16, 16], 168),
    ...repeated([64, 176, 16, 16], 184),
    [[0, 128, 48, 48], [150, 120]],
    [[272, 128, 32, 32], [90, 136]],
    [[304, 128, 32, 32], [250, 136]],
    [[336, 128, 32, 32], [400, 136]],
  ],
  [[[48, 128, 64, 48], [100, 153]], [[112, 128, 48, 48], [350, 153]]],
];
const WIDTH = 512;

// Layer 0 is the furthest, and is drawn first. Each later one covers it, except for its holes.
const back_to_front = (layers) => [...Array(layers).keys()];

const layer_speed = (speeds, layer) => speeds[layer];

// The left edge of the part of a layer that is on the screen. Each layer has a camera of its own,
// which has gone only `speed` times as far as the real one. The lesson calls this `window`.
const windowOf = (camera, speed) => Math.round(camera * speed);

const gl = pixelArtContext(320, 200);
const drawSprite = createSpritePainter(gl, await loadImage("parallax"));

animate((seconds) => {
  const camera = 40 * seconds;
  clearScreen(gl, SKY);
  for (const layer of back_to_front(LAYERS.length)) {
    const left = windowOf(camera, layer_speed(SPEEDS, layer)) % WIDTH;
    // The layer is drawn twice, so that its start follows on from its end.
    for (const start of [-left, WIDTH - left])
      for (const [source, [x, y]] of LAYERS[layer]) drawSprite(source, [start + x, y]);
  }
});
