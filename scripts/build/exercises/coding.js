// The data of a `write` or a `fix` exercise.

import { Mistake, unknown } from "../mistakes.js";
import { pairsIn } from "../states.js";
import { drawsOf, numbersIn } from "./draws.js";
import { isSecret, oneOf, positive, samplesIn } from "./fields.js";
import { readOf } from "./setting.js";

/** @typedef {import("./exercises.js").Scene} Scene */
/** @typedef {import("./fields.js").Field} Field */

export const CODING_KEYS = [
  ...["function", "inputs", "adjust", "where", "cases", "tolerance", "also", "refuse", "ties"],
  ...["starter", "bug", "picture", "right", "wrong"],
];
const TOLERANCE = 1e-4;

/** @type {(code: string, from: string, to: string) => string} */
const renamed = (code, from, to) => code.replace(new RegExp(`\\b${from}(?=\\s*\\()`, "g"), to);

/** A function of the lesson, and the ways in which an author may write GLSL around it. */
class Subject {
  /**
   * @param {Scene} scene
   * @param {string} name
   */
  constructor({ shelves, tools }, name) {
    const shelf = shelves.find(({ functions }) => functions.includes(name));
    if (!shelf)
      throw unknown(
        "function",
        name,
        shelves.flatMap(({ functions }) => functions),
      );
    const index = shelf.items.findLastIndex((item) => item.name === name);
    this.tools = tools;
    this.name = name;
    this.shelf = shelf;
    this.given = shelf.items.slice(0, index);
    this.solution = shelf.items[index]?.code ?? "";
    const bare = this.solution.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
    this.heading = bare.slice(0, bare.indexOf("{")).trim();
    if (shelf.isPrivate && shelf.functions.filter((other) => other === name).length > 1)
      throw new Mistake(`The shader has several functions named ${name}. Rename the others.`);
    this.declaration = this.#declaration();
    this.inputs = tools.inputsOf(this.declaration);
    if (this.inputs.some(({ typeName }) => typeName.includes("sampler")))
      throw new Mistake(`${name} reads a texture, so it cannot be checked.`);
    this.others = [
      { name: `right_${name}`, code: renamed(this.solution, name, `right_${name}`) },
      ...[...shelf.items.slice(index + 1), ...shelf.wrong].map((item) => ({
        name: item.name,
        code: renamed(item.code, name, `right_${name}`),
      })),
    ];
  }

  #declaration() {
    try {
      return this.tools.declarationIn(this.given, this.solution, this.name);
    } catch (error) {
      const uniform = this.shelf.uniforms?.find((name) => String(error).includes(`\`${name}\``));
      if (!uniform) throw error;
      throw new Mistake(
        `${this.name} reads the uniform ${uniform}. To be checked, it must take that as a parameter.`,
      );
    }
  }

  /**
   * A function that compiles, after whatever it uses that a student is not given.
   * @param {string} heading
   * @param {string} body statements or an expression. In it the function's own name means the solution
   */
  #define(heading, body, name = this.name) {
    const statements = /[;}]$/.test(body) ? body : `return ${body};`;
    // A student may be given it to start from.
    const indented = statements.replace(/^(?=.)/gm, "    ");
    const code = `${heading} {\n${renamed(indented, this.name, `right_${this.name}`)}\n}`;
    return this.#complete(code, name);
  }

  /** @param {string} code */
  #complete(code, name = this.name) {
    const source = `${this.tools.givenTo({ given: this.others }, code)}\n\n${code}`.trim();
    const like = name === this.name ? this.declaration : undefined;
    this.tools.declarationIn(this.given, source, name, like);
    return source;
  }

  /** @param {string} text an expression, the statements of a body, or whole source */
  answer(text) {
    const isWhole = new RegExp(`\\b${this.name}\\s*\\([^()]*\\)\\s*\\{`).test(text);
    return isWhole ? this.#complete(text) : this.#define(this.heading, text);
  }

  /** Each wrong version from the lesson's file of them, by its mistake's name. */
  pitfalls() {
    const own = this.shelf.wrong.filter(({ replaces }) => replaces === this.name);
    return new Map(
      own.map(({ name, code, pitfall = "" }) => {
        const callsRight =
          name === this.name ? code : renamed(code, this.name, `right_${this.name}`);
        return [pitfall, this.#complete(renamed(callsRight, name, this.name))];
      }),
    );
  }

  /**
   * A function of the inputs.
   * @param {string} returns
   * @param {string} name
   * @param {string} body
   */
  helper(returns, name, body, { qualifier = "", more = /** @type {string[]} */ ([]) } = {}) {
    const parameters = this.inputs.map((it) => `${qualifier} ${it.typeName} ${it.name}`.trim());
    return this.#define(`${returns} ${name}(${[...parameters, ...more].join(", ")})`, body, name);
  }

  /** It compiles and gives zeros, so that the picture shows what is missing. */
  blank() {
    const { result, parameters } = this.declaration;
    const zero = (/** @type {typeof result} */ slot) =>
      /^([biu]?vec|mat)[\dx]+$/.test(slot.typeName)
        ? `${slot.typeName}(${{ f: "0.0", b: "false" }[slot.scalars.charAt(0)] ?? "0"})`
        : this.tools.literals([slot], [], this.given).join();
    const outs = parameters.filter(({ direction }) => direction === "out");
    const lines = outs.map((slot) => `${slot.name} = ${zero(slot)};`);
    if (result.scalars) lines.push(`return ${zero(result)};`);
    return `${this.heading} {\n    ${lines.join("\n    ")}\n}`;
  }
}

/**
 * @param {Subject} subject
 * @param {Field} block
 */
function prepareOf(subject, block) {
  /** @param {string} body */
  const define = (body) => subject.helper("bool", "prepare", body, { qualifier: "inout" });
  const ended = (/** @type {string} */ text) => (/[;}]$/.test(text) ? text : `${text};`);
  const adjust = block.get("adjust").read((it) => define(`${ended(it)} return true;`) && ended(it));
  const both = block.get("where").read((where) => define(`${adjust ?? ""} return ${where};`));
  return both ?? (adjust && define(`${adjust} return true;`));
}

/**
 * @param {Subject} subject
 * @param {Scene} scene
 * @param {string} query with GLSL in braces
 */
function pictureOf(subject, { pictures }, query) {
  /** @type {string[]} */
  const numbers = [];
  const marked = query.replace(/\{([^}]*)\}/g, (_, it) => `{${numbers.push(`float(${it})`) - 1}}`);
  const params = pairsIn(marked).map(([name, template]) => ({
    ...readOf(pictures, name),
    template,
  }));
  const type = `float[${numbers.length}]`;
  return { params, source: subject.helper(type, "picture", `${type}(${numbers.join(", ")})`) };
}

/**
 * @param {Field} block
 * @param {Scene} scene
 * @param {"write" | "fix"} kind
 * @returns {import("./exercises.js").Data | undefined}
 */
export function readCoding(block, scene, kind) {
  if (scene.shelves.some(({ isBroken }) => isBroken)) return undefined;
  const subject = block.get("function").need((name) => new Subject(scene, name));
  if (!subject) return undefined;
  const { name, shelf, inputs, declaration } = subject;
  const answer = (/** @type {string} */ text) => subject.answer(text);
  const pitfalls = block.get("function").read(() => subject.pitfalls()) ?? new Map();
  const likes = block.get("mistakes").entries.map((entry) => {
    if (entry.isTable) return entry.get("like").need(answer);
    return entry.read(() => pitfalls.get(oneOf("wrong version", [...pitfalls.keys()])(entry.name)));
  });
  const bugs = new Map(pitfalls);
  for (const [index, entry] of block.get("mistakes").entries.entries())
    bugs.set(entry.name, likes[index]);
  const bug = block.get("bug").read((text) => bugs.get(oneOf("mistake", [...bugs.keys()])(text)));
  const starter = block.get("starter").read(answer) ?? bug;
  if (kind === "fix" && !block.get("bug").exists && !block.get("starter").exists)
    block.fail('A fix needs "bug", the name of a mistake, or a "starter" of its own.');
  if (starter?.includes(`right_${name}`))
    block.fail("What the student starts from may not call the solution.");

  const secret = isSecret(block);
  if (secret && !shelf.isPrivate)
    block
      .get("secret")
      .fail("The built-in scenes are public. Only a function of your own shader can be secret.");

  block.get("inputs").allow(inputs.map(({ name }) => name));
  const count = inputs.reduce((sum, { scalars }) => sum + scalars.length, 0);
  const { typeName } = declaration.result;
  return {
    data: {
      kind,
      function: name,
      signature: subject.heading.replace(/\s+/g, " "),
      runsOn: shelf.runsOn,
      path: shelf.path,
      starter: starter ?? subject.blank(),
      solution: subject.solution,
      given: subject.given,
      refuse: block.get("refuse").each(String),
      inputs: inputs.map((it) => drawsOf(block.get("inputs").get(it.name), it, scene.tools.sizeOf)),
      prepare: prepareOf(subject, block),
      cases: block.get("cases").each((text) => {
        const numbers = numbersIn(text);
        if (numbers.length === count) return numbers;
        throw new Mistake(`This has ${numbers.length} numbers, and ${name} takes ${count}.`);
      }),
      also: block
        .get("also")
        .each((text) => subject.helper(typeName, "also", text, { more: [`${typeName} result`] })),
      tolerance: block.get("tolerance").read(positive) ?? TOLERANCE,
      picture: block.get("picture").read((query) => pictureOf(subject, scene, query)),
    },
    likes,
    samples: {
      right: samplesIn(block.get("right"), answer),
      wrong: [
        ...samplesIn(block.get("wrong"), answer),
        ...[...pitfalls.values()].map((answer) => ({ answer, place: block.get("function").place })),
      ],
      blank: secret ? subject.blank() : undefined,
      tiesAreFree: Boolean(block.get("ties").read(oneOf("rule for ties", ["either"]))),
    },
  };
}
