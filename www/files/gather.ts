/** Turns what a reader, a caller or a link gives into a list of files, within the limits. */

import type { GivenFile } from "../types.ts";
import { LIMITS, Refusal } from "./protocol.ts";

const MEGABYTE = 2 ** 20;

/** Holds the limits as files arrive, so that a huge folder is refused before it is walked. */
export class Gathering {
  readonly files: GivenFile[] = [];
  #bytes = 0;

  constructor(files: GivenFile[] = []) {
    for (const { path, blob } of files) this.add(path, blob);
  }

  add(path: string, blob: Blob, bytes?: GivenFile["bytes"]): void {
    this.#check(path, blob.size);
    this.#bytes += blob.size;
    // macOS writes an accent apart from its letter, and the file that names it may not.
    this.files.push({ path: path.normalize().replace(/^\/+/, ""), blob, bytes });
  }

  #check(file: string, size: number): void {
    const refuse = (cause: string, limit: number) => new Refusal({ file, cause, values: [limit] });
    if (size > LIMITS.fileMegabytes * MEGABYTE) throw refuse("limit.file", LIMITS.fileMegabytes);
    if (this.files.length >= LIMITS.files) throw refuse("limit.files", LIMITS.files);
    if (this.#bytes + size > LIMITS.dropMegabytes * MEGABYTE)
      throw refuse("limit.drop", LIMITS.dropMegabytes);
  }

  /** The argument of `loadFiles`. */
  addGiven(list: unknown): void {
    const items = Symbol.iterator in Object(list) ? [...(list as Iterable<unknown>)] : [];
    if (items.length === 0) throw new Refusal({ cause: "argument" });
    for (const item of items) {
      const { path, data, name, webkitRelativePath } = Object(item);
      // Not `instanceof`, which fails for what another frame made.
      if (typeof name === "string" && "arrayBuffer" in Object(item))
        this.add(webkitRelativePath || name, item as File);
      else if (typeof path === "string" && path && ArrayBuffer.isView(data)) {
        this.#check(path, data.byteLength);
        const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
        this.add(path, new Blob([bytes]), bytes);
      } else throw new Refusal({ cause: "argument" });
    }
  }

  async addDropped(item: File | FileSystemEntry): Promise<void> {
    if (item instanceof File) return this.add(item.webkitRelativePath || item.name, item);
    // Such as `.git`.
    if (item.name.startsWith(".")) return;
    const ask = <T>(call: (done: (value: T) => void, failed: (error: Error) => void) => void) =>
      new Promise(call).catch((error) => {
        throw new Refusal({ file: item.fullPath, cause: "unreadable", values: [String(error)] });
      });
    if (item.isFile)
      return this.add(
        item.fullPath,
        await ask<File>((...then) => (item as FileSystemFileEntry).file(...then)),
      );
    const reader = (item as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await ask<FileSystemEntry[]>((...then) => reader.readEntries(...then));
      if (batch.length === 0) return;
      for (const entry of batch) await this.addDropped(entry);
    }
  }

  /** From the page's own origin. Returns the HTTP status. */
  async download(path: string, signal: AbortSignal, query = ""): Promise<number> {
    let status = 404;
    for (const spelling of spellings(path)) {
      status = await this.#fetch(spelling, signal, query);
      if (status < 300) break;
    }
    return status;
  }

  async #fetch(path: string, signal: AbortSignal, query: string): Promise<number> {
    const url = `${location.origin}/${path.split("/").map(encodeURIComponent).join("/")}${query}`;
    try {
      // This mode also refuses a redirect to another origin.
      const response = await fetch(url, { mode: "same-origin", signal });
      if (response.ok) this.add(path, await this.#readWithinLimits(path, response));
      return response.status;
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Refusal) throw error;
      throw new Refusal({ file: path, cause: "src.failed", values: [String(error)] });
    }
  }

  async #readWithinLimits(path: string, response: Response): Promise<Blob> {
    this.#check(path, Number(response.headers.get("content-length")));
    const reader = response.body?.getReader();
    const parts = [];
    let size = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      size += part.value.length;
      this.#check(path, size);
      parts.push(part.value);
    }
    return new Blob(parts);
  }
}

/** To most servers, an accent that macOS kept apart from its letter makes another name. */
function spellings(path: string): Set<string> {
  const forms = (text: string) => [text, text.normalize("NFC"), text.normalize("NFD")];
  const start = path.lastIndexOf("/") + 1;
  const names = forms(path.slice(start));
  return new Set(
    forms(path.slice(0, start)).flatMap((folder) => names.map((name) => folder + name)),
  );
}

/** A link's `src` as a path from the root of the page's origin, and any query. */
export function locate(src: string): { path: string; query: string } {
  const url = URL.canParse(src, document.baseURI) ? new URL(src, document.baseURI) : undefined;
  if (url?.origin !== location.origin || !url.protocol.startsWith("http"))
    throw new Refusal({ file: src, cause: "src.origin" });
  const path = new URLSearchParams(`p=${url.pathname.replace(/[+&]/g, encodeURIComponent)}`).get(
    "p",
  );
  return { path: (path ?? "").slice(1), query: url.search };
}
