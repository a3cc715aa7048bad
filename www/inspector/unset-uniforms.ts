/** Outside the sandbox, a uniform that the reader adds compiles and is then never set. */

import type { DrawEntry } from "../types.ts";
import type { InspectorHost } from "../view/inspector-button.ts";

const DECLARATION = /\buniform\s+(?:(?:high|medium|low)p\s+)?\w+\s+([\w\s,[\]]+);/g;

function uniformsIn(source: string): string[] {
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, " ");
  return [...code.matchAll(DECLARATION)].flatMap(([, list = ""]) =>
    list.split(",").flatMap((name) => /\w+/.exec(name)?.[0] ?? []),
  );
}

/** Those of `source` that no original has, and that no draw of this frame sets. */
export function unsetUniforms({ session }: InspectorHost, source: string, originals: string[]) {
  const known = new Set(originals.flatMap(uniformsIn));
  const added = uniformsIn(source).filter((name) => !known.has(name));
  if (added.length === 0) return added;
  session.painter.claim();
  const draws: DrawEntry[] = JSON.parse(session.call((player) => player.draws(true)));
  const calls = draws.flatMap(({ calls }) => calls).filter((call) => call.includes("uniform"));
  const set = new Set(calls.join().match(/\w+/g));
  return added.filter((name) => !set.has(name));
}
