import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { PNG } from "pngjs";
import { exportFile, loadFiles, noticesOf, pngOf } from "./file-support.js";
import { call, digest, openHost, openLesson, ready, until } from "./support.js";

const RED = pngOf(4, 4, () => [255, 0, 0]);
const BLUE = pngOf(4, 4, () => [0, 0, 255]);

/** The colour that the textures lesson reads from its picture. */
async function colorOf(page) {
  const readouts = await call(page, "readouts");
  return ["x", "y", "z"].map((axis) => readouts[`t0.${axis}`].toFixed(2)).join(" ");
}
const shows = (page, color) => until(async () => (await colorOf(page)) === color);

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files)
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
  );
  await page.locator(".screen").dispatchEvent("drop", { dataTransfer });
}

test("bytes may be a part of a larger buffer, which stays the caller's", async () => {
  const page = await openHost('<frame-lab lesson="textures"></frame-lab>');
  await ready(page);
  const kept = await page.locator("frame-lab").evaluate(
    async (lab, bytes) => {
      const whole = Uint8Array.from([1, 2, 3, ...bytes, 4]);
      await lab.loadFiles([{ path: "red.png", data: whole.subarray(3, -1) }]);
      return [...whole];
    },
    [...RED],
  );
  assert.deepEqual(kept, [1, 2, 3, ...RED, 4]);
  assert.equal(await colorOf(page), "1.00 0.00 0.00");
});

test("a loaded file outlasts parameters, a restart and a lost context, until it is closed", async () => {
  const page = await openHost('<frame-lab lesson="textures"></frame-lab>');
  const builtIn = await digest(page);
  await loadFiles(page, { "art/red.png": RED });
  assert.equal(await colorOf(page), "1.00 0.00 0.00");
  const loaded = await digest(page);

  await call(page, "setParams", { mag: "NEAREST" });
  await call(page, "reset");
  await page.locator("frame-lab").evaluate((lab) => lab.setAttribute("params", ""));
  await ready(page);
  await page
    .locator("canvas")
    .evaluate((canvas) =>
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
  assert.equal(await digest(page), loaded);

  await page.getByRole("button", { name: "Back to the built-in one" }).click();
  assert.equal(await digest(page), builtIn);
});

test("the readers load on first use, and run in a worker", async () => {
  const requests = [];
  const page = await openHost('<frame-lab lesson="textures"></frame-lab>', {}, (page) =>
    page.on("request", (request) => requests.push(request.url())),
  );
  await ready(page);
  assert.deepEqual(
    requests.filter((url) => /formats|files/.test(url)),
    [],
  );
  await Promise.all([page.waitForEvent("worker"), loadFiles(page, { "red.png": RED })]);
});

test("where workers are refused, files still open", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
  const page = await openHost(`${policy}<frame-lab lesson="textures"></frame-lab>`);
  await loadFiles(page, { "red.png": RED });
  assert.equal(await colorOf(page), "1.00 0.00 0.00");
});

test("a refusal names the file and the cause, and changes nothing", async () => {
  const page = await openLesson("textures");
  await loadFiles(page, { "red.png": RED });
  await assert.rejects(
    loadFiles(page, { "cut.png": BLUE.subarray(0, 45) }),
    /cut\.png.*(damaged|too soon)/,
  );
  await assert.rejects(
    loadFiles(page, { "notes.png": "some words, and no picture" }),
    /notes\.png.*not a PNG/,
  );
  await assert.rejects(
    loadFiles(page, { "a.zip": zipSync({ "a.txt": RED }) }),
    /a\.zip.*no file here/,
  );
  await assert.rejects(call(page, "loadFiles", []), /takes a list/);
  await assert.rejects(call(page, "exportFile", "tmx"), /cannot export “tmx”. It has png/);
  const huge = page
    .locator("frame-lab")
    .evaluate((lab) => lab.loadFiles([{ path: "huge.png", data: new Uint8Array(129 * 2 ** 20) }]));
  await assert.rejects(huge, /huge\.png.*128 MB/);
  assert.equal(await colorOf(page), "1.00 0.00 0.00");
  await assert.rejects(
    loadFiles(await openLesson("fog"), { "red.png": RED }),
    /fog does not open files/,
  );
});

test("a drop, the picker and a zip each open a file, and a name stays text", async () => {
  const page = await openLesson("textures");
  await drop(page, { "readme.txt": RED, "<img src=x>.png": RED });
  await shows(page, "1.00 0.00 0.00");
  assert.equal(await page.locator(".own-file p").textContent(), "<img src=x>.png");

  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open…" }).click();
  const buffer = Buffer.from(zipSync({ "a/blue.png": BLUE, "b/red.png": RED }));
  await (await chooser).setFiles({ name: "both.zip", mimeType: "application/zip", buffer });
  await shows(page, "0.00 0.00 1.00");
  await page.getByLabel("The file to open").selectOption("both.zip/b/red.png");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await shows(page, "1.00 0.00 0.00");
});

test("src loads from the same origin only, and stays in the link", async () => {
  const asked = [];
  const page = await openHost(
    '<frame-lab lesson="textures" params="src=my%20art/red.png"></frame-lab>',
    {},
    (page) => {
      page.on("request", (request) => asked.push(request.url()));
      return page.route("**/my%20art/red.png", (route) => route.fulfill({ body: RED }));
    },
  );
  assert.equal(await colorOf(page), "1.00 0.00 0.00");
  assert.match(await call(page, "link"), /src=my%20art%2Fred\.png/);

  const follow = async (src) => {
    await page
      .locator("frame-lab")
      .evaluate((lab, src) => lab.setAttribute("params", `src=${src}`), src);
    await ready(page);
    return (await noticesOf(page)).join();
  };
  assert.match(await follow("none.png"), /none\.png.*HTTP 404/);
  const elsewhere = page.url().replace("127.0.0.1", "localhost");
  assert.match(await follow(elsewhere), /only a path on this page's own site/);
  assert.ok(!asked.includes(elsewhere));
  assert.equal(await colorOf(page), "1.00 0.00 0.00");
});

test("every lesson's frame can be had as a PNG", async () => {
  const page = await openLesson("fog");
  const png = PNG.sync.read(await exportFile(page, "png"));
  const captured = await page.locator("frame-lab").evaluate(async (lab) => {
    const { data, width } = await lab.capture();
    return { width, sum: data.reduce((sum, byte) => sum + byte) };
  });
  assert.deepEqual({ width: png.width, sum: png.data.reduce((sum, byte) => sum + byte) }, captured);
});

test("names in a zip are read as Chinese Windows and macOS write them", async () => {
  const page = await openLesson("textures");
  const gbk = Buffer.from(zipSync({ "XXXX.png": RED }))
    .toString("latin1")
    .replaceAll("XXXX", "\xb2\xdd\xb5\xd8");
  for (const [zip, name] of [
    [Buffer.from(gbk, "latin1"), "草地"],
    [zipSync({ "e\u0301.png": RED }), "\u00e9"],
  ]) {
    await loadFiles(page, { "a.zip": zip, "unrelated.zip": "broken" });
    assert.equal(await page.locator(".own-file p").textContent(), `a.zip/${name}.png`);
  }
});

test("a file outlasts a change of language, and sculpting a visit to another lesson", async () => {
  const page = await openLesson("textures");
  await loadFiles(page, { "red.png": RED });
  await page.getByRole("button", { name: "中文" }).click();
  await page.getByRole("button", { name: "检查" }).waitFor();
  assert.equal(await colorOf(page), "1.00 0.00 0.00");

  const terrain = await openLesson("terrain");
  await terrain.getByRole("button", { name: "Apply the brush" }).click();
  const sculpted = await exportFile(terrain, "height-png");
  await terrain.locator("#next").click();
  await until(async () => (await call(terrain, "link")).startsWith("#sky"));
  await terrain.goBack();
  await until(async () => (await call(terrain, "link")).startsWith("#terrain"));
  assert.ok(sculpted.equals(await exportFile(terrain, "height-png")));
});
