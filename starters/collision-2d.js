// Move the car with the pointer. Where the two rectangles overlap is yellow, and the pixels that
// are solid in both sprites are red.

import { AMBER, SLATE, STEEL } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate, loadImage, pixelsOf, show, watchPointer } from "./helpers/page.js";
import { createSpritePainter, fill, pixelArtContext } from "./helpers/sprites.js";
import { dot, subtract } from "./helpers/vectors.js";

// Every shape is worked out from the sprite's mask: the pixels that are more opaque than not.
const is_solid = (alpha) => alpha >= 128;

// What two rectangles [x, y, width, height] share. Unless they overlap, a side is 0 or less.
function intersection(a, b) {
  const [x, y] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return [x, y, Math.min(a[0] + a[2], b[0] + b[2]) - x, Math.min(a[1] + a[3], b[1] + b[3]) - y];
}

const rectangles_touch = (a, b) => intersection(a, b).slice(2).every((side) => side > 0);

// Circles touch if their centres are nearer than their two radii. Squares save the square root.
function circles_touch(a, aRadius, b, bRadius) {
  const between = subtract(a, b);
  return dot(between, between) < (aRadius + bRadius) ** 2;
}

// Whether a sprite is solid at a pixel of the screen, which must lie within its bounds.
function covers({ pixels, source, bounds }, x, y) {
  const [column, row] = [source[0] + x - bounds[0], source[1] + y - bounds[1]];
  return is_solid(pixels.data[4 * (row * pixels.width + column) + 3]);
}

// The pixels that are solid in both. They can only lie where the rectangles overlap.
function sharedPixels(a, b) {
  const [left, top, width, height] = intersection(a.bounds, b.bounds);
  const found = [];
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++)
      if (covers(a, x, y) && covers(b, x, y)) found.push([x, y]);
  return found;
}

// The exact answer, and the dearest.
const masks_touch = (a, b) => sharedPixels(a, b).length > 0;

const gl = pixelArtContext(120, 75);

function createSprite(image, source, place) {
  const bounds = [...place, source[2], source[3]];
  return { source, bounds, pixels: pixelsOf(image), draw: createSpritePainter(gl, image) };
}

const tree = createSprite(await loadImage("tiles"), [32, 64, 32, 32], [56, 20]);
const car = createSprite(await loadImage("car"), [0, 0, 32, 18], [35, 28]);
watchPointer(gl.canvas, ([x, y]) => {
  car.bounds = [Math.round(x) - 16, Math.round(y) - 9, 32, 18];
});

const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

animate(() => {
  const rectangles = rectangles_touch(car.bounds, tree.bounds);
  const circles = circles_touch(centreOf(car.bounds), 16, centreOf(tree.bounds), 16);
  const masks = masks_touch(car, tree);
  clearScreen(gl, SLATE);
  for (const { bounds } of [tree, car]) fill(gl, bounds, STEEL);
  if (rectangles) fill(gl, intersection(car.bounds, tree.bounds), AMBER);
  for (const { draw, source, bounds } of [tree, car]) draw(source, bounds.slice(0, 2));
  for (const [x, y] of sharedPixels(car, tree)) fill(gl, [x, y, 1, 1], [1, 0, 0]);
  const word = (touch) => (touch ? "touch" : "miss");
  show(`Rectangles ${word(rectangles)}, circles ${word(circles)}, and masks ${word(masks)}.`);
});
