// Calls `drawFrame` before each frame that the display shows, with the time in seconds.
export function animate(drawFrame) {
  requestAnimationFrame((milliseconds) => {
    drawFrame(milliseconds / 1000);
    animate(drawFrame);
  });
}

// Calls `tick` 120 times a second on any display, and `drawFrame` before each frame that it shows.
export function simulate(tick, drawFrame, done = 0) {
  requestAnimationFrame((milliseconds) => {
    const seconds = milliseconds / 1000;
    // After a long pause, such as in a hidden tab, it does not try to catch up.
    for (done = Math.max(done, seconds - 0.25); done < seconds; done += 1 / 120) tick(1 / 120);
    drawFrame(seconds);
    simulate(tick, drawFrame, done);
  });
}

// Returns the set of keys that are held down, and keeps it up to date.
export function watchKeys() {
  const held = new Set();
  addEventListener("keydown", (event) => {
    if (event.code.startsWith("Arrow") || event.code === "Space") event.preventDefault();
    held.add(event.code);
  });
  addEventListener("keyup", (event) => held.delete(event.code));
  addEventListener("blur", () => held.clear());
  return held;
}

// Which way the arrow keys point: x to the right and y down, each -1, 0 or 1.
export function arrows(held) {
  const axis = (less, more) => Number(held.has(more)) - Number(held.has(less));
  return [axis("ArrowLeft", "ArrowRight"), axis("ArrowUp", "ArrowDown")];
}

// Calls `moved` with the pointer's place, in the canvas's own pixels.
export function watchPointer(canvas, moved) {
  canvas.addEventListener("pointermove", (event) => {
    const zoom = canvas.clientWidth / canvas.width;
    moved([event.offsetX / zoom, event.offsetY / zoom]);
  });
}

// Waits for a picture at the end of this file. WebGL would refuse one from another file on disk.
export async function loadImage(id) {
  const image = document.images.namedItem(id);
  await image.decode();
  return image;
}

// A picture's pixels, row by row from the top: a byte each of red, green, blue and alpha.
export function pixelsOf(image) {
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

// Writes a line of text under the picture.
export function show(text) {
  document.querySelector("output").textContent = text;
}

// A number from 0 to 1 that looks random, but is always the same for the same `seed`.
export const random = (seed) => Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;
