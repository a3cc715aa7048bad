// What an author's text may hold beyond what ours do: pictures, code as it is written, and links to files.

import { posix } from "node:path";
import { writtenListing } from "../build/listings.js";
import { escapeHtml } from "../build/markdown.js";
import { Mistake, unknown } from "../build/mistakes.js";
import { idOfFile } from "./outline.js";

const PICTURES = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".svg", "image/svg+xml"],
]);
/** How the files of those kinds begin. A browser goes by this, and not by the name. */
const SIGNATURE = /^(\x89PNG|\xff\xd8|GIF8|RIFF)|<svg\b/;
/** Any other name is a mistake: a misspelt `exercise` or `shader` would otherwise be published. */
const CODE = ["glsl", "hlsl", "wgsl", "c", "cpp", "c++", "csharp", "java", "rust", "python", "javascript", "sh"];

/** @param {string} href as Markdown has it, where a space may be %20 */
const fileIn = (href) => new URLSearchParams(`file=${href.replace(/[+&]/g, encodeURIComponent)}`).get("file") ?? "";

/**
 * The picture itself as an address, so that it travels with the text, also into the single file.
 * @param {import("./folder.js").Folder} folder
 * @param {string} from the file that names it
 * @param {string} href
 */
export function pictureAt(folder, from, href) {
  if (/^([a-z][\w+.-]*:|[\\/])/i.test(href))
    throw new Mistake(`"${href}" is outside the course's folder. Copy it in.`);
  const file = posix.join(posix.dirname(from), fileIn(href).replaceAll("\\", "/"));
  const type = PICTURES.get(posix.extname(file).toLowerCase());
  if (!type) throw new Mistake(`A picture's name ends in one of ${[...PICTURES.keys()].join(" ")}.`);
  const bytes = folder.bytes(file);
  if (!SIGNATURE.test(bytes.toString("latin1"))) throw new Mistake(`"${file}" is not a picture.`);
  return `data:${type};base64,${bytes.toString("base64")}`;
}

/**
 * A `code` block of the author's own shader: functions by name.
 * @param {import("../build/exercises/library.js").Shelf} shelf
 * @param {string} body
 * @param {string[]} secrets
 */
function ownListing({ items }, body, secrets) {
  const listed = body.split("\n").flatMap((line) => {
    const name = line.trim();
    const found = items.filter((item) => item.name === name);
    if (secrets.includes(name)) throw new Mistake(`${name} is secret, so it cannot be shown.`, name);
    if (name && found.length === 0) throw unknown("function", name, items.map(({ name }) => name));
    return found.map(({ code }) => code);
  });
  return writtenListing("GLSL", listed.join("\n\n"));
}

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./scenes.js").Scene} scene
 * @param {import("./folder.js").Folder} folder
 * @param {string[]} secrets the functions that may not be shown
 * @returns {import("../build/guides.js").Material}
 */
export function materialOf({ file, parts }, { shelves, source }, folder, secrets) {
  return {
    shelves,
    opening: parts.head.title,
    image: (href, alt) => `<img class="figure" src="${pictureAt(folder, file, href)}" alt="${escapeHtml(alt)}">`,
    href(href) {
      const [, linked, query = ""] = /^([^:?#]+\.md)(\?.*)?$/i.exec(href) ?? [];
      return linked ? `#${idOfFile(fileIn(linked))}${query}` : href;
    },
    fence(kind, body) {
      if (kind === "code" && source && shelves[0]) return ownListing(shelves[0], body, secrets);
      if (kind === "pitfall" && source) throw new Mistake("Only a built-in scene has pitfalls.");
      if (kind === "" || kind === "text") return `<pre>${escapeHtml(body)}</pre>`;
      if (/^glsl\s+shader$/.test(kind)) throw new Mistake("The shader cannot stand in a list or a quotation.");
      return CODE.includes(kind) ? writtenListing(kind, body) : undefined;
    },
    blocks: ["glsl shader", ...CODE],
  };
}
