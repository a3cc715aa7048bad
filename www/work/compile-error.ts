/** Why edited shaders were refused, in words that say what to do. */

import type { Session } from "../engine/session.ts";
import type { Sources } from "../links/packing.ts";
import type { RefusedShader, ShaderFault } from "../types.ts";
import { lookUp } from "../words/template.ts";
import { firstStray } from "./stray-characters.ts";

export interface CompileError extends Error {
  path: string;
  line: number;
  /** The cause, without its place. */
  detail: string;
  /** Whether `withoutStrays` would mend it. */
  hasStrays: boolean;
  /** Where the message is the browser's own, the shader that it is about. */
  refused: RefusedShader | undefined;
}

/** `refusal` is the player's JSON. */
export function compileError(refusal: string, edits: Sources, session: Session): CompileError {
  const { say, lesson } = session;
  const { path, defines, refused, ...compilers }: ShaderFault = JSON.parse(refusal);
  const variant = defines.filter(Boolean).join(", ");
  const source = edits[path] ?? "";
  const stray = firstStray(source);
  const lines = source.split("\n");
  const version = lines.findIndex((line) => /^\s*#\s*version/.test(line)) + 1;
  let { line, message } = compilers;
  // A lesson that reads the uniforms gives the key of a message of its own, and a name.
  const [key = "", name = ""] = message.split(" ");
  const own = lookUp(lesson.text.messages, key);
  if (own) message = own.replaceAll("{name}", name);
  else if (version > 1) [line, message] = [version, say("edits.version")];
  else if (stray && stray.line <= line) {
    const { meant, character } = stray;
    const kinds: Record<string, string> = { "": "invisible", " ": "space" };
    const kind = meant === undefined ? "foreign" : (kinds[meant] ?? "alike");
    line = stray.line;
    message = say(`edits.stray.${character === "\xa0" ? "noBreak" : kind}`, { ...stray });
  } else if (variant) message = say("edits.variant", { message, variant });
  const hasStrays = stray?.line === line && stray?.meant !== undefined;
  const isBrowsers = message.includes(compilers.message);
  const error = new Error(say("edits.error", { path, line, message }));
  return Object.assign(error, {
    path,
    line,
    detail: message,
    hasStrays,
    refused: isBrowsers ? refused : undefined,
  });
}
