// Seeded GLSL programs. Their floats stay small multiples of 1/4, on which every GPU is exact.

export function randomFrom(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor(((Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32) * count);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const NAMES = { b: "bool", i: "int", u: "uint", f: "float" };
const nameOf = ([kind, rows, columns = 1]) => {
  if (columns > 1) return `mat${columns}x${rows}`;
  return rows === 1 ? NAMES[kind] : `${kind === "f" ? "" : kind}vec${rows}`;
};

/** Source that defines `vec4 result()`. */
export function generateProgram(seed) {
  const { below, pick } = randomFrom(seed);
  const size = () => 2 + below(3);
  const anyType = () => (below(6) ? [pick([..."biuff"]), 1 + below(4)] : ["f", size(), size()]);
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const letters = (rows, set = pick(["xyzw", "rgba", "stpq"])) => [...set.slice(0, rows)];
  let variables = [];
  let names = 0;
  const functions = [];
  const isSame = (a, b) => nameOf(a) === nameOf(b);

  function literal(type) {
    const [kind, rows, columns = 1] = type;
    if (rows > 1) return `${nameOf(type)}(${times(rows * columns, () => literal([kind, 1]))})`;
    if (kind === "b") return pick(["true", "false"]);
    if (kind === "u") return pick([`${below(20)}u`, "0xffffffffu", "0x80000000u"]);
    return kind === "i" ? `(${below(19) - 9})` : `(${((below(25) - 12) / 4).toFixed(2)})`;
  }

  function expression(type, depth = 3) {
    const [kind, rows, columns = 1] = type;
    const name = nameOf(type);
    const own = variables.filter((variable) => isSame(variable.type, type));
    if (depth === 0) return own.length > 0 && below(4) ? pick(own).name : literal(type);
    const of = (other) => expression(other, depth - 1);
    const [same, scalar, leaf] = [() => of(type), () => of([kind, 1]), (it) => expression(it, 0)];
    const either = () => pick([same, scalar])();
    const [n, number] = [size(), pick([..."iuf"])];
    const index = (length) => `${of(["u", 1])} % ${length}u`;
    const forms = [() => leaf(type), () => `(${of(["b", 1])} ? ${same()} : ${same()})`];
    const pure = functions.filter((it) => isSame(it.type, type));
    for (const it of pure) forms.push(() => `${it.name}(${it.parameters.map(of)})`);
    forms.push(() => `${name}[](${same()}, ${same()})[${index(2)}]`);
    if (kind !== "b") {
      forms.push(
        () => `(${same()} ${pick([..."+-"])} ${either()})`,
        () => `(${leaf([kind, 1])} * ${leaf(type)})`,
        () => `(-${same()})`,
      );
    }
    if (columns > 1) {
      forms.push(
        () => `(${leaf(["f", rows, n])} * ${leaf(["f", n, columns])})`,
        () => `${name}(${pick([scalar, () => of(["f", size(), size()])])()})`,
        () => `transpose(${of(["f", columns, rows])})`,
        () => `outerProduct(${leaf(["f", rows])}, ${leaf(["f", columns])})`,
      );
      return pick(forms)();
    }
    const from = pick(kind === "u" ? [..."biu"] : kind === "b" ? [..."biuf"] : [..."bf"]);
    forms.push(
      () => `${name}(${of([from, Math.min(4, rows + below(2))])})`,
      () => `${name}(${times(rows, scalar)})`,
      (set = letters(n)) => `${of([kind, n])}.${times(rows, () => pick(set)).join("")}`,
    );
    if (rows === 1) forms.push(() => `${of([kind, n])}[${index(n)}]`);
    if (kind === "f") {
      forms.push(
        () => `${pick(["floor", "ceil", "fract", "abs", "sign", "trunc", "roundEven"])}(${same()})`,
        () => `${pick(["min", "max"])}(${same()}, ${either()})`,
        () => `step(${either()}, ${same()})`,
        () => `mix(${same()}, ${same()}, ${of(["b", rows])})`,
        () => `mod(${same()}, 4.0)`,
        () => `${name}(${of(["u", rows])} & 7u)`,
      );
      if (rows === 1) forms.push(() => `dot(${leaf(["f", n])}, ${leaf(["f", n])})`);
      else
        forms.push(
          () => `(${leaf(["f", rows, n])} * ${leaf(["f", n])})`,
          () => `(${leaf(["f", n])} * ${leaf(["f", n, rows])})`,
          () => `${of(["f", rows, n])}[${index(n)}]`,
        );
    } else if (kind !== "b") {
      const suffix = kind === "u" ? "u" : "";
      forms.push(
        () => `(${same()} ${pick([..."&|^*"])} ${either()})`,
        () => `(${same()} ${pick(["<<", ">>"])} ${below(32)})`,
        () => `((${same()} & 255${suffix}) ${pick([..."/%"])} ${1 + below(7)}${suffix})`,
        () => `(~${same()})`,
        () => `${pick(["min", "max"])}(${same()}, ${either()})`,
      );
    } else if (rows === 1) {
      forms.push(
        () => `(${same()} ${pick(["&&", "||", "^^"])} !${same()})`,
        () => `(${of([number, 1])} ${pick(["<", ">", "<=", ">="])} ${of([number, 1])})`,
        (both = anyType()) => `(${of(both)} ${pick(["==", "!="])} ${of(both)})`,
        () => `${pick(["any", "all"])}(${of(["b", n])})`,
      );
    } else {
      const test = pick(["lessThan", "greaterThanEqual", "equal", "notEqual"]);
      forms.push(() => `not(${test}(${of([number, rows])}, ${of([number, rows])}))`);
    }
    return pick(forms)();
  }

  /** What is stored is brought back to a few bits, so that nothing is ever rounded. */
  function tame(type) {
    const [kind, rows, columns = 1] = type;
    const cut = (text) => `(floor(clamp(${text}, -8.0, 8.0) * 4.0) * 0.25)`;
    if (kind !== "f") return expression(type);
    if (columns === 1) return cut(expression(type));
    return `${nameOf(type)}(${times(columns, () => cut(expression(["f", rows], 2)))})`;
  }

  function declare(type = anyType(), fixed = false) {
    const variable = { name: `v${names++}`, type, fixed };
    variables.push(variable);
    return variable.name;
  }

  function block(depth, inLoop) {
    const outer = [...variables];
    const text = `{\n${times(1 + below(3), () => statement(depth - 1, inLoop)).join("\n")}\n}`;
    variables = outer;
    return text;
  }

  function statement(depth, inLoop) {
    const target = pick(variables.filter(({ fixed }) => !fixed));
    const condition = () => expression(["b", 1], 2);
    const forms = [
      (type = anyType(), value = tame(type)) => `${nameOf(type)} ${declare(type)} = ${value};`,
    ];
    if (target) {
      const [kind, rows, columns = 1] = target.type;
      forms.push(() => `${target.name} = ${tame(target.type)};`);
      if (kind !== "b") forms.push(() => pick([`${target.name}++;`, `--${target.name};`]));
      if ("iu".includes(kind))
        forms.push(() => `${target.name} ${pick([..."+-*^|"])}= ${expression(target.type)};`);
      if (rows > 1 && columns === 1)
        forms.push(
          () =>
            `${target.name}.${letters(rows).reverse().slice(0, 2).join("")} = ${tame([kind, 2])};`,
          () => `${target.name}[${expression(["u", 1], 1)} % ${rows}u] = ${tame([kind, 1])};`,
          () => `swap(${target.name}.x, ${target.name}[${rows - 1}]);`,
        );
    }
    if (inLoop) forms.push(() => `if (${condition()}) ${pick(["break", "continue"])};`);
    if (depth > 0) {
      const loop = (write) => {
        const i = declare(["i", 1], true);
        const text = write(i, 1 + below(3), block(depth, true));
        variables.pop();
        return text;
      };
      const branch = (label) => `${label}: ${block(depth, false)} ${pick(["break;", ""])}`;
      forms.push(
        () => `if (${condition()}) ${block(depth, inLoop)} else ${block(depth, inLoop)}`,
        () => loop((i, n, body) => `for (int ${i} = 0; ${i} < ${n}; ${i}++) ${body}`),
        () => loop((i, n, body) => `{ int ${i} = 0; do ${body} while (++${i} < ${n}); }`),
        () =>
          `switch (${expression(["i", 1], 1)} & 3) { ${["case 1", "default", "case 2"].map(branch).join(" ")} }`,
      );
    }
    return pick(forms)();
  }

  const parts = Object.values(NAMES).map(
    (type) => `void swap(inout ${type} a, inout ${type} b) { ${type} t = a; a = b; b = t; }`,
  );
  for (const name of ["first", "second", "result"]) {
    variables = [];
    const type = name === "result" ? ["f", 4] : anyType();
    const parameters = name === "result" ? [] : times(1 + below(3), anyType);
    const list = parameters.map((it) => `${nameOf(it)} ${declare(it)}`);
    const body = times(name === "result" ? 8 : 2, () => statement(2, false));
    // Every variable that is left counts towards the result.
    const sums = variables.map(({ name, type: [kind, rows, columns = 1] }) => {
      const part = `${name}${columns > 1 ? `[${below(columns)}]` : ""}${rows > 1 ? `[${below(rows)}]` : ""}`;
      return "iu".includes(kind) ? `float(uint(${part}) % 251u)` : `float(${part})`;
    });
    const value =
      name === "result"
        ? `vec4(${times(4, (lane) => ["0.0", ...sums.filter((_, at) => at % 4 === lane)].join(" + "))})`
        : tame(type);
    parts.push(`${nameOf(type)} ${name}(${list}) {\n${body.join("\n")}\nreturn ${value};\n}`);
    functions.push({ name, type, parameters });
  }
  return parts.join("\n");
}

const tokensOf = (text) => text.match(/\n|[\w.]*\d[\w.]*|\w+|[<>=!&|^+\-*/%]+|\S/g) ?? [];

/** The source with a token or two dropped, or changed for some from `others`. */
export function damage(source, others, seed) {
  const { below, pick } = randomFrom(seed);
  const [tokens, spare] = [tokensOf(source), tokensOf(pick(others))];
  const kindOf = (token = "") => (/^\d/.test(token) ? "number" : /^\w/.test(token));
  const at = below(tokens.length);
  const alike = spare.filter((token) => kindOf(token) === kindOf(tokens[at]));
  const from = below(spare.length);
  if (below(2) && alike.length > 0) tokens[at] = pick(alike);
  else tokens.splice(at, below(3), ...spare.slice(from, from + below(3)));
  return tokens.join(" ").replace(/(# define \w+) \(/g, "$1(");
}
