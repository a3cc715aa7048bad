// npm run corpus -- FOLDER [PART…] [--quick]: opens every file of a folder through the built page.
// A map with a `.expected.png` beside it must export the same picture.

import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { PNG } from "pngjs";
import { launchChromium, serve } from "../browser.js";
import { buildSite, DEVELOPMENT_SITE } from "../build/site.js";
import { compareMaps } from "../map-comparison.js";
import { ensureChromium } from "../setup/browsers.js";
import { ensureRust } from "../setup/rust.js";
import { announce, Failure, filesUnder, write } from "../shell.js";

const RESULTS = "test-results/corpus";
/** Notes, licences, references, and the model's companions that mean nothing alone. */
const NOT_TO_OPEN = /\.(md|txt|license|gpl|mtl|bin|expected\.png)$|(license|copying)$/i;

/**
 * The first lesson that takes files of each kind.
 * @param {string} path
 * @param {Buffer} bytes
 */
function lessonsFor(path, bytes) {
  if (/\.(obj|gltf|glb)$/i.test(path)) return ["lighting"];
  if (/\.(ase|aseprite|atlas)$/i.test(path)) return ["sprite-animation"];
  if (/\.(r16|r32|raw|hgt)$/i.test(path)) return ["terrain"];
  if (/\.(png|jpe?g|bmp|webp|gif|avif|svg|tga|tiff?)$/i.test(path)) return ["terrain", "textures"];
  return /\.json$/i.test(path) && bytes.includes('"frames"') ? ["sprite-animation"] : ["tile-map"];
}

/**
 * Where a TMX and a JSON map share a name, the plain reference is the TMX's.
 * @param {string} map
 */
function referenceOf(map) {
  const stem = map.replace(/\.(tmx|tmj|json)$/i, "");
  const shared = !map.endsWith(".tmx") && existsSync(`${stem}.tmx`);
  return stem === map
    ? undefined
    : [map, ...(shared ? [] : [stem])].map((name) => `${name}.expected.png`).find(existsSync);
}

/**
 * Runs in the page. Every file of the corpus is there to be referred to.
 * @param {any} lab
 * @param {{ lesson: string, path: string, picture: boolean }} job
 * @returns {Promise<{ refusal?: string, notices: string[], png?: string }>}
 */
async function openInPage(lab, { lesson, path, picture }) {
  /** @type {{ path: string, data: Uint8Array }[]} */
  const all = lab.corpus;
  lab.notices = [];
  lab.setAttribute("lesson", lesson);
  lab.setAttribute("params", "ui=canvas&paused=1");
  await lab.ready;
  const isFirst = (/** @type {{ path: string }} */ file) => file.path === path;
  const others = /\.(png|jpe?g|bmp|webp|gif|csv)$/i.test(path)
    ? []
    : all.filter((file) => !isFirst(file));
  try {
    await lab.loadFiles([...all.filter(isFirst), ...others]);
  } catch (error) {
    return { refusal: /** @type {Error} */ (error).message, notices: lab.notices };
  }
  if (!picture) return { notices: lab.notices };
  await lab.setParams({ objects: false });
  const reader = new FileReader();
  reader.readAsDataURL(await lab.exportFile("map-png"));
  await new Promise((resolve) => reader.addEventListener("load", resolve));
  return { notices: lab.notices, png: String(reader.result).split(",")[1] };
}

/** @param {string[]} args */
export default async function corpus(args) {
  const options = { quick: { type: /** @type {const} */ ("boolean"), default: false } };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [given, ...parts] = positionals;
  const folder = resolve(process.env.INIT_CWD ?? "", given ?? "");
  if (!given || !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Failure(
      "Name a folder of maps, sheets, pictures and models: npm run corpus -- FOLDER",
    );
  ensureRust();
  ensureChromium();
  await buildSite({ release: !values.quick });
  rmSync(RESULTS, { recursive: true, force: true });

  const files = filesUnder(folder).map((file) => ({
    file,
    path: file.slice(folder.length + 1),
    bytes: readFileSync(file),
  }));
  const jobs = files
    .filter(
      ({ path }) =>
        !NOT_TO_OPEN.test(path) &&
        (parts.length === 0 || parts.some((part) => path.includes(part))),
    )
    .flatMap(({ file, path, bytes }) =>
      lessonsFor(path, bytes).map((lesson) => ({ lesson, path, reference: referenceOf(file) })),
    )
    .sort((a, b) => a.lesson.localeCompare(b.lesson));
  if (jobs.length === 0) throw new Failure(`There is no file to open in ${given}.`);

  const server = await serve(values.quick ? DEVELOPMENT_SITE : "dist");
  const browser = await launchChromium();
  const tally = { opened: 0, matched: 0, refused: 0, FAILED: 0 };
  try {
    const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
    await page.goto(`${server.url}embed.html#vectors`);
    const lab = page.locator("frame-lab");
    await lab.evaluate(
      (/** @type {any} */ lab, files) => {
        lab.corpus = files.map(({ path, base64 }) => ({
          path,
          data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
        }));
        lab.addEventListener("framelab-error", (/** @type {CustomEvent} */ event) =>
          lab.notices?.push(event.detail.message),
        );
      },
      files
        .filter(({ path }) => !path.endsWith(".expected.png"))
        .map(({ path, bytes }) => ({ path, base64: bytes.toString("base64") })),
    );
    for (const { lesson, path, reference } of jobs) {
      const [verdict, detail] = await lab
        .evaluate(openInPage, { lesson, path, picture: Boolean(reference) })
        .then((outcome) => judge(path, reference, outcome))
        .catch((error) => /** @type {const} */ (["FAILED", String(error.message)]));
      tally[verdict] += 1;
      if (detail || verdict !== "opened")
        console.log(`${verdict.padEnd(8)}${path} in ${lesson}${detail && `: ${detail}`}`);
    }
  } finally {
    await browser.close();
    server.close();
  }
  announce(
    Object.entries(tally)
      .map(([verdict, count]) => `${count} ${verdict}`)
      .join(", "),
  );
  if (tally.FAILED > 0) throw new Failure(`The pictures that differ are in ${RESULTS}.`);
}

/**
 * @param {string} path
 * @param {string | undefined} reference
 * @param {Awaited<ReturnType<typeof openInPage>>} outcome
 * @returns {["opened" | "matched" | "refused" | "FAILED", string]}
 */
function judge(path, reference, { refusal, notices, png }) {
  const said = [refusal ?? [], notices].flat().join(" ");
  // A cause with no sentence shows as its key.
  if (/hit a bug|cause\.\w/.test(said)) return ["FAILED", said];
  if (refusal)
    return [
      reference || !refusal.includes(path.split("/").at(-1) ?? "") ? "FAILED" : "refused",
      said,
    ];
  if (!reference) return ["opened", said];
  const actual = Buffer.from(png ?? "", "base64");
  const difference = compareMaps(PNG.sync.read(actual), PNG.sync.read(readFileSync(reference)));
  if (!difference) return ["matched", said];
  write(`${RESULTS}/${path}.png`, actual);
  return ["FAILED", difference];
}
