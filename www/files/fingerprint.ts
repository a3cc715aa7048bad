import type { GivenFile } from "../types.ts";

const SLICE_BYTES = 4 << 20;

/**
 * Tells a file from another of the same name: FNV-1a, with the length. `crypto.subtle` would do,
 * but a course site on plain HTTP has none. Stored edits are found by it, so it must not change.
 */
export async function fingerprint(files: GivenFile[]): Promise<string> {
  let [hash, length] = [0x811c9dc5, 0];
  for (const { blob } of files) {
    for (let start = 0; start < blob.size; start += SLICE_BYTES) {
      const bytes = new Uint8Array(await blob.slice(start, start + SLICE_BYTES).arrayBuffer());
      for (let index = 0; index < bytes.length; index++)
        hash = Math.imul(hash ^ (bytes[index] ?? 0), 0x01000193);
    }
    length += blob.size;
  }
  return `${length}-${(hash >>> 0).toString(16)}`;
}
