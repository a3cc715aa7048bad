import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { PNG } from "pngjs";
import { write } from "../../scripts/shell.js";
import { exportFile, loadFiles, noticesOf, pngOf } from "./file-support.js";
import { scratchFolder, serveHost } from "./host-support.js";
import { newPage, openLesson, SITE } from "./support.js";

const GREEN = [0, 255, 0];
const FILES = {
  "maps/a.tmx": `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="../sets/t.tsx"/>
    <layer name="L" width="1" height="1"><data encoding="csv">1</data></layer></map>`,
  "sets/t.tsx": `<tileset name="t" tilewidth="8" tileheight="8"><image source="img/t.png" width="8" height="8"/></tileset>`,
  "sets/img/t.png": pngOf(8, 8, () => GREEN),
  "maps/img/t.png": pngOf(8, 8, () => [255, 0, 0]),
};

function writeLevel(context) {
  const folder = scratchFolder(context);
  for (const [path, data] of Object.entries(FILES)) write(`${folder}/${path}`, data);
  return folder;
}

async function assertOpened(page) {
  await page.locator(".own-file p", { hasText: "a.tmx" }).waitFor();
  assert.deepEqual(
    [...PNG.sync.read(await exportFile(page, "map-png")).data.subarray(0, 3)],
    GREEN,
  );
  assert.deepEqual(await noticesOf(page), []);
}

/** As the system's file manager does it, which alone can give a folder. */
async function drop(page, ...files) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 400, y: 350, data });
}

test("a dropped folder, a chosen one and src each find the right companions", async (context) => {
  const folder = writeLevel(context);
  const dropped = await openLesson("tile-map");
  await drop(dropped, folder);
  await assertOpened(dropped);

  const chosen = await openLesson("tile-map");
  const chooser = chosen.waitForEvent("filechooser");
  await chosen.getByRole("button", { name: "Folder…" }).click();
  await (await chooser).setFiles(folder);
  await assertOpened(chosen);

  const host = await serveHost(context, { "/level/": { folder }, "/": { folder: SITE } });
  const linked = await newPage();
  await linked.goto(`${host}/index.html#tile-map?src=level/maps/a.tmx`);
  await assertOpened(linked);
});

test("each missing companion is asked for by name, and can be brought on its own", async (context) => {
  const folder = writeLevel(context);
  const page = await openLesson("tile-map");
  await drop(page, `${folder}/maps/a.tmx`);
  await page.getByRole("button", { name: "Choose t.tsx…" }).waitFor();
  await drop(page, `${folder}/sets/t.tsx`);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose t.png…" }).click();
  await (await chooser).setFiles(`${folder}/sets/img/t.png`);
  await assertOpened(page);
});

test("an accent may be apart from its letter in a name, in a reference or in both, by any route", async (context) => {
  const level = (reference, name) => ({
    "a.tmx": Buffer.from(FILES["maps/a.tmx"].replace("../sets/t.tsx", "t.tsx")),
    "t.tsx": Buffer.from(
      FILES["sets/t.tsx"].replace("img/t.png", "forêt.png".normalize(reference)),
    ),
    ["forêt.png".normalize(name)]: FILES["sets/img/t.png"],
  });
  for (const forms of ["NFD NFD", "NFD NFC", "NFC NFD"]) {
    const files = level(...forms.split(" "));
    const folder = scratchFolder(context);
    for (const [path, data] of Object.entries(files)) write(`${folder}/${path}`, data);
    const host = await serveHost(context, { "/level/": { folder }, "/": { folder: SITE } });
    const page = await newPage();
    await page.goto(`${host}/index.html#tile-map?src=level/a.tmx`);
    await assertOpened(page);
    for (const given of [files, { "b.zip": zipSync(files) }]) {
      await loadFiles(page, given);
      await assertOpened(page);
    }

    await drop(page, `${folder}/a.tmx`, `${folder}/t.tsx`);
    await page.getByRole("button", { name: /^Choose for/ }).waitFor();
    await drop(page, `${folder}/${Object.keys(files)[2]}`);
    await page.getByRole("button", { name: /^Choose for/ }).waitFor({ state: "detached" });
    await assertOpened(page);
    await page.close();
  }
});
