// The entry of every npm script. It must load before npm has installed anything.

import { ensurePackages } from "./setup/packages.js";
import { Failure } from "./shell.js";

const [command, ...args] = process.argv.slice(2);
try {
  ensurePackages();
  await (await import(`./commands/${command}.js`)).default(args);
} catch (error) {
  console.error(error instanceof Failure ? `\n${error.message}` : error);
  process.exit(1);
}
