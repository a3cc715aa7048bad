/** `debugger.js`: all that the element does with the interpreter. */

import glue from "framelab-glsl-glue";
import type { DebuggerTools } from "../engine/debugger.ts";
import type { Problem } from "../glsl/reports.ts";
import { plain } from "../glsl/values.ts";
import { Panel } from "./panel.ts";
import { type Interpreter, trace } from "./tracing.ts";
import { errorOf, explain } from "./words.ts";

let started: Promise<Interpreter> | undefined;

async function start(module: WebAssembly.Module): Promise<Interpreter> {
  const exports = glue(console);
  await exports({ module_or_path: module });
  return exports;
}

export default async function createTools(module: WebAssembly.Module): Promise<DebuggerTools> {
  started ??= start(module);
  const interpreter = await started.catch((error) => {
    started = undefined;
    throw error;
  });
  return {
    debugPixel(session, x, y, draw) {
      const [{ color, run }] = trace(interpreter, session, [x, y], draw);
      if (run.error) throw errorOf(run.error);
      const entries = run.steps.flatMap(({ site, value }) => {
        const { kind, path = "", line = 0, name = "" } = run.sites[site] ?? {};
        const hasValue = value.bits.length > 0 && kind !== "round";
        return hasValue ? [{ path, line, name, value: plain(value) }] : [];
      });
      return { color: color ?? null, trace: entries };
    },

    firstError({ source, stage, paths }) {
      const json = interpreter.first_error(source, stage, paths);
      if (!json) return undefined;
      const problem: Problem = JSON.parse(json);
      const { path = "", line, column } = problem;
      return { path, line, column, message: explain(problem) };
    },

    createPanel: (host) => new Panel(host, interpreter),
  };
}
