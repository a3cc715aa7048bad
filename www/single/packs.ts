/** The files that `scripts/build/single.js` has packed into the page. Each pack is opened once. */

import initBrotli, { decompress } from "brotli-dec-wasm/web";

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** From base 91, as `embed` writes it. */
function contentOf(element: HTMLElement | null): Uint8Array<ArrayBuffer> {
  const text = element?.textContent ?? "";
  const digit = (code: number) => code - (code < 60 ? 35 : 36);
  const bytes = new Uint8Array(Number(element?.dataset.bytes));
  for (let from = 0, to = 0, waiting = 0, bits = 0; from < text.length; from += 2) {
    waiting |= (digit(text.charCodeAt(from)) + 91 * digit(text.charCodeAt(from + 1))) << bits;
    for (bits += 13; bits >= 8; bits -= 8, waiting >>= 8) bytes[to++] = waiting;
  }
  return bytes;
}

/** Browsers unpack gzip themselves, but Brotli finds what the lessons' modules have in common. */
async function startBrotli(): Promise<unknown> {
  const packed = new Blob([contentOf(document.getElementById("brotli"))]).stream();
  const wasm = await new Response(
    packed.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  return initBrotli({ module_or_path: wasm });
}

/** A line of JSON with each file's paths and length, and then the files. */
function split(pack: Uint8Array<ArrayBuffer>): Map<string, Blob> {
  let end = pack.indexOf(10) + 1;
  const index: [string[], number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  return new Map(
    index.flatMap(([paths, length]) => {
      end += length;
      const file = new Blob([pack.subarray(end - length, end)]);
      return paths.map((path) => [path, file]);
    }),
  );
}

let brotli: Promise<unknown> | undefined;
const opened = new Map<Element, Map<string, Blob>>();

export async function packedFile(path: string): Promise<Blob> {
  const packs = [...document.querySelectorAll<HTMLElement>("[data-holds]")];
  const pack = packs.find(({ dataset }) => new RegExp(dataset.holds ?? "").test(path));
  brotli ??= startBrotli();
  await brotli;
  if (pack && !opened.has(pack))
    opened.set(pack, split(decompress(contentOf(pack)) as Uint8Array<ArrayBuffer>));
  const file = pack && opened.get(pack)?.get(path);
  if (!file) throw new Error("it is not in this file");
  return file;
}
