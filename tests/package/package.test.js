// The package as a user gets it: installed outside the checkout, and run by its command.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8 } from "fflate";
import { CARGO_TARGET } from "../../scripts/build/engine.js";
import { npmCommand, npmProgram, read, write } from "../../scripts/shell.js";
import { scratchFolder, serveHost, servePlatform } from "../e2e/host-support.js";
import { call, LESSONS, newPage, openHost, ready, until } from "../e2e/support.js";
import { importTypeScript } from "../unit/support.js";

const scratch = mkdtempSync(join(tmpdir(), "framelab-"));
const fromTarball = join(scratch, "from tarball");
/** Without what `npm test` itself has set. The shared target folder spares a second release build. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|INIT_CWD)/.test(name),
    ),
  ),
  CARGO_TARGET_DIR: CARGO_TARGET,
};
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const commandIn = (project) => join(project, "node_modules/.bin/framelab");
const framelab = (...args) =>
  spawnSync(process.execPath, [commandIn(fromTarball), ...args], { encoding: "utf8" });

function install(project, specifier) {
  write(join(project, "package.json"), '{"private": true, "type": "module"}');
  run(project, ...npmCommand(), "install", "--no-audit", "--no-fund", specifier);
}

before(() => {
  const [{ filename }] = JSON.parse(
    run(".", ...npmCommand(), "pack", "--json", "--pack-destination", scratch),
  );
  install(fromTarball, join(scratch, filename));
});
after(() => rmSync(scratch, { recursive: true, force: true }));

async function serveFrom(context, project) {
  // With an empty PATH there is no Rust to be found.
  const server = spawn(process.execPath, [commandIn(project), "serve", "--port", "0"], {
    cwd: project,
    env: { PATH: "" },
  });
  context.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return /http:\S+/.exec(line)[0];
}

async function assertShowsSuite(url) {
  const page = await newPage();
  await page.goto(url);
  assert.equal(await page.locator(".card").count(), LESSONS.length);
  await page.locator(".card[href='#fog']").click();
  assert.ok((await call(page, "draws")).length > 1);
}

test("from the tarball, serve shows the suite, on loopback, and nothing outside dist/", async (context) => {
  const url = await serveFrom(context, fromTarball);
  const { hostname, port } = new URL(url);
  assert.equal(hostname, "127.0.0.1");
  await assertShowsSuite(url);
  for (const path of [
    "/../package.json",
    "/%2e%2e/package.json",
    "/..%2fcli/serve.js",
    "/..\\package.json",
    "/%",
  ]) {
    const [response] = await once(get({ hostname, port, path }), "response");
    assert.equal(response.resume().statusCode, 404, path);
  }
  assert.match(framelab("serve", "--port", port).stderr, /Cannot serve on port \d+ \(EADDRINUSE\)/);
});

test("from a git URL, it builds itself and serves the suite", async (context) => {
  const repository = join(scratch, "repository");
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").split(
    "\n",
  );
  for (const file of files.filter((file) => file && existsSync(file)))
    cpSync(file, join(repository, file));
  run(repository, "git", "init", "--quiet");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@localhost",
    "commit",
    "--quiet",
    "--message",
    "All",
  );
  const project = join(scratch, "from-git");
  install(project, `git+${pathToFileURL(repository)}`);
  await assertShowsSuite(await serveFrom(context, project));
});

test("the declarations type the element, and catch a mistake", () => {
  const check = (source) => {
    write(
      join(fromTarball, "course.ts"),
      `import type {} from "framelab";\nconst lab = document.createElement("frame-lab");\n${source}`,
    );
    const [node, tsc] = npmProgram("typescript", "tsc");
    return spawnSync(
      node,
      [resolve(tsc), "--noEmit", "--strict", "--module", "nodenext", "course.ts"],
      { cwd: fromTarball, encoding: "utf8" },
    ).stdout;
  };
  const right = `const image: ImageData = await lab.capture();
    lab.addEventListener("framelab-change", (event) => event.detail.link.length);
    (await (await customElements.whenDefined("frame-lab")).catalog())[0].params[0].pitfall;`;
  assert.equal(check(right), "");
  assert.match(check('lab.step("one");'), /not assignable/);
});

test("a wrong command line gets the usage", () => {
  for (const args of [[], ["publish"], ["export"], ["serve", "--host", "x"]]) {
    const { status, stderr } = framelab(...args);
    assert.deepEqual([status, stderr.includes("Usage:")], [1, true], stderr);
  }
  assert.match(framelab("serve", "--port", "many").stderr, /whole number/);
});

test("export replaces its own files, and no others", async (context) => {
  const folder = scratchFolder(context);
  write(`${folder}/notes.txt`, "mine");
  write(`${folder}/index.html`, "mine");
  assert.match(framelab("export", folder).stderr, /Nothing was written.*\n\s+index\.html/);
  assert.deepEqual(readdirSync(folder), ["index.html", "notes.txt"]);

  rmSync(`${folder}/index.html`);
  assert.equal(framelab("export", folder).status, 0);
  // As an older release would have left it: one file different, and one that is no longer needed.
  const record = JSON.parse(read(`${folder}/.framelab-export.json`));
  for (const path of ["site.js", "gone.js"]) {
    cpSync(`${folder}/embed.js`, `${folder}/${path}`);
    record.files[path] = record.files["embed.js"];
  }
  write(`${folder}/.framelab-export.json`, JSON.stringify(record));
  assert.equal(framelab("export", folder).status, 0);
  assert.deepEqual([existsSync(`${folder}/gone.js`), read(`${folder}/notes.txt`)], [false, "mine"]);
  await assertShowsSuite(await serveHost(context, { "/": { folder } }));

  write(`${folder}/site.css`, "/* my own colours */");
  assert.match(framelab("export", folder).stderr, /site\.css/);
  assert.equal(read(`${folder}/site.css`), "/* my own colours */");
});

test("an export that was cut off can be run again, and an open page keeps its files for one release", (context) => {
  const folder = scratchFolder(context);
  const page = read("dist/index.html");
  write(`${folder}/index.html`, page.slice(0, 500));
  write(`${folder}/.framelab-export.part`, "half");
  assert.equal(framelab("export", folder).status, 0);
  assert.deepEqual(
    [read(`${folder}/index.html`), existsSync(`${folder}/.framelab-export.part`)],
    [page, false],
  );

  const names = ["share.0000000a.js", "share.0000000b.js"];
  const left = names.map((name) => {
    const record = JSON.parse(read(`${folder}/.framelab-export.json`));
    cpSync(`${folder}/embed.js`, `${folder}/${name}`);
    write(
      `${folder}/.framelab-export.json`,
      JSON.stringify({ ...record, pending: { [name]: record.files["embed.js"] } }),
    );
    for (let again = 0; again < 2; again++) assert.equal(framelab("export", folder).status, 0);
    return names.filter((name) => existsSync(`${folder}/${name}`));
  });
  assert.deepEqual(left, [[names[0]], [names[1]]]);
});

test("serve outlives a file that goes or grows, and a range that makes no sense", async (context) => {
  const url = await serveFrom(context, fromTarball);
  const path = join(fromTarball, "node_modules/framelab/dist/notes.txt");
  for (const text of ["short", "much longer than before"]) {
    write(path, text);
    assert.equal(await (await fetch(`${url}notes.txt`)).text(), text);
  }
  rmSync(path);
  assert.equal((await fetch(`${url}notes.txt`)).status, 404);
  const range = (bytes) => fetch(`${url}framelab.js`, { headers: { Range: `bytes=${bytes}` } });
  assert.ok([200, 416].includes((await range("500-100")).status));
  assert.equal((await (await range("100-499")).arrayBuffer()).byteLength, 400);
});

test("scorm checks a link's draw, shaders and replay", async (context) => {
  const zip = `${scratchFolder(context)}/course.zip`;
  const { pack } = await importTypeScript("www/links/packing.ts");
  for (const [link, cause] of [
    ["fog?shader=zzzz", /shader edits cannot be read/],
    [`fog?shader=${await pack({ "shaders/sky/sky.frag": "" })}`, /no shader “shaders\/sky/],
    ["fog?draw=9999", /draw cannot be “9999”/],
    ["springs?replay=1~0!nope:1", /replay cannot be read/],
  ])
    assert.match(framelab("scorm", zip, link).stderr, cause);

  const page = await openHost('<frame-lab style="width: 900px"></frame-lab>');
  const links = [`fog?shader=${await pack({ "shaders/fog/fog.frag": "" })}`];
  for (const { id } of LESSONS) {
    await page.locator("frame-lab").evaluate((lab, id) => lab.setAttribute("lesson", id), id);
    links.push(`${id}?draw=${(await call(page, "draws")).length - 1}`);
  }
  assert.equal(framelab("scorm", zip, ...links).stderr, "");
});

test("export does not write through a link", (context) => {
  const folder = scratchFolder(context);
  for (const name of ["site", "elsewhere"]) mkdirSync(`${folder}/${name}`);
  symlinkSync(`${folder}/elsewhere`, `${folder}/site/art`);
  assert.equal(framelab("export", `${folder}/site`).status, 1);
  assert.deepEqual(readdirSync(`${folder}/elsewhere`), []);
});

test("scorm refuses a bad link, and a file that is not its own", (context) => {
  const zip = `${scratchFolder(context)}/course.zip`;
  assert.match(framelab("scorm", zip, "frog").stderr, /no lesson “frog”. The nearest are fog/);
  assert.match(framelab("scorm", zip, "fog?start=far").stderr, /start cannot be “far”/);
  assert.ok(!existsSync(zip));
  write(zip, "mine");
  assert.match(framelab("scorm", zip, "fog").stderr, /not a package of framelab's/);
  assert.equal(read(zip), "mine");
  rmSync(zip);
  assert.match(framelab("scorm", zip).stdout, new RegExp(`${LESSONS.length} activities`));
});

test("grade marks a hand-in, with no browser", (context) => {
  const file = `${scratchFolder(context)}/ada.json`;
  const answers = {
    "lighting/diffuse": "float diffuse(vec3 n, vec3 l) { return max(dot(n, l), 0.0); }",
  };
  write(file, JSON.stringify({ version: 1, course: "framelab", student: "Ada", answers }));
  assert.equal(
    framelab("grade", file, "--only", "lighting/diffuse").stdout,
    `file,student,score,out_of,lighting/diffuse,notes\n${file},Ada,1,1,1,\n`,
  );
});

test("with Node alone, the example course is written, checked, exported, packed and marked", async (context) => {
  const cwd = scratchFolder(context);
  const course = ["--course", "第 5 周"];
  const inScratch = (...args) =>
    execFileSync(process.execPath, [commandIn(fromTarball), ...args], {
      cwd,
      env: { PATH: "" },
      encoding: "utf8",
      stdio: "pipe",
    });
  inScratch("new", course[1]);
  assert.match(inScratch("check", course[1]), /blinn is secret.*no mistakes/s);
  assert.match(inScratch("scorm", "week.zip", "homework", ...course), /1 activity/);
  inScratch("export", "site", ...course);
  assert.ok(!existsSync(`${cwd}/site/authoring`));

  const page = await newPage();
  await page.goto(`${await serveHost(context, { "/": { folder: `${cwd}/site` } })}/#homework`);
  const blinn = `float blinn(vec3 n, vec3 l, vec3 v, float p) {
    return step(0.0, dot(l, n)) * pow(clamp(dot(n, l + v) / length(l + v), 0.0, 1.0), p);
  }`;
  assert.ok((await call(page, "submit", "blinn", blinn)).passed);
  const save = async (lab) => (await lab.exportFile("answers")).text();
  write(`${cwd}/ada.json`, await page.locator("frame-lab").evaluate(save));
  assert.match(inScratch("grade", "ada.json", "--only", "homework", ...course), /,1,4,0,0,0,1,/);
});

test("a SCORM package shows each link, and one with no exercises is completed with 100", async (context) => {
  const folder = scratchFolder(context);
  const links = [
    "fog?start=300&mode=smoothstep&ui=controls",
    'https://example.edu/framelab/index.html#text?ui=controls&lang=zh&lines="<b>"',
  ];
  const { status, stderr } = framelab("scorm", `${folder}/course.zip`, ...links);
  assert.equal(status, 0, stderr);
  const { url, files } = await servePlatform(context, `${folder}/course.zip`);
  const page = await newPage();
  await page.goto(url);
  const { version, launches, listed } = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "application/xml");
    const each = (selector, read) => [...manifest.querySelectorAll(selector)].map(read);
    const resourceOf = (item) =>
      manifest.querySelector(`resource[identifier="${item.getAttribute("identifierref")}"]`);
    return {
      version: manifest.querySelector("schemaversion").textContent,
      launches: each("item", (item) => resourceOf(item).getAttribute("href")),
      listed: each("file", (file) => file.getAttribute("href")),
    };
  }, strFromU8(files["imsmanifest.xml"]));
  assert.equal(version, "1.2");
  assert.deepEqual([...listed, "imsmanifest.xml"].sort(), Object.keys(files).sort());

  const params = [];
  for (const launch of launches) {
    await page.evaluate((launch) => {
      window.API = new Scorm12API({ logLevel: 5 });
      window.errors = [];
      API.on("LMSSetValue", () => errors.push(API.lastErrorCode));
      document.querySelector("iframe").src = `course/${launch}`;
    }, launch);
    await until(() => page.evaluate("API.cmi.core.lesson_status === 'completed'"));
    await ready(page.frames()[1]);
    params.push(await call(page.frames()[1], "getParams"));
    await page.locator("iframe").evaluate((iframe) => iframe.setAttribute("src", "about:blank"));
    await until(() => page.evaluate("API.isTerminated()"));
    assert.deepEqual(await page.evaluate("[...new Set(errors)]"), ["0"]);
    assert.equal(await page.evaluate("API.cmi.core.score.raw"), "100");
  }
  assert.deepEqual(
    [params[0].start, params[0].mode, params[1].lines],
    [300, "smoothstep", '"<b>"'],
  );
});
