/** Carries one fragment from a lesson's module to the interpreter's. */

import type * as Exports from "framelab-glsl";
import type { Session } from "../engine/session.ts";
import { catching } from "../glsl/problems.ts";
import type { FragmentTrace } from "../glsl/reports.ts";
import { errorOf, tell } from "./words.ts";

export type Interpreter = typeof Exports;

/** A fragment as its lesson's module gave it, and the draw that it belongs to. */
export interface Subject {
  fragment: Uint8Array;
  draw: number;
}

export function withDebugger<T>(
  interpreter: Interpreter,
  { fragment }: Subject,
  use: (compiled: Exports.Debugger) => T,
): T {
  const compiled = catching(() => new interpreter.Debugger(fragment), errorOf);
  try {
    return use(compiled);
  } finally {
    compiled.free();
  }
}

export function trace(
  interpreter: Interpreter,
  session: Session,
  [x, y]: [number, number],
  draw: number,
): [FragmentTrace, Subject] {
  const fragment = session.call((player) => player.fragment(x, y, draw));
  if (!fragment) throw new Error(tell("debug.noFragment", { x, y, draw }));
  const readTexel = (uniform: number, level: number, x: number, y: number, face: number) =>
    session.call((player) => player.texel(draw, uniform, level, x, y, face));
  const subject = { fragment, draw };
  const json = withDebugger(interpreter, subject, (compiled) => compiled.trace(readTexel));
  return [JSON.parse(json), subject];
}
