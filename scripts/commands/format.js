import { ensureRust } from "../setup/rust.js";
import { npmProgram, run } from "../shell.js";

export default async function format() {
  ensureRust();
  await run(["cargo", "fmt"]);
  await run([...npmProgram("@biomejs/biome", "biome"), "check", "--write"]);
}
