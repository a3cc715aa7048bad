/** `checking.js`: the rules for links, hand-ins and answers, for the `framelab` command. It needs no DOM. */

import glue from "framelab-glsl-glue";
import { Checker } from "./exercises/check/checker.ts";
import checkWords from "./text/en/check.yaml";
import glslWords from "./text/en/glsl.yaml";
import marksWords from "./text/en/marks.yaml";
import { sayIn } from "./words/template.ts";

export { COURSE_ID } from "./course.ts";
export { publishedPath } from "./downloads/published.ts";
export { badValue, nearest, parseQuery, splitLink } from "./links/link.ts";
export { unpack } from "./links/packing.ts";
export { refusal, unknownControls } from "./links/params.ts";
export { inSection } from "./links/sections.ts";
export { BadHandIn, readHandIn, requireFittingSize } from "./marks/hand-in.ts";
export { english } from "./words/words.ts";

export const sayOfMarks = sayIn(marksWords);

/** `module` is `engine/glsl.wasm`. Each checker has an instance of its own. */
export async function startChecker(module: WebAssembly.Module): Promise<Checker> {
  const interpreter = glue(console);
  await interpreter({ module_or_path: module });
  return new Checker(interpreter, { ...glslWords, ...checkWords }, "en");
}
