import type { GivenFile } from "../types.ts";

const SLICE_BYTES = 4 << 20;

const begun = new WeakMap<Blob, Promise<string>>();

/**
 * Tells a file from another of the same name: FNV-1a, with the length. `crypto.subtle` would do,
 * but a course site on plain HTTP has none. Stored edits are found by it, so it must not change.
 */
export function fingerprint(files: GivenFile[]): Promise<string> {
  const [first] = files;
  return (files.length === 1 && first && begun.get(first.blob)) || hashOf(files);
}

/** The page is idle while the worker reads, so it can get on with a file that will be asked about. */
export function beginFingerprint(file: GivenFile): void {
  const hash = hashOf([file]);
  // An unreadable file is reported by the reader, or by whoever awaits this.
  hash.catch(() => {});
  begun.set(file.blob, hash);
}

async function hashOf(files: GivenFile[]): Promise<string> {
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
