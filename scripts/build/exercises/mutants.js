// A function with one small thing changed, in every way that a slip of the pen or of the mind might.

/** What each token may be mistaken for. */
const SWAPS = [
  ["+", "-"],
  ["*", "/"],
  ["+=", "-=", "="],
  ["*=", "/=", "="],
  ["<", "<=", ">", ">="],
  ["==", "!="],
  ["&&", "||"],
  ["&", "|", "^"],
  ["<<", ">>"],
  ["true", "false"],
  ["min", "max"],
  ["floor", "ceil", "round", "trunc"],
  ["sin", "cos"],
  ["asin", "acos"],
  ["radians", "degrees"],
  ["exp", "exp2"],
  ["log", "log2"],
  ["sqrt", "inversesqrt"],
  ["any", "all"],
  ["lessThan", "lessThanEqual", "greaterThan", "greaterThanEqual"],
];
const COMPONENTS = ["xyzw", "rgba"];

/** @typedef {{ text: string, at: number }} Token */

/**
 * @param {Token[]} tokens
 * @param {number} index
 * @param {string[]} parameters
 */
function replacementsOf(tokens, index, parameters) {
  const [before, text = "", after] = [-1, 0, 1].map((step) => tokens[index + step]?.text);
  if (before === ".")
    return [...(COMPONENTS.find((set) => text.length === 1 && set.includes(text)) ?? "")];
  if (/^\d+$/.test(text)) return [Number(text) + 1, Number(text) - 1].map((it) => `(${it})`);
  if (/^[\d.]+$/.test(text))
    return [Number(text) + 1, Number(text) - 1, Number(text) / 2].map((it) => `float(${it})`);
  if (parameters.includes(text) && after !== "(") return [...parameters, `(-${text})`];
  const dropped = /^[-!~]$/.test(text) ? [""] : [];
  return [...(SWAPS.find((group) => group.includes(text)) ?? []), ...dropped];
}

/**
 * For the call whose name is at `index`: where it ends, and the source of each argument.
 * @param {string} source
 * @param {Token[]} tokens
 * @param {number} index
 */
function callAt(source, tokens, index) {
  /** @type {number[]} */
  const cuts = [];
  let depth = 0;
  for (const { text, at } of tokens.slice(index + 1)) {
    if (text === "(") depth++;
    if (depth === 1 && "(,)".includes(text)) cuts.push(at);
    if (text === ")" && --depth === 0) break;
  }
  const parts = cuts.slice(1).map((end, at) => source.slice((cuts[at] ?? 0) + 1, end).trim());
  return { end: (cuts.at(-1) ?? 0) + 1, parts };
}

/**
 * Some do not compile, and some do just what the function does.
 * @param {string} source one function
 * @param {Token[]} tokens
 * @param {string[]} parameters
 * @returns {{ source: string, change: string }[]}
 */
export function mutantsOf(source, tokens, parameters) {
  const body = source.indexOf("{");
  return tokens.flatMap(({ text, at }, index) => {
    if (at < body) return [];
    /** @type {(end: number) => (put: string) => { source: string, change: string }[]} */
    const upTo = (end) => (put) => {
      const line = source.slice(0, at).split("\n").length;
      const change = `\`${put}\` for \`${source.slice(at, end)}\` on its line ${line}`;
      const isSame = put === source.slice(at, end);
      return isSame
        ? []
        : [{ source: `${source.slice(0, at)} ${put} ${source.slice(end)}`, change }];
    };
    const simple = replacementsOf(tokens, index, parameters).flatMap(upTo(at + text.length));
    if (!/^(?!(if|for|while|return)$)\w+$/.test(text) || tokens[index + 1]?.text !== "(")
      return simple;
    const { end, parts } = callAt(source, tokens, index);
    const [first, second, third] = parts;
    const calls = [
      ...parts.map((part) => `(${part})`),
      ...(second ? [`${text}(${[second, first, ...parts.slice(2)].join(", ")})`] : []),
      ...(text === "clamp" ? [`max(${first}, ${second})`, `min(${first}, ${third})`] : []),
      ...(text === "max" ? [`abs(${first})`] : []),
    ];
    return [...simple, ...calls.flatMap(upTo(end))];
  });
}
