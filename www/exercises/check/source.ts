/** An answer's source, and the lesson's own code that goes before it. */

import type { Coding } from "../types.ts";

/** What the interpreter calls the answer, and the code that it is given. */
export const PATHS = ["answer", "given"];

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[A-Za-z_]\w*|0x[\da-f]+u?|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?[uf]?|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S/gi;

/** Without the comments. */
export function tokensOf(source: string): { text: string; at: number }[] {
  const all = [...source.matchAll(TOKEN)].map(({ 0: text, index: at }) => ({ text, at }));
  return all.filter(({ text }) => !/^\/[/*]/.test(text));
}

/** The functions, constants, structs and macros at the top level. */
function declaredIn(source: string): Set<string> {
  const tokens = tokensOf(source).map(({ text }) => text);
  const names = new Set<string>();
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    const [before = "", after = ""] = [tokens[index - 1], tokens[index + 1]];
    depth += Number(/^[({]/.test(token)) - Number(/^[)}]/.test(token));
    const followsType = depth === 0 && /^[A-Za-z_\],]/.test(before) && /^[(=;,[{]$/.test(after);
    if (/^\w/.test(token) && (followsType || before === "define")) names.add(token);
  }
  return names;
}

/** What the source uses of `given` and does not declare for itself, with all that that uses. */
export function givenTo({ given }: Pick<Coding, "given">, source: string): string {
  if (given.length === 0) return "";
  const own = declaredIn(source);
  const used = new Set(tokensOf(source).map(({ text }) => text));
  const needed: string[] = [];
  for (const { name, code } of [...given].reverse()) {
    if (!used.has(name) || own.has(name)) continue;
    needed.unshift(code);
    for (const { text } of tokensOf(code)) used.add(text);
  }
  // One declaration may have several names.
  return [...new Set(needed)].join("\n\n");
}

/** Ready to compile, with the source's lines numbered as they were. */
export function withGiven(exercise: Pick<Coding, "given">, source: string): string {
  const own = source.replace(/^\uFEFF/, "").replace(/^[ \t]*#[ \t]*version\b.*/m, "");
  const given = givenTo(exercise, own);
  return given ? `#line 1 1\n${given}\n#line 1 0\n${own}` : own;
}
