#!/usr/bin/env node
// The `framelab` command of the npm package.

import { existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { checkCourse, newCourse } from "./course.js";
import { listExercises } from "./exercises.js";
import { exportCourse, exportSuite } from "./export.js";
import { grade } from "./grade.js";
import { writeScorm } from "./scorm.js";
import { serve } from "./serve.js";
import { DIST, Refusal } from "./suite.js";

const USAGE = `Usage:
  framelab serve [--port N]        Serve the suite on this computer only
  framelab export DIR              Copy the suite into a folder, for any static host
  framelab scorm FILE.zip [LINK…]  Write a SCORM 1.2 package of these links, or of every lesson
      --pass N                     The score out of 100 that passes an activity (100)
  framelab exercises [NAME…]       List the exercises of these chapters or lessons, or all
  framelab grade PATH…             Mark hand-ins in files, folders or zips, and print CSV
      --only NAME,NAME…            The chapters, lessons or exercises that were set (all)
      --out FILE.csv               Write a file that Excel opens, instead of printing
      --seed N                     Try the answers on yet other inputs
  framelab new DIR                 Write an example of a course of your own
  framelab check DIR               Report every mistake in a course

With --course DIR, the first five work on that course in place of the built-in lessons.
A LINK is such as 'fog?start=300', or a whole address from "Copy link". Put it in quotes.`;

/** The command that takes each option. */
const TAKEN_BY = { port: "serve", pass: "scorm", only: "grade", out: "grade", seed: "grade" };

/** What a command wants, for whoever has given it something else. */
const WANTS = new Map([
  ["serve", "A course goes after --course, as in: framelab serve --course week"],
  ["export", "It takes one folder to write, as in: framelab export site --course week"],
  ["scorm", "It takes a file to write, as in: framelab scorm week.zip --course week"],
  ["grade", "It takes the hand-ins, as in: framelab grade submissions.zip --course week"],
  ["new", "It takes one folder to write, as in: framelab new week"],
  ["check", "It takes the course's folder, as in: framelab check week"],
]);

/** @param {string[]} args */
async function run(args) {
  const { values, positionals } = parse(args);
  const [command, target, ...links] = positionals;
  if (values.help || command === "help") return console.log(USAGE);
  if (values.version)
    return console.log(JSON.parse(readFileSync(`${DIST}/../package.json`, "utf8")).version);
  if (!existsSync(`${DIST}/index.html`))
    throw new Refusal("The suite has not been built. In a checkout, run: npm run build");
  for (const [option, owner] of Object.entries(TAKEN_BY))
    if (option in values && command !== owner)
      throw new Refusal(`Only ${owner} takes --${option}.`);

  const { course } = values;
  const folder = links.length === 0 ? target : undefined;
  if (command === "new" && folder && course === undefined) return newCourse(folder);
  if (command === "check" && positionals.length === (course ? 1 : 2))
    return checkCourse(course ?? target ?? "");
  if (command === "serve" && !target) return serve(values);
  if (command === "export" && folder)
    return course === undefined ? exportSuite(folder) : exportCourse(folder, course);
  if (command === "scorm" && target) return writeScorm(target, links, values);
  if (command === "exercises") return listExercises(positionals.slice(1), course);
  if (command === "grade" && target) return grade(positionals.slice(1), values);
  const wants = WANTS.get(command ?? "");
  const problem = wants
    ? `Those are not the arguments of ${command}. ${wants}`
    : `There is no command "${command}".`;
  throw new Refusal(`${command ? problem : "Name a command."}\n\n${USAGE}`);
}

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        port: { type: "string" },
        course: { type: "string" },
        pass: { type: "string" },
        only: { type: "string", multiple: true },
        out: { type: "string" },
        seed: { type: "string" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean" },
      },
    });
  } catch (error) {
    throw new Refusal(`${/** @type {Error} */ (error).message.split(". ")[0]}.\n\n${USAGE}`);
  }
}

// A reader such as `head` may stop before the output does.
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});

run(process.argv.slice(2)).catch((error) => {
  // An error of the system, such as a full disk, names its path and cause itself.
  console.error(error instanceof Refusal || error.syscall ? `framelab: ${error.message}` : error);
  process.exitCode = 1;
});
