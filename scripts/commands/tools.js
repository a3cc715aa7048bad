// eval "$(npm run -s tools)": installs the tools, and puts them on this shell's PATH.

import { delimiter } from "node:path";
import { ensureChromium, ensureFirefox } from "../setup/browsers.js";
import { toolFolders } from "../setup/installers.js";
import { ensureRust, ensureTestTools } from "../setup/rust.js";

export default function tools() {
  ensureRust();
  ensureTestTools();
  ensureChromium();
  ensureFirefox();
  console.log(`export PATH="${[...toolFolders, "$PATH"].join(delimiter)}"`);
}
