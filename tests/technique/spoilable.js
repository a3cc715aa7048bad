// A copy of the crate in which any one function of a technique or pitfall file can be spoiled while
// it runs. One build then serves for all of them, and the real files carry no trace of the test.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { parser } from "@lezer/rust";
import { prepareBindgen } from "../../scripts/build/bindgen.js";
import { CARGO_TARGET } from "../../scripts/build/engine.js";
import { functionsIn } from "../../scripts/build/techniques.js";
import { TARGET } from "../../scripts/setup/rust.js";
import { filesUnder, read, run, write } from "../../scripts/shell.js";

export const COPY = "build/spoilable";

/** Returns the Rust functions as `path name`, each at its number. */
export async function buildSpoilable() {
  const functions = [];
  const files = new Map([["src/spoil.rs", read("tests/technique/spoil.rs")]]);
  for (const path of [...["src", "shaders"].flatMap(filesUnder), "Cargo.toml", "Cargo.lock"])
    files.set(
      path,
      /\/(technique|pitfalls)\.rs$/.test(path) ? instrument(path, functions) : read(path),
    );
  const patch = (path, from, to) => {
    if (!from.test(files.get(path))) throw new Error(`${path} no longer has ${from}`);
    files.set(path, files.get(path).replace(from, to));
  };
  patch("src/lib.rs", /$/, "mod spoil;\n");
  patch(
    "src/frame/mod.rs",
    /self\.commands\.list\.push\(/,
    "if crate::spoil::is_hidden(origin.file()) { return; } $&",
  );
  // Under its own name it would replace the real module's files in the target folder.
  patch("Cargo.toml", /crate-type = .*/, 'name = "spoilable"\ncrate-type = ["cdylib"]');
  // Cargo would take copies of the other crates for the real ones, and then build those again.
  patch("Cargo.toml", /members = .*/, "");
  patch("Cargo.toml", /(?<=path = ")crates/g, "../../crates");

  for (const old of existsSync(COPY) ? filesUnder(`${COPY}/src`) : [])
    if (!files.has(old.slice(COPY.length + 1))) rmSync(old);
  // Cargo goes by the times of files, so one that is the same is left alone.
  for (const [path, text] of files)
    if (!existsSync(`${COPY}/${path}`) || readFileSync(`${COPY}/${path}`, "utf8") !== text)
      write(`${COPY}/${path}`, text);
  const manifest = ["--manifest-path", `${COPY}/Cargo.toml`, "--target-dir", CARGO_TARGET];
  await run(["cargo", "build", "--quiet", "--target", TARGET, ...manifest]);
  const built = resolve(CARGO_TARGET, TARGET, "debug/spoilable.wasm");
  const bind = await prepareBindgen();
  await bind(built, COPY);
  return functions;
}

/** Lines keep their numbers. A function that returns nothing is spoiled by being skipped. */
function instrument(path, functions) {
  const source = read(path);
  let [text, done] = ["", 0];
  for (const { name, returns, body, end } of functionsIn(path, source)) {
    const [number, block] = [functions.push(`${path} ${name}`) - 1, source.slice(body, end)];
    // A closure would hide the caller of a draw, so only an early return gets one.
    const result = /\breturn\b|\?/.test(block)
      ? `(|| -> ${returns.replace(/\s+/g, " ")} ${block})()`
      : block;
    text += source.slice(done, body);
    text += returns
      ? `{ crate::spoil::maybe(${number}, ${result}) }`
      : `{ if !crate::spoil::is_spoiled(${number}) ${block} }`;
    done = end;
  }
  return text + source.slice(done) + spoilersOfTypes(source);
}

/** A struct has each of its fields spoiled, and a plain enum becomes its next case. */
function spoilersOfTypes(source) {
  const returned = functionsIn(".rs", source)
    .map(({ returns }) => returns)
    .join();
  const textOf = (node) => source.slice(node.from, node.to);
  let spoilers = "";
  parser.parse(source).iterate({
    enter({ name: kind, node }) {
      if (kind !== "StructItem" && kind !== "EnumItem") return;
      const name = textOf(node.getChild("TypeIdentifier"));
      if (!new RegExp(`\\b(${name}|Self)\\b`).test(returned)) return;
      const fields = (node.getChild("FieldDeclarationList")?.getChildren("FieldDeclaration") ?? [])
        .map((field) => textOf(field.getChild("FieldIdentifier")))
        .map((field) => `${field}: self.${field}.spoiled()`);
      const arms = (node.getChild("EnumVariantList")?.getChildren("EnumVariant") ?? [])
        .map(textOf)
        .map((variant, index, all) => `Self::${variant} => Self::${all[(index + 1) % all.length]}`);
      const wrong = kind === "StructItem" ? `Self { ${fields} }` : `match self { ${arms} }`;
      spoilers += `impl crate::spoil::Spoil for ${name} { fn spoiled(self) -> Self { ${wrong} } }\n`;
    },
  });
  return spoilers;
}

/** A shader file with one function giving a wrong result, or doing nothing if it has none. */
export function spoiledShader(source, { name, returns, start, body, end }) {
  if (!returns) return `${source.slice(0, body)}{}${source.slice(end)}`;
  const signature = source.slice(start, body);
  const call = `real_${name}(${signature.match(/\w+(?=(\[\w*\])?\s*[,)])/g) ?? ""})`;
  const wrong =
    {
      bool: `!${call}`,
      float: `${call} * (0.6 + 0.15 * sin(97.0 * ${call})) + 0.23`,
      int: `${call} ^ 1`,
      ivec: `${call} ^ 1`,
      uint: `${call} ^ 1u`,
      uvec: `${call} ^ 1u`,
    }[returns.replace(/\d$/, "")] ?? `${call} * 0.6 + 0.23`;
  const real = signature.replace(`${name}(`, `real_${name}(`) + source.slice(body, end);
  return `${source.slice(0, start)}${real}\n${signature}{ return ${wrong}; }${source.slice(end)}`;
}
