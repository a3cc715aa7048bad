// The entry of every npm script. It must load before npm has installed anything.

import { ensurePackages } from "./setup/packages.js";
import { Failure } from "./shell.js";

const [command, ...args] = process.argv.slice(2);
// Installing in a checkout runs `prepare` too, but only a package needs the long build.
const { npm_command = "", INIT_CWD } = process.env;
if (command === "prepare" && ["install", "ci"].includes(npm_command) && INIT_CWD === process.cwd())
  process.exit(0);
try {
  // `start` installs them itself, while Rust compiles.
  if (command !== "start") ensurePackages();
  await (await import(`./commands/${command === "prepare" ? "build" : command}.js`)).default(args);
} catch (error) {
  console.error(error instanceof Failure ? `\n${error.message}` : error);
  process.exit(1);
}
