/** The build makes one `debugger.js` for each language, with that language's words in it. */

import own from "framelab-debugger-words";
import interpreters from "framelab-glsl-words";
import { sentenceOf } from "../glsl/problems.ts";
import type { Problem } from "../glsl/reports.ts";
import { sayIn } from "../words/template.ts";

declare const LANGUAGE: string;

export const tell = sayIn({ ...own, ...interpreters });

export const explain = (problem: Problem) => sentenceOf(problem, tell, LANGUAGE);

export function errorOf(problem: Problem): Error {
  const { path, line, column } = problem;
  const message = `${path}: ${tell("where", { line, column, message: explain(problem) })}`;
  return Object.assign(new Error(message), { path, line });
}
