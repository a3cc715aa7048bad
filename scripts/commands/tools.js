// eval "$(npm run -s tools)": installs the tools, and puts them on this shell's PATH.

import { delimiter } from "node:path";
import { ensureChromium, ensureFirefox } from "../setup/browsers.js";
import { toolFolders } from "../setup/installers.js";
import { ensureLinters, ensureRust, ensureWasmPack } from "../setup/rust.js";
import { announce, Failure } from "../shell.js";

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
  console.log(`export PATH="${[...toolFolders, "$PATH"].join(delimiter)}"`);
}
