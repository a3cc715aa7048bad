import assert from "node:assert/strict";
import { test } from "node:test";
import { loadFiles, noticesOf, pngOf } from "./file-support.js";
import { call, digest, openHost, openLesson, ready, until } from "./support.js";

const TIPS = [1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1];
const FACES = [0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2];
const DATA = Buffer.concat([
  Buffer.from(new Float32Array([...TIPS, 0, 0, 1, 0, 0, 1, 1, 1]).buffer),
  Buffer.from(FACES),
]);
const PAINT = pngOf(8, 8, (x, y) => [255, 32 * x, 32 * y]);

/** A textured tetrahedron at two nodes, one of them a mirror image of twice the size. */
const gltf = (buffer, image, more) =>
  JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0, 1] }],
    nodes: [{ mesh: 0 }, { mesh: 0, scale: [-2, 2, 2], translation: [3, 0, 0] }],
    meshes: [
      { primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, indices: 2, material: 0 }] },
    ],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: image }],
    accessors: [
      { bufferView: 0, type: "VEC3", componentType: 5126, count: 4 },
      { bufferView: 0, byteOffset: 48, type: "VEC2", componentType: 5126, count: 4 },
      { bufferView: 0, byteOffset: 80, type: "SCALAR", componentType: 5121, count: 12 },
    ],
    bufferViews: [{ buffer: 0, byteLength: DATA.length }],
    buffers: [{ uri: buffer, byteLength: DATA.length }],
    ...more,
  });
const APART = gltf("my%20data.bin", "art/paint.png");

function glb(more) {
  const json = gltf(undefined, `data:image/png;base64,${PAINT.toString("base64")}`, more);
  const text = Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)));
  const word = (number) => new Uint8Array(new Uint32Array([number]).buffer);
  const header = ["glTF", word(2), word(28 + text.length + DATA.length)];
  const chunks = [word(text.length), "JSON", text, word(DATA.length), "BIN\0", DATA];
  return Buffer.concat([...header, ...chunks].map((part) => Buffer.from(part)));
}

const host = (id, params = "", prepare = undefined) =>
  openHost(`<frame-lab lesson="${id}" params="paused=1&${params}"></frame-lab>`, {}, prepare);

for (const id of [
  "lighting",
  "toon",
  "culling",
  "clip-plane",
  "bounding-boxes",
  "lights",
  "shadows",
  "ray-tracing",
  "materials",
  "sandbox",
]) {
  test(`${id}: a .glb and a .gltf with its files show the same model`, async () => {
    const page = await host(id);
    await ready(page);
    const builtIn = await digest(page);
    await loadFiles(page, { "A.GLB": glb() });
    const binary = await digest(page);
    assert.notEqual(binary, builtIn);
    if (id !== "sandbox") {
      const { area, triangles } = await call(page, "readouts");
      assert.equal(triangles, 8);
      assert.ok(Math.abs(area - 5 * 8 * Math.sqrt(3)) < 0.01, String(area));
    }
    const files = { "a.gltf": `\ufeff${APART}`, "my data.bin": DATA, "art/paint.png": PAINT };
    await loadFiles(page, files);
    assert.equal(await digest(page), binary);
    assert.doesNotMatch((await noticesOf(page)).join(), /note/);
  });
}

test("a link's .gltf fetches its files, and a .glb is known by its bytes", async () => {
  const files = { "a.gltf": APART, "my data.bin": DATA, "art/paint.png": PAINT };
  const page = await host("lighting", "src=models/a.gltf", (page) =>
    page.route("**/models/**", (route) => {
      const body = files[decodeURIComponent(route.request().url().split("/models/")[1])];
      return route.fulfill(body ? { body } : { status: 404 });
    }),
  );
  await ready(page);
  await until(async () => (await call(page, "readouts")).triangles === 8);
  const linked = await digest(page);
  await loadFiles(page, { download: glb() });
  assert.equal(await digest(page), linked);
});

test("a .gltf asks for its files by name, and is still open after a reload", async () => {
  const page = await openLesson("lighting?paused=1");
  const choose = async (button, name, data) => {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: button }).click();
    const buffer = Buffer.from(data);
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  };
  await choose("Open…", "a.gltf", APART);
  await choose("Choose my data.bin…", "my data.bin", DATA);
  await until(async () => /is open.*art\/paint\.png/.test((await noticesOf(page)).join()));
  const plain = await digest(page);
  await choose("Choose paint.png…", "paint.png", PAINT);
  await until(async () => (await digest(page)) !== plain);
  await loadFiles(page, { "a.gltf": APART, "my data.bin": DATA, "paint.png": PAINT });
  const painted = await digest(page);
  await page.reload();
  await ready(page);
  await until(async () => (await digest(page)) === painted);
});

test("an extension is refused by name if it is required, and otherwise noted", async () => {
  const page = await host("lighting");
  await loadFiles(page, { "a.glb": glb({ extensionsUsed: ["KHR_materials_sheen"] }) });
  assert.match((await noticesOf(page)).join(), /the extension KHR_materials_sheen is left out/);
  await assert.rejects(
    loadFiles(page, { "b.glb": glb({ extensionsRequired: ["KHR_draco_mesh_compression"] }) }),
    /b\.glb was not opened: it cannot be read without KHR_draco_mesh_compression/,
  );
  await assert.rejects(loadFiles(page, { "c.glb": glb().subarray(0, 99) }), /ends too soon/);
  assert.equal((await call(page, "readouts")).triangles, 8);
});

/** A panorama of one colour, with no compression. */
const hdr = (...rgbe) =>
  Buffer.concat([
    Buffer.from("#?RADIANCE\n\n-Y 2 +X 4\n"),
    Buffer.from(Array(8).fill(rgbe).flat()),
  ]);
const cornerOf = (page) =>
  page.locator("frame-lab").evaluate(async (lab) => [...(await lab.capture()).data.slice(0, 3)]);

test("materials keeps its model when a panorama comes, and the other way round, across a reload", async () => {
  const page = await openLesson("materials?paused=1");
  const choose = async (name, buffer) => {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open…" }).click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
    await page.locator(".own-file .about", { hasText: name }).waitFor();
  };
  const state = async () => [
    (await call(page, "readouts")).triangles,
    (await cornerOf(page)).map(Math.sign),
  ];
  await choose("a.glb", glb());
  await choose("red.hdr", hdr(128, 0, 0, 129));
  assert.deepEqual(await state(), [8, [1, 0, 0]]);
  await choose("green.hdr", hdr(0, 128, 0, 129));
  await choose("b.glb", glb({ scenes: [{ nodes: [0] }] }));
  assert.deepEqual(await state(), [4, [0, 1, 0]]);
  await assert.rejects(loadFiles(page, { "c.png": PAINT }), /a picture \(PNG\), but .* panorama/);
  await page.reload();
  await ready(page);
  await until(async () => String(await state()) === "4,0,1,0");
});

test("environment opens a panorama, with its light above 1, and names what is wrong with one", async () => {
  const page = await host("environment", "exposure=-6");
  await ready(page);
  // A light of 16 at six stops down is 0.25, which the tone curve and sRGB show as 165.
  await loadFiles(page, { "sky.HDR": hdr(128, 0, 0, 133) });
  assert.deepEqual(await cornerOf(page), [165, 0, 0]);
  await assert.rejects(
    loadFiles(page, { "b.hdr": hdr(9, 9, 9, 9).subarray(0, 30) }),
    /b\.hdr was not opened/,
  );
  await assert.rejects(loadFiles(page, { "a.glb": glb() }), /a 3D model \(GLB\), but .* Radiance/);
  assert.deepEqual(await cornerOf(page), [165, 0, 0]);
});
