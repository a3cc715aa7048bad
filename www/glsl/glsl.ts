/** `glsl.js`: the interpreter for other people's scripts, in a browser or in Node. */

import type * as Exports from "framelab-glsl";
import glue from "framelab-glsl-glue";
import { publishedPath } from "../downloads/published.ts";
import words from "../text/en/glsl.yaml";
import { sayIn } from "../words/template.ts";
import { catching, sentenceOf } from "./problems.ts";
import type * as Public from "./public.d.ts";
import type { Evaluation, Problem } from "./reports.ts";
import { plain } from "./values.ts";

/** Nothing frees wasm memory while a script is busy, so older shaders are compiled again on use. */
const MOST_KEPT = 32;

const say = sayIn(words);
const kept = new Map<string, Exports.Shader>();
let loading: Promise<typeof Exports> | undefined;

async function readModule(): Promise<BufferSource> {
  const url = new URL(publishedPath("engine/glsl.wasm"), import.meta.url);
  if (url.protocol === "file:") {
    // Through a variable, so that a bundler for browsers leaves it alone.
    const name = "node:fs/promises";
    return (await import(name)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be downloaded: HTTP ${response.status}.`);
  return response.arrayBuffer();
}

async function load(): Promise<typeof Exports> {
  const exports = glue(console);
  await exports({ module_or_path: await WebAssembly.compile(await readModule()) });
  return exports;
}

function describe(problem: Problem): Public.Problem {
  const { line, column } = problem;
  const message = say("where", { line, column, message: sentenceOf(problem, say, "en") });
  return { line, column, message };
}

const toError = (problem: Problem) => Object.assign(new Error(), describe(problem));

function requireText(name: string, value: unknown): void {
  if (typeof value !== "string") throw new TypeError(`The ${name} must be a string.`);
}

export const compile: typeof Public.compile = async (source) => {
  requireText("source", source);
  loading ??= load();
  const exports = await loading.catch((error) => {
    loading = undefined;
    throw error;
  });
  function compiled(): Exports.Shader {
    const shader = kept.get(source) ?? catching(() => new exports.Shader(source), toError);
    kept.delete(source);
    kept.set(source, shader);
    for (const [oldest, unused] of kept) {
      if (kept.size <= MOST_KEPT) break;
      kept.delete(oldest);
      unused.free();
    }
    return shader;
  }
  compiled();
  return {
    evaluate(expression, options) {
      requireText("expression", expression);
      const json = catching(() => compiled().evaluate(expression), toError);
      const result: Evaluation = JSON.parse(json);
      for (const problem of result.undefined) options?.onUndefined?.(describe(problem));
      return plain(result.value);
    },
  };
};
