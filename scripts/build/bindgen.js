// Gives a compiled module its JavaScript half. The whole of wasm-bindgen takes minutes to compile,
// so unless the wasm tests have installed it, `crates/bindgen` stands in, with the same output.

import { availableParallelism } from "node:os";
import { CARGO_TARGET, hasWasmBindgen } from "../setup/rust.js";
import { announce, exists, run } from "../shell.js";

/** @returns {Promise<(module: string, folder: string) => Promise<void>>} */
export async function prepareBindgen() {
  if (hasWasmBindgen())
    return (module, folder) =>
      run(["wasm-bindgen", "--target", "no-modules", "--out-dir", folder, module]);
  const program = `${CARGO_TARGET}/unoptimised/framelab-bindgen`;
  if (![program, `${program}.exe`].some(exists))
    announce("building the generator of JavaScript bindings");
  // Under a profile of its own, Cargo builds it beside a module and not after.
  const cargo = ["cargo", "build", "--quiet", "--package", "bindgen", "--profile", "unoptimised"];
  // On half the cores it lasts long enough to fill the time that the modules leave idle.
  await run([...cargo, `--jobs=${Math.ceil(availableParallelism() / 2)}`]);
  return (module, folder) => run([program, module, folder]);
}
