// Opening a large .glb, beside three.js's loader.

import { PNG } from "pngjs";
import { write } from "../../scripts/shell.js";
import { printRatio, printSides, requireSame } from "../report.js";

/**
 * A bumpy ball of `2 * cells ** 2` triangles, with a PNG for its colours.
 * @param {number} cells
 * @param {number} side of the picture
 */
function ball(cells, side) {
  const count = (cells + 1) ** 2;
  const [vertices, indices] = [new Float32Array(8 * count), new Uint32Array(6 * cells * cells)];
  for (let at = 0; at < count; at++) {
    const [column, row] = [at % (cells + 1), Math.floor(at / (cells + 1))];
    const [u, v] = [column / cells, row / cells];
    const [around, down] = [2 * Math.PI * u, Math.PI * v];
    const normal = [
      Math.sin(down) * Math.sin(around),
      Math.cos(down),
      Math.sin(down) * Math.cos(around),
    ];
    const radius = 0.98 + 0.02 * Math.sin(24 * around) * Math.sin(24 * down);
    vertices.set([...normal.map((part) => radius * part), ...normal, u, v], 8 * at);
    const below = at + cells + 1;
    if (column < cells && row < cells)
      indices.set([at, below, at + 1, at + 1, below, below + 1], 6 * (row * cells + column));
  }
  const png = new PNG({ width: side, height: side });
  for (let at = 0; at < side * side; at++)
    png.data.set(
      [200 - ((at >> 6) & 64), 90 + ((at / side) & 63), 60 + ((at * at) % 17), 255],
      4 * at,
    );

  const parts = [Buffer.from(vertices.buffer), Buffer.from(indices.buffer), PNG.sync.write(png)];
  const attribute = (/** @type {string} */ type, /** @type {number} */ byteOffset) => ({
    bufferView: 0,
    componentType: 5126,
    count,
    type,
    byteOffset,
  });
  const data = Buffer.concat(parts);
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [
      {
        primitives: [
          { attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 }, indices: 3, material: 0 },
        ],
      },
    ],
    materials: [
      {
        pbrMetallicRoughness: {
          baseColorTexture: { index: 0 },
          metallicFactor: 0,
          roughnessFactor: 0.4,
        },
      },
    ],
    textures: [{ source: 0 }],
    images: [{ bufferView: 2, mimeType: "image/png" }],
    accessors: [
      { ...attribute("VEC3", 0), min: [-1, -1, -1], max: [1, 1, 1] },
      attribute("VEC3", 12),
      attribute("VEC2", 24),
      { bufferView: 1, componentType: 5125, count: indices.length, type: "SCALAR" },
    ],
    bufferViews: parts.map(({ length }, at) => ({
      buffer: 0,
      byteOffset: parts.slice(0, at).reduce((sum, part) => sum + part.length, 0),
      byteLength: length,
      byteStride: at === 0 ? 32 : undefined,
    })),
    buffers: [{ byteLength: data.length }],
  });
  const words = (/** @type {number[]} */ ...numbers) =>
    Buffer.from(Uint32Array.from(numbers).buffer);
  const chunk = (/** @type {string} */ kind, /** @type {Buffer} */ bytes, fill = 0) => {
    const padding = Buffer.alloc(-bytes.length & 3, fill);
    return Buffer.concat([words(bytes.length + padding.length), Buffer.from(kind), bytes, padding]);
  };
  const chunks = Buffer.concat([chunk("JSON", Buffer.from(json), 32), chunk("BIN\0", data)]);
  return Buffer.concat([Buffer.from("glTF"), words(2, 12 + chunks.length), chunks]);
}

/** @param {import("../bench.js").Bench} bench */
export default async function glb(bench) {
  const large = ball(500, 2048);
  write("build/bench/small.glb", ball(8, 16));
  write("build/bench/large.glb", large);
  const sides = await bench.compare(
    [
      {
        name: "materials",
        scene: "framelab-glb",
        options: { link: "materials?guides=0&store=off" },
      },
      { name: "three.js glTF", scene: "three-glb" },
      { name: "lighting", scene: "framelab-glb", options: { link: "lighting?store=off" } },
    ],
    1,
  );
  printSides(`A .glb of ${Math.round(large.length / 2 ** 20)} MB`, sides, ["build", "frame"]);
  const [ours, three, lighting] = sides;
  if (!ours || !three || !lighting) return;
  requireSame("primitives", ours, three, 0.005);
  printRatio("build", ours, three, 1);
  // It also sorts, welds and indexes the triangles, for its diagrams.
  printRatio("build", lighting, three);
}
