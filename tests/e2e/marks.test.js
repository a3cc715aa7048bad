// The ways by which a student's work leaves the page: a file, SCORM and SPLICE.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8 } from "fflate";
import { write } from "../../scripts/shell.js";
import { scratchFolder, serveHost, servePlatform } from "./host-support.js";
import { DIFFUSE, EXERCISES, FOG, framelab, handIn, rowsOf, UNCLAMPED } from "./marks-support.js";
import { call, newPage, openLesson, PHONE, ready, SITE, until, urlOf } from "./support.js";

const OF_FOG = EXERCISES.filter(({ lesson }) => lesson === "fog");
const PREDICTION = OF_FOG.find(({ exercise }) => exercise.kind === "predict").exercise;

const exported = (page) =>
  page
    .locator("frame-lab")
    .first()
    .evaluate(async (lab) => JSON.parse(await (await lab.exportFile("answers")).text()));

async function passedIn(page) {
  return (await call(page, "exercises")).flatMap(({ id, passed }) => (passed ? id : [])).sort();
}

test("a hand-in is saved with a name, is marked, and merges into another computer's work", async (context) => {
  const folder = scratchFolder(context);
  const home = await openLesson("lighting");
  await call(home, "submit", "diffuse", DIFFUSE);
  await call(home, "submit", "diffuse", "float diffuse(");
  await home.goto(urlOf("index.html#fog"));
  await home.locator("[data-exercise=linear-fog]").waitFor();
  await call(home, "submit", "linear-fog", UNCLAMPED);
  await home.locator("frame-lab .hand-in summary").press("Enter");
  await home.getByRole("button", { name: "Save my answers" }).click();
  await home.getByText("Type your name first").waitFor();
  await home.keyboard.type("Li Ming / 李明");
  const [download] = await Promise.all([
    home.waitForEvent("download"),
    home.keyboard.press("Enter"),
  ]);
  const file = `${folder}/${download.suggestedFilename()}`;
  await download.saveAs(file);
  const [row] = rowsOf(framelab(folder, "grade", file).stdout);
  assert.deepEqual([row.student, row.score, row["lighting/diffuse"]], ["Li Ming / 李明", "1", "1"]);

  const away = await openLesson("fog", PHONE);
  await call(away, "submit", "linear-fog", FOG);
  await away.goto(urlOf("index.html#/"));
  await away.locator("#hand-in summary").click();
  write(`${folder}/cut.json`, readFileSync(file).subarray(0, 50));
  const [chooser] = await Promise.all([
    away.waitForEvent("filechooser"),
    away.getByRole("button", { name: "Open a saved file" }).click(),
  ]);
  await chooser.setFiles([`${folder}/cut.json`, file]);
  await away.getByText(/cut\.json was not opened.*cut short.*has been added/).waitFor();
  await away.getByText("Exercises answered: 2. Passed: 2.").waitFor();
  await away.goto(urlOf("index.html#lighting"));
  await away.reload();
  const { student, answers, work } = await exported(away);
  assert.deepEqual(
    [student, answers, work["lighting/diffuse"].draft],
    ["Li Ming / 李明", { "fog/linear-fog": FOG, "lighting/diffuse": DIFFUSE }, "float diffuse("],
  );
});

/** A package of these arguments, and a platform that plays it. */
async function servePackage(context, ...args) {
  const folder = scratchFolder(context);
  const { status, stderr } = framelab(folder, "scorm", "course.zip", ...args);
  assert.equal(status, 0, stderr);
  const { url, files } = await servePlatform(context, `${folder}/course.zip`);
  return { url, manifest: strFromU8(files["imsmanifest.xml"]) };
}

/** Begins a session. `sent` then has the last of each value, and `faults` whatever broke a rule. */
async function launch(page, url, activity, cmi) {
  await page.goto(url);
  await page.evaluate(
    ([activity, cmi]) => {
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON({ cmi });
      [window.sent, window.faults] = [{}, []];
      const set = API.LMSSetValue.bind(API);
      API.LMSSetValue = (name, value) => {
        const answer = set(name, value);
        // scorm-again does not hold a package to these lengths.
        const isLong = value.length > (name === "cmi.suspend_data" ? 4096 : 255);
        if (answer !== "true" || isLong) faults.push(name);
        sent[name.slice("cmi.".length)] = value;
        return answer;
      };
      document.querySelector("iframe").src = `course/${activity}`;
    },
    [activity, cmi],
  );
  await until(() => page.evaluate("sent['core.score.raw']"));
  return page.frames()[1];
}

async function leave(page) {
  await page.locator("iframe").evaluate((iframe) => iframe.setAttribute("src", "about:blank"));
  await until(() => page.evaluate("API.isTerminated()"));
  assert.deepEqual(await page.evaluate("faults"), []);
  return page.evaluate("sent");
}

test("SCORM gets scores and interactions within its limits, and resumes on another computer", async (context) => {
  const links = ["fog", "fog?start=300", "lighting?exercise=diffuse"];
  const { url, manifest } = await servePackage(context, ...links, "--pass", "30");
  const titles = [...manifest.matchAll(/<item .*?<title>(.*?)<\/title>/g)].map(
    ([, title]) => title,
  );
  assert.equal(new Set(titles).size, links.length);
  assert.match(manifest, /masteryscore>30</);
  const scoreOf = (passed) => `${Math.round((10_000 * passed) / OF_FOG.length) / 100}`;
  const student = { core: { student_id: "s1", student_name: "Li, Ming" } };

  const first = await newPage();
  let frame = await launch(first, url, "lesson-1-fog.html", student);
  assert.equal(await first.evaluate("sent['core.lesson_status']"), "incomplete");
  await call(frame, "submit", "linear-fog", UNCLAMPED);
  const at = `interactions.${OF_FOG.findIndex(({ name }) => name === "fog/linear-fog")}`;
  assert.equal(await first.evaluate(`sent["${at}.result"]`), "wrong");
  await call(frame, "submit", PREDICTION.id, PREDICTION.answer);
  const noise = Array.from({ length: 120 }, (_, n) =>
    createHash("sha256").update(`${n}`).digest("base64"),
  );
  await call(frame, "submit", "linear-fog", `/* 雾\n${noise.join("\n")} */\n${FOG}`);
  await frame.getByText(/too long for it to keep/).waitFor();
  const sent = await leave(first);
  assert.deepEqual(
    ["core.score.raw", "core.score.min", "core.score.max", "core.lesson_status", "core.exit"].map(
      (name) => sent[name],
    ),
    [scoreOf(2), "0", "100", "failed", "suspend"],
  );
  assert.deepEqual([sent[`${at}.id`], sent[`${at}.result`]], ["fog/linear-fog", "correct"]);
  assert.equal(Object.keys(sent).filter((name) => name.endsWith(".id")).length, OF_FOG.length);

  // The next student at the same computer starts from nothing.
  frame = await launch(first, url, "lesson-1-fog.html", { core: { student_id: "s2" } });
  assert.deepEqual([await passedIn(frame), (await leave(first))["core.score.raw"]], [[], "0"]);

  const second = await newPage();
  const kept = {
    ...student,
    suspend_data: sent.suspend_data,
    student_data: { mastery_score: "30" },
  };
  frame = await launch(second, url, "lesson-1-fog.html", kept);
  assert.deepEqual(await passedIn(frame), ["linear-fog", PREDICTION.id].sort());
  const { student: name, answers } = await exported(frame);
  assert.deepEqual(
    [name, `${answers[`fog/${PREDICTION.id}`]}`],
    ["Li, Ming", `${PREDICTION.answer}`],
  );
  const resumed = await leave(second);
  assert.deepEqual(
    [resumed["core.score.raw"], resumed["core.lesson_status"]],
    [scoreOf(2), "passed"],
  );

  frame = await launch(second, url, "lesson-3-lighting.html", student);
  await call(frame, "submit", "diffuse", DIFFUSE);
  await frame.getByText("100 out of 100").waitFor();
  await second.evaluate(() => Object.assign(API, { LMSCommit: () => "false" }) && undefined);
  await call(frame, "submit", "diffuse", DIFFUSE);
  await frame.getByText("did not take your score").waitFor();
  assert.equal((await leave(second))["core.lesson_status"], "passed");
  assert.match(
    framelab(scratchFolder(context), "scorm", "a.zip", "fog?exercise=nope").stderr,
    /nope/,
  );
});

test("SPLICE reports with no answer from the host, and takes a late state from the parent only", async (context) => {
  const other = await serveHost(context, { "/": { folder: SITE } });
  const host = await serveHost(context, {
    "/book.html": `<!doctype html><script>heard = []; onmessage = ({ data }) => data.subject.startsWith("SPLICE") && heard.push(data)</script>
      <iframe src="${other}/embed.html#fog?store=off" width="700" height="500"></iframe><iframe srcdoc="neighbour"></iframe>`,
  });
  const page = await newPage();
  await page.goto(`${host}/book.html`);
  const [, frame, neighbour] = page.frames();
  await ready(frame);
  const scoreOf = (passed) =>
    until(() => page.evaluate(`heard.find(({ score }) => score === ${passed / OF_FOG.length})`));
  const respond = (from, state) =>
    from.evaluate(
      (state) => top[0].postMessage({ subject: "SPLICE.getState.response", state }, "*"),
      state,
    );

  await call(frame, "submit", "linear-fog", FOG);
  const { subject, state } = await scoreOf(1);
  assert.deepEqual(
    [subject, state.answers],
    ["SPLICE.reportScoreAndState", { "fog/linear-fog": FOG }],
  );

  await frame.evaluate(() => location.reload());
  await until(() =>
    page.evaluate("heard.filter(({ subject }) => subject === 'SPLICE.getState').length === 2"),
  );
  await call(frame, "submit", PREDICTION.id, PREDICTION.answer);
  await respond(neighbour, handIn("", { "lighting/diffuse": DIFFUSE }));
  await respond(page, "not a state");
  await respond(page, state);
  await scoreOf(2);
  const { answers } = await exported(frame);
  assert.deepEqual(Object.keys(answers).sort(), ["fog/linear-fog", `fog/${PREDICTION.id}`].sort());
  const ids = await page.evaluate("heard.map(({ message_id }) => message_id)");
  assert.equal(new Set(ids).size, ids.length);
});
