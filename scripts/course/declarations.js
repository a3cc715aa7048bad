// What an author's shader declares at its top level. Unlike ours, it may be laid out in any way.

/**
 * @typedef {object} Declared
 * @property {string} name
 * @property {"function" | "prototype" | "uniform" | "other"} kind
 * @property {string} code
 * @property {number} start
 * @property {number} end
 */

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const TOKEN = /#(?:\\\n|.)*|[A-Za-z_]\w*|\d[\w.]*|\S/g;

/** Each character stays where it was. @param {string} source */
const blankComments = (source) => source.replace(COMMENT, (it) => it.replace(/[^\n]/g, " "));

/**
 * What is left of a uniform's comment is its control: `// = 3 in 0.5..8`.
 * @param {string} source
 */
export function withoutComments(source) {
  const bare = blankComments(source);
  const kept = source.replace(COMMENT, (comment, at) => {
    const followsUniform = /\buniform\b[^;]*;[ \t]*$/.test(bare.slice(Math.max(0, at - 500), at));
    return (followsUniform && /^\/\/\s*=[^;]*/.exec(comment)?.[0]) || " ";
  });
  return kept.replace(/[ \t]+$/gm, "");
}

/**
 * @param {string[]} outer the tokens of one declaration, without what its brackets hold
 * @returns {Pick<Declared, "name" | "kind">[]}
 */
function namesIn(outer) {
  const [first, second = ""] = outer;
  if (first === "precision") return [];
  if (first === "struct") return [{ name: second, kind: "other" }];
  const call = outer.indexOf("(");
  if (call >= 0 && !outer.includes("="))
    return [{ name: outer[call - 1] ?? "", kind: outer.at(-1) === "}" ? "function" : "prototype" }];
  const kind = first === "uniform" ? "uniform" : "other";
  const plain = outer.filter((token) => !"[]".includes(token));
  return plain
    .join(" ")
    .split(",")
    .flatMap((part) => /(\w+) *(?:[=;]|$)/.exec(part)?.[1] ?? [])
    .map((name) => ({ name, kind }));
}

/**
 * In their order. A declaration of several names is listed under each.
 * @param {string} source
 */
export function declarationsIn(source) {
  /** @type {Declared[]} */
  const found = [];
  /** @type {string[]} */
  let outer = [];
  let [depth, start] = [0, 0];
  /** @type {(names: ReturnType<typeof namesIn>, end: number) => void} */
  const close = (names, end) => {
    found.push(...names.map((it) => ({ ...it, code: source.slice(start, end), start, end })));
    outer = [];
  };
  for (const { 0: token, index } of blankComments(source).matchAll(TOKEN)) {
    const isBetween = outer.length === 0;
    if (isBetween) start = index;
    if (token.startsWith("#")) {
      const name = /^#\s*define\s+(\w+)/.exec(token)?.[1];
      if (isBetween) close(name ? [{ name, kind: "other" }] : [], index + token.trimEnd().length);
      continue;
    }
    if (")]}".includes(token)) depth--;
    if (depth === 0) outer.push(token);
    if ("([{".includes(token)) depth++;
    const endsFunction = token === "}" && outer.at(-3) === ")";
    if (depth === 0 && (token === ";" || endsFunction)) close(namesIn(outer), index + 1);
  }
  return found;
}

/**
 * Those that some code names. A variable may have a function's name, so a function must be called.
 * @param {string} code
 * @param {Declared[]} among
 */
export function usedBy(code, among) {
  const words = [...blankComments(code).matchAll(/(?<![.\w])([A-Za-z_]\w*)(\s*\()?/g)];
  const named = new Set(words.map(([, name]) => name));
  const called = new Set(words.map(([, name, bracket]) => bracket && name));
  const isMacro = code.startsWith("#");
  return among.filter(({ name, kind }) =>
    (isMacro || kind === "other" || kind === "uniform" ? named : called).has(name),
  );
}

/**
 * These and all that they use, each after what it uses.
 * @param {Declared[]} wanted
 * @param {Declared[]} among
 */
export function withNeeds(wanted, among) {
  /** @type {Declared[]} */
  const ordered = [];
  const seen = new Set();
  const visit = (/** @type {Declared} */ declared) => {
    if (seen.has(declared)) return;
    seen.add(declared);
    for (const used of usedBy(declared.code, among)) if (used.name !== declared.name) visit(used);
    ordered.push(declared);
  };
  for (const declared of wanted) visit(declared);
  return ordered;
}
