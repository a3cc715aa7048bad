// npm run art: runs every generator under assets/. Each writes its pictures beside itself.

import { pathToFileURL } from "node:url";
import { filesUnder } from "../shell.js";

export default async function art() {
  for (const file of filesUnder("assets")) {
    if (file.endsWith(".js")) await import(pathToFileURL(file).href);
  }
}
