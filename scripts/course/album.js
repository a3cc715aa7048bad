// The pictures in a course's folder. Each becomes an address that holds it, so that it travels with
// its text, also into the single file.

import { posix } from "node:path";
import { Mistake } from "../build/mistakes.js";
import { decoded } from "./links.js";

const [LARGEST_PICTURE, MOST_BYTES] = [4_000_000, 32_000_000];
const TYPES = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".svg", "image/svg+xml"],
]);
/** How the files of those kinds begin. A browser goes by this, and not by the name. */
const SIGNATURE = /^(\x89PNG|\xff\xd8|GIF8|RIFF)|<svg\b/;

export class Album {
  #bytes = 0;

  /** @param {import("./folder.js").Folder} folder */
  constructor(folder) {
    this.folder = folder;
  }

  /**
   * @param {string} from the file that names it
   * @param {string} href
   */
  addressOf(from, href) {
    if (/^([a-z][\w+.-]*:|[\\/])/i.test(href))
      throw new Mistake(`"${href}" is outside the course's folder. Copy it in.`);
    const file = posix.join(posix.dirname(from), decoded(href).replaceAll("\\", "/"));
    const bytes = this.folder.bytes(file, LARGEST_PICTURE);
    const type = TYPES.get(posix.extname(file).toLowerCase());
    if (!type) throw new Mistake(`A picture's name ends in one of ${[...TYPES.keys()].join(" ")}.`);
    if (!SIGNATURE.test(bytes.toString("latin1"))) throw new Mistake(`"${file}" is not a picture.`);
    this.#bytes += bytes.length;
    if (this.#bytes > MOST_BYTES)
      throw new Mistake(`With "${file}", the course's pictures are over ${MOST_BYTES / 1e6} MB.`);
    return `data:${type};base64,${bytes.toString("base64")}`;
  }
}
