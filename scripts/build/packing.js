// The form of the single file, for the suite's own and for a course's.

import { brotliCompressSync, constants } from "node:zlib";
import { escapeHtml } from "./markdown.js";

/**
 * Before it is compressed, as `www/single/packs.ts` reads it.
 * @param {[paths: string[], bytes: Buffer][]} files
 */
export function packOf(files) {
  const index = JSON.stringify(files.map(([paths, bytes]) => [paths, bytes.length]));
  return Buffer.concat([Buffer.from(`${index}\n`), ...files.map(([, bytes]) => bytes)]);
}

/**
 * Bytes as an element, in base 91: two characters for 13 bits, which is 8 % less than Base64. The
 * digits run from `#` to `~` without `<`, so nothing can end the element.
 * @param {string} attribute
 * @param {Buffer} bytes
 */
export function embed(attribute, bytes) {
  const digits = Buffer.alloc(2 * Math.ceil((8 * bytes.length) / 13));
  const padded = Buffer.concat([bytes, Buffer.alloc(3)]);
  for (let at = 0, bit = 0; at < digits.length; bit += 13) {
    const value = (padded.readUIntLE(bit >> 3, 3) >> (bit & 7)) & 0x1fff;
    for (const digit of [value % 91, Math.floor(value / 91)])
      digits[at++] = digit + (digit < 25 ? 35 : 36);
  }
  return `<script type="text/plain" ${attribute} data-bytes="${bytes.length}">${digits}</script>`;
}

/**
 * A pack that hides these files of the packs after it.
 * @param {Map<string, Buffer>} files
 */
export function overlayOf(files) {
  const pattern = [...files.keys()].map((path) => path.replaceAll(".", "\\.")).join("|");
  const pack = packOf([...files].map(([path, bytes]) => [[path], bytes]));
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return embed(`data-holds="^(${escapeHtml(pattern)})$"`, brotliCompressSync(pack, { params }));
}

/**
 * The packs of a single file, with the script that opens them.
 * @param {string} page
 */
export function packsIn(page) {
  return page.slice(page.indexOf('<script type="text/plain"'), page.lastIndexOf("</body>"));
}

/**
 * The front page with its style sheet and its icon inside it, and `ending` for its scripts.
 * @param {string} page
 * @param {(path: string) => string} read gives a file of the site
 * @param {string} ending
 */
export function inlinedPage(page, read, ending) {
  return page
    .replace(/ *<script src=.*\n/g, "")
    .replace('<link rel="stylesheet" href="site.css">', () => `<style>${read("site.css")}</style>`)
    .replaceAll('"icon.svg"', `"data:image/svg+xml;base64,${btoa(read("icon.svg"))}"`)
    .replace("</body>", () => `${ending}</body>`);
}
