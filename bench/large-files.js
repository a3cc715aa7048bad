// A file of each kind, at any share of the largest that is allowed.

import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";

/** By name. The first is the one to open. @typedef {Record<string, string | Uint8Array>} Files */

/** Varied enough not to compress to nothing. @param {number} index */
const scatter = (index) => Math.imul(index ^ (index >> 7), 0x9e3779b1) >>> 24;
/** @type {(side: number, share: number) => number} */
const sideAt = (side, share) => Math.round(side * Math.sqrt(share));

/** @param {number} side @param {number} bitDepth */
function greyPng(side, bitDepth) {
  const greys = new (bitDepth === 16 ? Uint16Array : Uint8Array)(side * side);
  for (let at = 0; at < greys.length; at++) greys[at] = 5 * (at % side) + (scatter(at >> 3) & 15);
  const png = Object.assign(new PNG(), {
    width: side,
    height: side,
    data: Buffer.from(greys.buffer),
  });
  const depth = /** @type {8 | 16} */ (bitDepth);
  return PNG.sync.write(png, { bitDepth: depth, colorType: 0, inputColorType: 0, filterType: 1 });
}

/** @param {number} side */
const gidsOf = (side) =>
  Uint32Array.from({ length: side * side }, (_, at) => 1 + (scatter(at) & 7));

/** @param {number} side @param {string} separator between rows */
function csvOf(side, separator) {
  const gids = gidsOf(side);
  const row = (/** @type {number} */ y) => gids.subarray(y * side, (y + 1) * side).join();
  return Array.from({ length: side }, (_, y) => row(y)).join(separator);
}

/** @type {(name: string, write: (side: number) => string) => (share: number) => Files} */
const map = (name, write) => (share) => ({
  [name]: write(sideAt(4096, share)),
  "tiles.png": greyPng(64, 8),
});

/** @param {number} side @param {string} data */
const tmx = (side, data) =>
  `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">
  <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
  <layer width="${side}" height="${side}">${data}</layer></map>`;

/** @param {number} side */
function zlibTmx(side) {
  const packed = deflateSync(gidsOf(side), { level: 1 }).toString("base64");
  return tmx(side, `<data encoding="base64" compression="zlib">${packed}</data>`);
}

/** @param {number} side */
function tmj(side) {
  const [size, tile] = [`"width":${side},"height":${side}`, '"tilewidth":16,"tileheight":16'];
  return `{${size},${tile},"tilesets":[{"firstgid":1,"image":"tiles.png",${tile}}],
  "layers":[{"type":"tilelayer",${size},"data":[${csvOf(side, ",")}]}]}`;
}

/** A bumpy sheet of `side` × `side` quads. @param {number} side */
function obj(side) {
  const row = side + 1;
  const vertices = [];
  const faces = [];
  for (let at = 0; at < row * row; at++) {
    const [x, z] = [at % row, Math.floor(at / row)];
    vertices.push(`v ${x} ${scatter(at) / 256} ${z}`);
    if (x < side && z < side) faces.push(`f ${at + 1} ${at + row + 1} ${at + row + 2} ${at + 2}`);
  }
  return [...vertices, ...faces, ""].join("\n");
}

/** @type {(side: number, bitDepth: number) => (share: number) => Files} */
const picture = (side, bitDepth) => (share) => ({
  "a.png": greyPng(sideAt(side, share), bitDepth),
});

/** @type {{ name: string, link: string, make: (share: number) => Files }[]} */
export const KINDS = [
  {
    name: "TMX with CSV, 4096² cells",
    link: "tile-map",
    make: map("a.tmx", (side) => tmx(side, `<data encoding="csv">${csvOf(side, ",\n")}</data>`)),
  },
  { name: "TMX with zlib, 4096² cells", link: "tile-map", make: map("a.tmx", zlibTmx) },
  { name: "JSON map, 4096² cells", link: "tile-map", make: map("a.tmj", tmj) },
  {
    name: "CSV grid, 4096² cells",
    link: "tile-map",
    make: map("a.csv", (side) => csvOf(side, "\n")),
  },
  { name: "sprite sheet, 8192² px", link: "sprite-animation", make: picture(8192, 8) },
  { name: "height map, 8192² px", link: "terrain", make: picture(8192, 16) },
  { name: "picture, 8192² px", link: "textures", make: picture(8192, 8) },
  {
    name: "OBJ, 2 million triangles",
    link: "lighting",
    make: (share) => ({ "a.obj": obj(sideAt(1000, share)) }),
  },
];
