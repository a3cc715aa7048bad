/** Puts a student's source into a technique file, in place of one function. */

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#(?:\\\n|.)*|\.?\d[\w.]*|[A-Za-z_]\w*|\S/gm;
const isName = (token = "") => /^[A-Za-z_]/.test(token);
const isComment = (token: string) => /^\/[/*]/.test(token);
const isDirective = (token: string) => token.trimStart().startsWith("#");

interface Token {
  text: string;
  at: number;
  /** How many brackets of any kind are open around it. */
  depth: number;
}

function tokensOf(source: string): Token[] {
  let depth = 0;
  return [...source.matchAll(TOKEN)].flatMap(({ 0: text, index: at }) => {
    if (isComment(text) || isDirective(text)) return [];
    if ("})]".includes(text)) depth--;
    return { text, at, depth: "{([".includes(text) ? depth++ : depth };
  });
}

/** The functions, structs and variables that a source declares outside any function. */
function globalsOf(source: string): Set<string> {
  const tokens = tokensOf(source).filter(({ depth }) => depth === 0);
  const declared = tokens.filter(({ text }, index) => {
    const [before = "", after = ""] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
    // In `const vec2[2] a`, the name before the bracket is a type.
    if (after === "[" && isName(tokens[index + 3]?.text)) return false;
    const isStatement =
      tokens[index - 2]?.text === "precision" || tokens[index - 3]?.text === "precision";
    const followsType = isName(before) || ["]", ",", "}"].includes(before);
    return (
      isName(text) && followsType && /^[({[=;,]$/.test(after) && !(isStatement && after === ";")
    );
  });
  return new Set(declared.map(({ text }) => text));
}

/** The shader around it may use the same names, so each of the student's own gets a prefix. */
function keptApart(source: string, name: string, prefix: string): string {
  const own = globalsOf(source);
  own.delete(name);
  // A field keeps its name, since `a.b` cannot be told from a swizzle.
  const renamed = source.replace(
    /struct\s+\w+\s*\{[^}]*\}|\.\s*[A-Za-z_]\w*|\d[\w.]*|[A-Za-z_]\w*/g,
    (word) => {
      const rename = (text: string) =>
        own.has(text) ? `${prefix}_${text.replace(/^_/, "")}` : text;
      return word.includes("{") ? word.replace(/\w+(?=\s*[{\]]|\s+\w)/g, rename) : rename(word);
    },
  );
  const macros = [...source.matchAll(/^[ \t]*#\s*define\s+(\w+)/gm)].map(([, macro]) => macro);
  const body = renamed.replace(/^[ \t]*#\s*version\b.*|\bprecision\s+\w+\s+\w+\s*;/gm, "");
  return [body, ...macros.map((macro) => `#undef ${macro}`)].join("\n");
}

/** Unset if the file no longer defines that function. */
export function splice(
  file: string,
  name: string,
  source: string,
  prefix = "your",
): string | undefined {
  const outer = tokensOf(file).filter(({ depth }) => depth === 0);
  const texts = outer.map(({ text }) => text);
  const at = texts.findIndex((text, index) => text === name && texts[index + 3] === "{");
  const [type, closing] = [outer[at - 1], outer[at + 4]];
  if (!type || !closing) return undefined;
  return `${file.slice(0, type.at)}\n${keptApart(source, name, prefix)}\n${file.slice(closing.at + 1)}`;
}
