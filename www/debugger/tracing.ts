/** Carries one fragment from a lesson's module to the interpreter's. */

import type * as Exports from "framelab-glsl";
import type { Player } from "../engine/engine.ts";
import { catching } from "../glsl/problems.ts";
import type { FragmentTrace } from "../glsl/reports.ts";
import { errorOf, tell } from "./words.ts";

export type Interpreter = typeof Exports;

/** A fragment as its lesson's module gave it, and the draw that it belongs to. */
export interface Subject {
  fragment: Uint8Array;
  draw: number;
}

export function findFragment(player: Player, x: number, y: number, draw: number): Subject | Error {
  const fragment = player.fragment(x, y, draw);
  return fragment ? { fragment, draw } : new Error(tell("debug.noFragment", { x, y, draw }));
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

/** It must follow `findFragment` at once, while the textures are as that draw found them. */
export function trace(interpreter: Interpreter, call: Call, subject: Subject): FragmentTrace {
  const readTexel = (uniform: number, level: number, x: number, y: number) =>
    call((player) => player.texel(subject.draw, uniform, level, x, y));
  return JSON.parse(withDebugger(interpreter, subject, (compiled) => compiled.trace(readTexel)));
}

/** An error inside this stops the lesson, so the interpreter's own must be thrown outside it. */
export type Call = <T>(use: (player: Player) => T) => T;
