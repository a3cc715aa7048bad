import assert from "node:assert/strict";
import { test } from "node:test";
import { loadFiles, noticesOf, pngOf } from "./file-support.js";
import { call, digest, openHost, openLesson, ready, until } from "./support.js";

/** 200 × 300 × 400, far from the origin. Half its faces are pure green, and half wear a picture. */
const BOX = [
  "mtllib box.mtl",
  ...[0, 1, 2, 3, 4, 5, 6, 7].map(
    (bits) => `v ${1e9 + 200 * (bits & 1)} ${150 * (bits & 2)} ${100 * (bits & 4)}`,
  ),
  "vt 0.25 0.75\nusemtl green\nf 3 4 2 1\nf 5 6 8 7\nf 1 2 6 5",
  "usemtl pictured\nf 2/1 4/1 8/1 6/1\nf 3/1 7/1 8/1 4/1\nf 1/1 5/1 7/1 3/1",
].join("\n");
const LIBRARY = "newmtl green\nKd 0 1 0\nnewmtl pictured\nmap_Kd -clamp on C:\\Art\\Paint.PNG";
/** Magenta in its top left quarter. */
const PAINT = pngOf(8, 8, (x, y) => (x < 4 && y < 4 ? [255, 0, 255] : [0, 0, 0]));

/** No two faces are level, and its tip points along z, until `turn` moves each corner. */
function pyramid(turn) {
  const corners = ["0 0 0", "8 0 0.25", "8 4 1", "0 4 0.5", "2 1 2"];
  const vertices = corners.map((corner) => `v ${turn(...corner.split(" ").map(Number)).join(" ")}`);
  return `${vertices.join("\n")}\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5`;
}

/** How many pixels of a small capture are of each paint, however it is lit. */
const paints = (page) =>
  page.locator("frame-lab").evaluate(async (lab) => {
    const { data } = await lab.capture(320, 200);
    const counts = { green: 0, magenta: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = data.subarray(at, at + 3);
      if (green > 50 && green > 5 * Math.max(red, blue)) counts.green++;
      if (Math.min(red, blue) > Math.max(50, 5 * green)) counts.magenta++;
    }
    return counts;
  });

const host = (link) => {
  const [id, query] = link.split("?");
  return openHost(`<frame-lab lesson="${id}" params="paused=1&${query}"></frame-lab>`);
};

for (const link of [
  "lighting?camera=30,30,6",
  "toon?camera=30,30,3",
  "lights?camera=30,40,7&ambient=1&intensity=0&lanterns=0&spotlight=0&gloss=0&guides=none",
  "culling?opening=0",
  "clip-plane?plane=0,0,0,1",
  "bounding-boxes?turn_a=30,10,0",
]) {
  test(`${link}: shows a model in its own paint, and measures it in its own units`, async () => {
    const page = await host(link);
    await loadFiles(page, { "box.obj": BOX, "box.mtl": LIBRARY, "paint.png": PAINT });
    await call(page, "reset");
    const { area, triangles } = await call(page, "readouts");
    assert.deepEqual({ area, triangles }, { area: 520_000, triangles: 12 });
    const { green, magenta } = await paints(page);
    assert.ok(green > 100 && magenta > 100, `${green} green, ${magenta} magenta`);
  });

  test(`${link}: up_axis shows only with a file, and z draws it as if it were written with y up`, async () => {
    const page = await host(link);
    await ready(page);
    const control = page.getByText("Up in the file").first();
    assert.equal(await control.isVisible(), false);
    await loadFiles(page, { "y.obj": pyramid((x, y, z) => [x, z, -y]) });
    const upright = await digest(page);
    await loadFiles(page, { "z.obj": pyramid((x, y, z) => [x, y, z]) });
    const lying = await digest(page);
    assert.notEqual(lying, upright);
    assert.equal(await control.isVisible(), true);
    await call(page, "setParams", { up_axis: "z" });
    assert.equal(await digest(page), upright);
    await call(page, "setParams", { up_axis: "y" });
    assert.equal(await digest(page), lying);
  });
}

test("a model with unusable normals opens whole, and says so", async () => {
  const page = await host("lighting?");
  const oblong = "v 0 0 0\nv 4 0 0\nv 4 2 0\nv 0 2 0\nvn nan nan nan\n";
  await loadFiles(page, { "a.obj": `${oblong}f 1//1 2//0 3//9 4//1` });
  const { area, triangles } = await call(page, "readouts");
  assert.deepEqual({ area, triangles }, { area: 8, triangles: 2 });
  assert.match((await noticesOf(page)).join(), /5:1, “nan” is not a number; normals that cannot/);
});

test("a file of the wrong kind is told what it is and what is wanted", async () => {
  await assert.rejects(
    loadFiles(await host("lighting?"), { "paint.png": PAINT }),
    /paint\.png was not opened: this is a picture \(PNG\), but this lesson opens an OBJ or glTF model/,
  );
  await assert.rejects(
    loadFiles(await host("parallax?"), { "box.obj": BOX }),
    /this is a 3D model \(OBJ\), but this lesson opens a Tiled map/,
  );
});

test("an open model shows from behind, until it is closed again", async () => {
  for (const link of ["lighting?", "toon?"]) {
    const page = await host(link);
    await ready(page);
    const builtIn = await digest(page);
    await loadFiles(page, { "back.obj": "v 0 0 0 0 1 0\nv 0 1 0 0 1 0\nv 1 0 0 0 1 0\nf 1 2 3" });
    assert.ok((await paints(page)).green > 500, link);
    const readouts = await call(page, "readouts");
    assert.ok((readouts.n_dot_v ?? readouts.n_dot_l) > 0.5, link);
    await page.getByRole("button", { name: "Back to the built-in one" }).click();
    assert.equal(await digest(page), builtIn);
  }
});

test("a model opens without its companions, and asks for each by name", async () => {
  const page = await openLesson("lighting?camera=30,30,6");
  const choose = async (button, name, data) => {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: button }).click();
    const buffer = Buffer.from(data);
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  };
  await choose("Open…", "box.obj", BOX);
  await until(async () => /is open.*box\.mtl/.test((await noticesOf(page)).join()));
  assert.equal((await call(page, "readouts")).triangles, 12);
  await choose("Choose box.mtl…", "box.mtl", LIBRARY);
  await choose("Choose Paint.PNG…", "paint.png", PAINT);
  await until(async () => (await paints(page)).magenta > 100);

  await assert.rejects(
    loadFiles(page, { "bad.obj": "v 0 0 0\nf 1 2 3\n" }),
    /bad\.obj.*2:1.*number 2, but there are 1/,
  );
  assert.equal((await call(page, "readouts")).triangles, 12);
});
