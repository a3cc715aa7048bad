// eval "$(npm run -s tools)": installs the tools, and puts them on this shell's PATH.

import { dirname } from "node:path";
import { ensureChromium, ensureFirefox } from "../setup/browsers.js";
import { toolFolders } from "../setup/installers.js";
import { exportLine, withoutSpaces } from "../setup/path.js";
import { ensureLinters, ensureRust, ensureWasmPack } from "../setup/rust.js";
import { announce, Failure, which } from "../shell.js";

export default function tools() {
  for (const ensure of [ensureRust, ensureLinters, ensureWasmPack, ensureChromium, ensureFirefox]) {
    try {
      ensure();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // The other tools are still of use.
      announce(error.message);
      process.exitCode = 1;
    }
  }
  // wasm-pack gives Cargo the runner's whole path, and Cargo splits that at its spaces.
  const runner = which("wasm-bindgen-test-runner");
  const first = runner?.includes(" ") ? [withoutSpaces(dirname(runner))] : [];
  console.log(exportLine([...first, ...toolFolders]));
}
