// The page's own checker, in Node, over the interpreter that the build has made.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { read } from "../../shell.js";
import { Mistake } from "../mistakes.js";
import { readWords } from "../texts.js";

/** @typedef {typeof import("../../../www/exercises/check/authoring.ts")} Parts */
/** @typedef {ReturnType<typeof toolsOf>} Tools */

/** @param {string} code */
const importText = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

/** @param {string} folder of the built modules */
export async function loadTools(folder) {
  const entryPoints = ["www/exercises/check/authoring.ts"];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
  /** @type {Parts} */
  const parts = await importText(outputFiles[0]?.text ?? "");
  const interpreter = (await importText(read(`${folder}/glsl.js`))).default(console);
  await interpreter({ module_or_path: readFileSync(`${folder}/glsl.wasm`) });
  return toolsOf(parts, interpreter);
}

/**
 * @param {Parts} parts
 * @param {import("../../../www/glsl/routine.ts").Interpreter} interpreter
 */
export function toolsOf(parts, interpreter) {
  const words = { ...readWords("en", "glsl"), ...readWords("en", "check") };
  const checker = new parts.Checker(interpreter, words, "en");
  return {
    ...parts,
    checker,
    /**
     * Compiles an author's GLSL, whose errors are mistakes in the text.
     * @param {{ name: string, code: string }[]} given
     * @param {string} source
     * @param {string} name of a function that it must have
     * @param {import("../../../www/glsl/reports.ts").Declaration} [like]
     */
    declarationIn(given, source, name, like) {
      try {
        const routine = parts.routineOf(interpreter, { given }, source, name, { like });
        if (!routine) throw new Mistake(`This lacks the function ${name}, with its own types.`);
        routine.free();
        return routine.declaration;
      } catch (error) {
        if (!(error instanceof parts.GlslError)) throw error;
        throw new Mistake(parts.sentenceOf(error.problem, checker.context.say, "en"));
      }
    },
  };
}
