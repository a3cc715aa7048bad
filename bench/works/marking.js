// Exercises: one check in the page, and `framelab grade` on a class and on ten times as many.

import { spawnSync } from "node:child_process";
import { strToU8, zipSync } from "fflate";
import { loadExercises } from "../../cli/exercises.js";
import { commandFor } from "../../scripts/command.js";
import { Failure, write } from "../../scripts/shell.js";
import { median, printTable, rounded, spread } from "../report.js";

/** @typedef {{ name: string, lesson: string, exercise: import("../../www/exercises/types.ts").Coding }} Task */

const [CLASS, EXERCISES] = [300, 30];
const FOLDER = "build/bench/marking";
/** Loaded before the command, it ends standard error with the peak of memory in kilobytes. */
const REPORT_MEMORY = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** @type {(value: number, most: number, unit: string) => string} */
const verdict = (value, most, unit) =>
  `${rounded(value)}${unit} (at most ${most}${unit}: ${value <= most ? "met" : "MISSED"})`;

/**
 * One answer in four is the starter, and one in fifty never ends. No two are the same text.
 * @param {Task} task
 * @param {number} number
 */
function answerOf({ exercise }, number) {
  const endless = exercise.solution.replace(
    /\)\s*\{/g,
    "$& for (float z = 0.0; z < 1.0; z *= 2.0) {}",
  );
  const source = number % 50 === 1 ? endless : number % 4 ? exercise.solution : exercise.starter;
  return { text: `${source}\n// ${number}`, isRight: source === exercise.solution };
}

/**
 * Writes a platform's zip, and returns the scores that it should get.
 * @param {Task[]} tasks
 * @param {number} count
 */
function writeClass(tasks, count) {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  const scores = Array.from({ length: count }, (_, student) => {
    const given = tasks.map((task, index) => answerOf(task, student * (tasks.length + 1) + index));
    const answers = Object.fromEntries(tasks.map(({ name }, index) => [name, given[index]?.text]));
    const handIn = { version: 1, course: "framelab", student: `Student ${student}`, answers };
    files[`${student}/answers.json`] = strToU8(JSON.stringify(handIn));
    return given.filter(({ isRight }) => isRight).length;
  });
  write(`${FOLDER}/${count}.zip`, zipSync(files));
  return scores;
}

/**
 * @param {string} command
 * @param {number[]} scores
 */
function timeGrading(command, scores) {
  const args = ["--import", REPORT_MEMORY, command, "grade", `${FOLDER}/${scores.length}.zip`];
  const began = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  const seconds = (performance.now() - began) / 1000;
  const rows = stdout.trim().split("\n").slice(1);
  if (String(rows.map((row) => row.split(",")[2])) !== String(scores))
    throw new Failure(`The marks are not those that the hand-ins deserve.\n${stderr}`);
  return { seconds, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1000 };
}

/**
 * In the page: the first check of each exercise, which also works out what the solution gives.
 * @param {Task[]} tasks
 */
async function timeChecks(tasks) {
  const at = (/** @type {string} */ path) => new URL(`framelab/${path}`, location.href).href;
  const { startChecker, publishedPath } = await import(at("checking.js"));
  const module = await WebAssembly.compileStreaming(fetch(at(publishedPath("engine/glsl.wasm"))));
  const checker = await startChecker(module);
  // The browser compiles the interpreter as it first runs, which is a part of loading.
  checker.check({ ...tasks[0]?.exercise }, tasks[0]?.exercise.solution);
  return tasks.map(({ exercise }) =>
    [exercise.solution, exercise.starter].map((source) => {
      const began = performance.now();
      checker.check(exercise, source);
      return performance.now() - began;
    }),
  );
}

/** @param {import("../bench.js").Bench} bench */
export default async function marking(bench) {
  const { all } = await loadExercises(bench.site);
  // Code costs the most to check, so the homework has nothing else.
  const code = /** @type {Task[]} */ (all.filter(({ exercise }) => "function" in exercise));
  const stride = Math.max(1, code.length / EXERCISES);
  const tasks = Array.from(
    { length: EXERCISES },
    (_, index) => code[Math.floor(index * stride)] ?? [],
  ).flat();

  const side = { name: "", scene: "framelab", options: { link: "fog" } };
  const slowest = [];
  for (let round = 0; round < bench.rounds; round++)
    slowest.push(
      Math.max(...(await bench.open(side, (page) => page.evaluate(timeChecks, code))).flat()),
    );

  const command = commandFor(bench.site, FOLDER);
  const [one, ten] = [CLASS, 10 * CLASS].map((count) =>
    timeGrading(command, writeClass(tasks, count)),
  );
  if (!one || !ten) return;
  const homework = `${CLASS} hand-ins of ${tasks.length} exercises`;
  printTable("Checking and marking", [
    [
      `The slowest check, of ${code.length} exercises`,
      `${spread(slowest)}; ${verdict(median(slowest), 100, " ms")}`,
    ],
    [`${homework}: time`, verdict(one.seconds, 60, " s")],
    [`${homework}: memory`, verdict(one.megabytes, 500, " MB")],
    ["Ten times as many: time", verdict(ten.seconds / one.seconds, 12, "×")],
    ["Ten times as many: memory", `${rounded(ten.megabytes)} MB`],
  ]);
}
