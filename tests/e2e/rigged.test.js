import assert from "node:assert/strict";
import { test } from "node:test";
import { loadFiles, noticesOf } from "./file-support.js";
import { call, openHost, ready } from "./support.js";

const JOINTS = 300;
const TIMES = [0, 2];
/** Each moves by 2 along x. The cubic also leaves at 4 a second. */
const KEYS = {
  STEP: [0, 0, 0, 2, 0, 0],
  LINEAR: [0, 0, 0, 2, 0, 0],
  CUBICSPLINE: [0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0],
};

/** A red triangle on the last of a chain of joints, and a green one above it with no skin. */
function gltf(more) {
  const [accessors, bufferViews, buffers] = [[], [], []];
  const add = (type, count, numbers, Type = Float32Array) => {
    const data = Buffer.from(new Type(numbers).buffer);
    const [at, byteLength] = [buffers.length, data.length];
    buffers.push({ uri: `data:;base64,${data.toString("base64")}`, byteLength });
    bufferViews.push({ buffer: at, byteLength });
    accessors.push({
      bufferView: at,
      type,
      count,
      componentType: Type === Float32Array ? 5126 : 5123,
    });
    return at;
  };
  const thrice = (...numbers) => [...numbers, ...numbers, ...numbers];
  const POSITION = add("VEC3", 3, [-0.5, 0, 0, 0.5, 0, 0, 0, 1.2, 0]);
  const JOINTS_0 = add("VEC4", 3, thrice(JOINTS - 1, 0, 0, 0), Uint16Array);
  const WEIGHTS_0 = add("VEC4", 3, thrice(1, 0, 0, 0));
  const joints = Array.from({ length: JOINTS }, (_, number) => 2 + number);
  const input = add("SCALAR", 2, TIMES);
  const animations = Object.entries(KEYS).map(([interpolation, keys]) => ({
    name: interpolation,
    samplers: [{ input, output: add("VEC3", keys.length / 3, keys), interpolation }],
    channels: [1, joints.at(-1)].map((node) => ({
      sampler: 0,
      target: { node, path: "translation" },
    })),
  }));
  return JSON.stringify({
    asset: { version: "2.0" },
    nodes: [
      { mesh: 0, skin: 0 },
      { mesh: 1 },
      ...joints.map((node) => (node === joints.at(-1) ? {} : { children: [node + 1] })),
      { children: [1], translation: [0, 1.2, 0] },
    ],
    meshes: [{ POSITION, JOINTS_0, WEIGHTS_0 }, { POSITION }].map((attributes, material) => ({
      primitives: [{ attributes, material }],
    })),
    materials: [0, 1].map((green) => ({
      pbrMetallicRoughness: { baseColorFactor: [1 - green, green, 0, 1] },
    })),
    skins: [{ joints }],
    animations,
    accessors,
    bufferViews,
    buffers,
    ...more,
  });
}

/** The x of the red and of the green triangle's middle, as a camera 8 away sees them. */
const placesOn = (page) =>
  page.locator("frame-lab").evaluate(async (lab) => {
    const { width, height, data } = await lab.capture();
    return [0, 1].map((channel) => {
      let [sum, count] = [0, 0];
      for (let at = 0; at < width * height; at++)
        if (data[4 * at + channel] > 150 && data[4 * at + 1 - channel] < 60)
          [sum, count] = [sum + (at % width) + 0.5, count + 1];
      return ((sum / count - width / 2) / (height / 2)) * 8 * Math.tan(Math.PI / 10);
    });
  });

test("skinning plays a glTF's 300 joints and its plain nodes in each interpolation", async () => {
  const params = "paused=1&play=0&phase=0.25&bones=0&graph=0&camera=0,2,8";
  const page = await openHost(`<frame-lab lesson="skinning" params="${params}"></frame-lab>`);
  await ready(page);
  await loadFiles(page, { "a.gltf": gltf() });
  assert.doesNotMatch((await noticesOf(page)).join(), /note/);
  const { joints, triangles, area } = await call(page, "readouts");
  assert.deepEqual([joints, triangles, area], [JOINTS + 1, 2, 1.2]);

  const t = 0.25;
  const cubic = 2 * (t ** 3 - 2 * t ** 2 + t) * 4 + (3 * t ** 2 - 2 * t ** 3) * 2;
  for (const [settings, x] of [
    [{ animation: 1 }, 0],
    [{ animation: 2 }, 2 * t],
    [{ animation: 3 }, cubic],
    [{ other_animation: 2, blend: 0.5 }, (cubic + 2 * t) / 2],
  ]) {
    await call(page, "setParams", settings);
    for (const place of await placesOn(page))
      assert.ok(Math.abs(place - x) < 0.03, `${JSON.stringify(settings)}: ${place} is not ${x}`);
  }

  await loadFiles(page, { "b.gltf": gltf({ animations: undefined, skins: undefined }) });
  assert.match((await noticesOf(page)).join(), /no skin and no animation/);
  await loadFiles(page, { "c.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3" });
  await assert.rejects(
    loadFiles(page, { "d.gltf": gltf().slice(0, 99) }),
    /d\.gltf was not opened/,
  );
  assert.equal((await call(page, "readouts")).triangles, 1);
});
