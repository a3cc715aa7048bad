import { ensureCompiler } from "../setup/rust.js";
import { npmProgram, run } from "../shell.js";

export default async function format() {
  ensureCompiler();
  await run(["cargo", "fmt"]);
  await run([...npmProgram("@biomejs/biome", "biome"), "check", "--write"]);
}
