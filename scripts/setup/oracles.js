// Other people's programs, which the tests hold the suite against.

import { Failure, which } from "../shell.js";
import { installFromApt } from "./apt.js";
import { installFromCargo, installFromConda, useCached, useFolders } from "./installers.js";
import { missing } from "./systems.js";

export function ensureMdbook() {
  const ways = [
    () => true,
    () => useCached("mdbook"),
    () => installFromConda("mdbook", ["mdbook"]),
    () => installFromCargo("mdbook", ["mdbook"]),
  ];
  if (!ways.some((way) => way() && which("mdbook")))
    throw new Failure("The tests need mdbook on the PATH. Run: cargo install mdbook");
}

export function ensureTiled() {
  useFolders("/Applications/Tiled.app/Contents/MacOS", `${process.env.ProgramFiles}/Tiled`);
  if (!which("tmxrasterizer")) installFromApt(["tiled"]);
  if (!which("tmxrasterizer")) throw missing("Tiled's tmxrasterizer");
}
