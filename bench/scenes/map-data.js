// One map of three layers, as Tiled's JSON, for both sides of the work `map`.

export const ATLAS = "pixel-art/tiles.png";
/** The game's screen in its own pixels, and the canvas's pixels to each of those. */
export const SCREEN = { width: 400, height: 260, zoom: 2 };

const SIDE = 64;
/** For each layer: the share of its cells that have a tile, its first gid, and how many it uses. */
const LAYERS = [
  { name: "ground", share: 1, first: 1, count: 9 },
  { name: "things", share: 0.4, first: 49, count: 15 },
  { name: "tops", share: 0.2, first: 65, count: 12 },
];

export function makeMap() {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const size = { width: SIDE, height: SIDE };
  const tile = { tilewidth: 16, tileheight: 16 };
  const image = { image: "tiles.png", imagewidth: 256, imageheight: 112, margin: 0, spacing: 0 };
  const layers = LAYERS.map(({ name, share, first, count }) => {
    const gid = () => (random() < share ? first + Math.floor(random() * count) : 0);
    const data = Array.from({ length: SIDE * SIDE }, gid);
    return { type: "tilelayer", name, x: 0, y: 0, ...size, visible: true, opacity: 1, data };
  });
  const tilesets = [{ name: "tiles", firstgid: 1, ...tile, ...image }];
  return { type: "map", orientation: "orthogonal", ...size, ...tile, tilesets, layers };
}
