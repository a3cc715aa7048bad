// Tests an exercise as students will: its right answers must pass, and its wrong ones must fail.

import { formatPairs } from "../states.js";
import { mutantsOf } from "./mutants.js";

/** @typedef {import("../../../www/exercises/types.ts").Coding} Coding */
/** @typedef {import("./exercises.js").Written} Written */
/** @typedef {import("./checker.js").Tools} Tools */

/** Marking draws inputs of its own, so a right answer must pass on any. */
const MANY = { seed: 1, count: 3000 };
const FEW = 8;

/**
 * Notes whatever is wrong with the exercise, and returns a line about what was tried.
 * @param {Written} written
 * @param {Tools} tools
 * @param {import("../mistakes.js").Mistakes} mistakes
 */
export function walk({ exercise, place, samples }, tools, mistakes) {
  // Ours must also bring samples, and catch every mutant.
  const isOurs = mistakes.areOurs;
  /** @type {(message: string, at?: typeof place) => void} */
  const fail = (message, at = place) => mistakes.add(at, `${exercise.id}: ${message}`);
  const check = (/** @type {unknown} */ answer) => tools.checker.check(exercise, answer);
  for (const { answer, place } of samples.right) {
    const { passed, message } = check(answer);
    if (!passed) fail(`This right answer fails. ${message}`, place);
  }
  for (const { answer, place } of samples.wrong)
    if (check(answer).passed) fail("This wrong answer passes.", place);

  if (exercise.kind === "set") {
    if (check(formatPairs(exercise.state.params)).passed) fail("Its own state already passes.");
    if (check("").passed) fail("The lesson's defaults already pass.");
    if (!isOurs) return "";
    if (samples.wrong.length === 0) fail('It needs a nearly right setting, under "wrong".');
    const named = samples.wrong.map(({ answer }) => check(answer).mistake);
    for (const { name } of exercise.mistakes)
      if (!named.includes(name)) fail(`No setting under "wrong" makes the mistake ${name}.`);
    return `${samples.right.length} right and ${samples.wrong.length} wrong settings`;
  }
  for (const { name, like } of exercise.mistakes) {
    const { passed, mistake } = check(like);
    if (passed) fail(`The mistake ${name} passes.`);
    else if (mistake !== name) fail(`The mistake ${name} is taken for ${mistake ?? "an error"}.`);
  }
  if (exercise.kind !== "predict") return walkCode(exercise, samples, tools, fail, isOurs);
  if (!check(exercise.answer).passed) fail("Its answer fails.");
  return `the answer is ${exercise.answer}${exercise.choices ? "" : ` ± ${exercise.tolerance}`}`;
}

/**
 * @param {Coding} exercise
 * @param {Written["samples"]} samples
 * @param {Tools} tools
 * @param {(message: string, at?: Written["place"]) => void} fail
 * @param {boolean} isOurs
 */
function walkCode(exercise, samples, tools, fail, isOurs) {
  const { checker, makeCases, Trial, tokensOf } = tools;
  const { context } = checker;
  const check = (/** @type {string} */ answer) => checker.check(exercise, answer);
  // With a loop that never ends, looking for all the cases would take minutes.
  if (makeCases(context.interpreter, exercise, tools.PAGE_SEED, FEW).cases.length === 0) {
    fail(
      'The solution gives no value. Look for a loop that never ends, or a "where" that never holds.',
    );
    return "";
  }
  const { declaration, cases, faulty } = makeCases(context.interpreter, exercise, tools.PAGE_SEED);
  for (const inputs of faulty) fail(`The solution has no value for the case ${inputs.join(", ")}.`);
  if (cases.length - exercise.cases.length + faulty.length < tools.SEEDED_CASES)
    fail(
      `Only ${cases.length} cases were found. Too few inputs meet "where" and give a steady value.`,
    );

  const solved = check(exercise.solution);
  if (!solved.passed) fail(`The solution fails. ${solved.message}`);
  const started = check(exercise.starter);
  if (started.passed) fail("The starter already passes.");
  const spelt = (/** @type {string} */ source) =>
    tokensOf(source)
      .map(({ text }) => text)
      .join(" ");
  const isOther = (/** @type {{ answer: string }} */ { answer }) =>
    spelt(answer) !== spelt(exercise.solution) && !answer.includes(`right_${exercise.function}`);
  if (isOurs && !samples.right.some(isOther))
    fail('It needs a differently written answer, under "right".');
  for (const name of exercise.refuse) {
    const probe = `${exercise.solution}\nvoid ${name}() {}`;
    if (!check(probe).message?.includes("is a built-in"))
      fail(`${name} is not a built-in function.`);
  }

  if (!isOurs) return "";

  const many = makeCases(context.interpreter, exercise, MANY.seed, MANY.count);
  const onMany = new Trial(context, exercise, declaration, many.cases);
  const onTies = new Trial(context, exercise, declaration, many.ties);
  for (const { answer, place } of samples.right) {
    const { passed, message } = onMany.check(answer);
    if (!passed && check(answer).passed)
      fail(`This right answer fails on other inputs. ${message}`, place);
  }

  const parameters = declaration.parameters.map(({ name }) => name);
  const count = { failed: 0, same: 0 };
  const calls = new Set();
  for (const { source, change } of mutantsOf(
    exercise.solution,
    tokensOf(exercise.solution),
    parameters,
  )) {
    const { passed, unreadable } = check(source);
    if (!unreadable) count[passed ? "same" : "failed"]++;
    if (!passed) continue;
    const missed = onMany.check(source).failure;
    const tie = missed || samples.tiesAreFree ? undefined : onTies.check(source).failure;
    const { call } = missed ?? tie ?? {};
    if (!call || calls.has(call)) continue;
    calls.add(call);
    const or = tie
      ? ' That is on a boundary: if either side is right there, write "ties: either".'
      : "";
    fail(`With ${change} it passes, though ${call} differs. Add such a call to "cases".${or}`);
  }
  if (count.failed === 0) fail("No change to the solution makes it fail.");
  const first = started.failure ? `; the starter first fails on ${started.failure.call}` : "";
  return `${cases.length} cases; ${count.failed} mutants fail and ${count.same} change nothing${first}`;
}
