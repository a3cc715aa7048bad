// The scene of `sprite-batch` at `size=1&guides=0`, for the peers: the same art, field and motion.

export const ATLAS = "pixel-art/tiles.png";
export const BACKGROUND = 0x151b2b;
export const FIELD = { width: 800, height: 600 };
const CELL = 16;

/** The lesson's eight frames, without their clear edges. */
export const FRAMES = [
  [130, 53, 11, 9],
  [81, 51, 14, 12],
  [0, 50, 16, 13],
  [99, 54, 10, 8],
  [163, 52, 10, 10],
  [194, 54, 10, 6],
  [178, 52, 11, 10],
  [145, 55, 13, 7],
].map(([x = 0, y = 0, width = 0, height = 0]) => {
  return { x, y, width, height, left: x % CELL, top: y % CELL };
});

/** How far the corner of a sprite's cell can go. */
export const ROOM = { x: FIELD.width - CELL, y: FIELD.height - CELL };

/**
 * Where a sprite starts, and how far it goes in a tick, in pixels.
 * @param {number} index
 * @param {number} count
 */
export function launch(index, count) {
  const angle = ((Math.imul(index, 0x61c88647) >>> 0) / 2 ** 32) * 2 * Math.PI;
  const radius = 0.5 * Math.sqrt((index + 0.5) / count);
  const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
  const spin = 0.4 / 120;
  return {
    x: (0.5 + x) * ROOM.x,
    y: (0.5 + y) * ROOM.y,
    vx: -y * spin * ROOM.x,
    vy: x * spin * ROOM.y,
  };
}
