// What an author's shader declares at its top level. Unlike ours, it may be laid out in any way.

/**
 * @typedef {object} Declared
 * @property {string} name
 * @property {"function" | "uniform" | "other"} kind
 * @property {string} code
 * @property {number} from where the comment above it begins
 * @property {number} start
 * @property {number} end
 */

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|#(?:\\\n|.)*|[A-Za-z_]\w*|\d[\w.]*|\S/g;

/**
 * @param {string[]} outer the tokens of one declaration, without what its brackets hold
 * @returns {Pick<Declared, "name" | "kind">[]}
 */
function namesIn(outer) {
  const [first, second = ""] = outer;
  if (first === "struct") return [{ name: second, kind: "other" }];
  const call = outer.indexOf("(");
  if (outer.at(-1) === "}") return [{ name: outer[call - 1] ?? "", kind: "function" }];
  const isPrototype = call >= 0 && !outer.includes("=");
  if (first === "precision" || isPrototype) return [];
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
  let [depth, from, start] = [0, -1, 0];
  /** @type {(names: ReturnType<typeof namesIn>, end: number) => void} */
  const close = (names, end) => {
    const code = source.slice(start, end);
    found.push(...names.map((it) => ({ ...it, code, from: from < 0 ? start : from, start, end })));
    [outer, from] = [[], -1];
  };
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    const isBetween = outer.length === 0;
    if (/^\/[/*]/.test(token)) {
      const beginsLine = !source.slice(source.lastIndexOf("\n", index) + 1, index).trim();
      if (isBetween && beginsLine && from < 0) from = index;
      continue;
    }
    if (isBetween) start = index;
    if (token.startsWith("#")) {
      const name = /^#\s*define\s+(\w+)/.exec(token)?.[1];
      if (isBetween) close(name ? [{ name, kind: "other" }] : [], index + token.length);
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
