// What an author's text may hold beyond what ours do: pictures, code as it is written, and more links.

import { writtenListing } from "../build/listings.js";
import { escapeHtml } from "../build/markdown.js";
import { Mistake, unknown } from "../build/mistakes.js";
import { declarationsIn } from "./declarations.js";
import { linksOf } from "./links.js";

/** Any other name is a mistake: a misspelt `exercise` or `shader` would otherwise be published. */
const CODE = `glsl hlsl wgsl metal c cpp c++ cs csharp java rust python py javascript typescript ts
  gdscript lua html css json yaml yml xml obj latex tex sh bash shell`.split(/\s+/);
const PLAIN = ["", "text", "txt", "plain", "plaintext", "console", "markdown", "md"];

/**
 * A `code` block of the author's own shader: functions by name.
 * @param {string} source
 * @param {string} body
 * @param {Context} context
 */
function ownListing(source, body, { listed, secrets }) {
  const items = declarationsIn(source).filter(({ kind }) => kind !== "prototype");
  const names = body.split("\n").flatMap((line) => line.trim() || []);
  const shown = names.flatMap((name) => {
    const found = items.filter((item) => item.name === name);
    if (secrets?.blanks.has(name))
      throw new Mistake(`${name} is secret, so it cannot be shown.`, name);
    if (found.length === 0)
      throw unknown(
        "function",
        name,
        items.map(({ name }) => name),
      );
    listed.add(name);
    return found.map(({ code }) => code);
  });
  return writtenListing("glsl", shown.join("\n\n"));
}

/**
 * @typedef {object} Context
 * @property {import("./album.js").Album} album
 * @property {import("./links.js").Targets} targets
 * @property {Set<string>} listed gathers the names that `code` blocks show
 * @property {import("./secrets.js").Secrets} [secrets] unset until the whole text has been read
 */

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./scenes.js").Scene} scene
 * @param {Context} context
 * @returns {import("../build/guides.js").Material}
 */
export function materialOf({ id, file, parts }, scene, context) {
  const source = context.secrets?.source ?? scene.source;
  return {
    shelves: scene.shelves,
    opening: parts.head.title,
    image: (href, alt) =>
      `<img src="${context.album.addressOf(file, href)}" alt="${escapeHtml(alt)}">`,
    link: linksOf(id, context.targets),
    fence(written, body) {
      const kind = written.toLowerCase();
      if (kind === "code" && source) return ownListing(source, body, context);
      if (kind === "pitfall" && source) throw new Mistake("Only a built-in scene has pitfalls.");
      if (PLAIN.includes(kind)) return `<pre>${escapeHtml(body)}</pre>`;
      if (/^glsl\s+shader$/.test(kind))
        throw new Mistake("The shader cannot stand in a list or a quotation.");
      return CODE.includes(kind) ? writtenListing(kind, body) : undefined;
    },
    blocks: ["glsl shader", ...CODE],
  };
}
