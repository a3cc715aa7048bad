/** Fetches the debugger and its interpreter, which nothing loads until one of them is used. */

import { loadScript } from "../downloads/downloads.ts";
import type { DebuggedPixel } from "../public.d.ts";
import type { RefusedShader } from "../types.ts";
import { compile } from "./engine.ts";
import type { Session } from "./session.ts";

/** What the debugger's panel needs of the inspector that it stands in. */
export interface DebuggerHost {
  session: Session;
  picture: HTMLElement;
  panels: HTMLElement;
  /** A file's lines as HTML, highlighted where that is possible. */
  linesOf(path: string): Promise<string[]>;
  /** Goes back to the history: of a texel that a draw wrote, given as shares of its target, if any. */
  close(texel?: { draw: number; view: string; u: number; v: number }): void;
}

export interface DebuggerPanel {
  element: HTMLElement;
  show(x: number, y: number, draw: number, name: string): Promise<void>;
  /** Takes what it has drawn off the picture. */
  leave(): void;
}

export interface DebuggerTools {
  debugPixel(session: Session, x: number, y: number, draw: number): DebuggedPixel;
  /** What is wrong with a shader that the browser refused, unless the interpreter finds nothing. */
  firstError(
    shader: RefusedShader,
  ): { path: string; line: number; column: number; message: string } | undefined;
  createPanel(host: DebuggerHost): DebuggerPanel;
}

export async function loadDebugger(language: string): Promise<DebuggerTools> {
  const [script, module] = await Promise.all([
    loadScript(`debugger.${language}.js`),
    compile("glsl"),
  ]);
  return (script as { default(module: WebAssembly.Module): Promise<DebuggerTools> }).default(
    module,
  );
}
