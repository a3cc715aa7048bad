/**
 * Saves and opens the editor's level as a Tiled JSON file.
 *
 * `open` is answered with `opened <level>`, and `save <level>` with `saved <level>`, if all went
 * well. `tileset` saves the picture that the file refers to.
 */

import type { Reply, Service, ServiceHost } from "../element/services.ts";

/** `src/formats/tiled_json` knows the atlas by this name. */
const PICTURE = "framelab-tiles.png";
/** More than the largest level takes. Parsing needs many times a file's size in memory. */
const MOST_MEGABYTES = 8;
const MOST_LISTED = 12;

/** The exports of `engine/formats.wasm`. */
interface Formats {
  open_level(file: Uint8Array): string;
  save_level(level: string): string | undefined;
}

interface Remark {
  place: string;
  cause: string;
  values: string[];
}

type Opened = { level: string; leftOut: Remark[] } | { refusal: Remark };

class LevelFiles {
  #name = "level";

  constructor(readonly host: ServiceHost) {}

  async open(): Promise<Reply | undefined> {
    const file = await pickFile();
    if (!file) return undefined;
    const tell = (key: string, values: object) =>
      new Error(this.#words(key, { file: file.name, ...values }));
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw tell("file.large", { most: MOST_MEGABYTES });

    const bytes = await file.arrayBuffer().catch((error) => {
      throw tell("file.unread", { cause: error });
    });
    // A new instance each time, since wasm memory never shrinks.
    const formats = await this.host.instantiate<Formats>("formats");
    const opened: Opened = JSON.parse(formats.open_level(new Uint8Array(bytes)));
    if ("refusal" in opened)
      throw tell("file.refused", { ...opened.refusal, cause: this.#explain(opened.refusal) });

    this.#report(file, opened.leftOut);
    // Saving under the same name would invite replacing a file with less than it held.
    this.#name = file.name.replace(/\.\w+$/, "") + (opened.leftOut.length > 0 ? "-tiles-only" : "");
    return { text: `opened ${opened.level}` };
  }

  #report(file: File, leftOut: Remark[]): void {
    const parts = leftOut.slice(0, MOST_LISTED).map((remark) => this.#explain(remark));
    const count = leftOut.length - parts.length;
    if (count > 0) parts.push(this.#words("file.more", { count }));
    if (parts.length > 0)
      this.host.notify(this.#words("file.partly", { file: file.name, parts: parts.join(", ") }));
  }

  async save(level: string): Promise<Reply> {
    const json = (await this.host.instantiate<Formats>("formats")).save_level(level);
    if (!json) throw new Error(this.#words("file.unsaved", {}));
    download(new Blob([json], { type: "application/json" }), `${this.#name}.tmj`);
    return { text: `saved ${level}` };
  }

  async saveTileset(): Promise<undefined> {
    try {
      const [atlas] = this.host.lesson.schema.art;
      const response = await fetch(new URL(`../art/${atlas}`, import.meta.url));
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      download(await response.blob(), PICTURE);
    } catch (cause) {
      throw new Error(this.#words("file.no_picture", { file: PICTURE, cause }));
    }
  }

  #explain({ place, cause, values }: Remark): string {
    return this.#words(`cause.${cause}`, { place, ...values });
  }

  #words(key: string, values: Record<string, unknown>): string {
    const template = this.host.lesson.text.messages[key] ?? key;
    return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
  }
}

function pickFile(): Promise<File | undefined> {
  // No `accept`: some phones grey out every file whose extension they do not know.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  return new Promise<File | undefined>((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    document.body.appendChild(input).click();
  }).finally(() => input.remove());
}

function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What a request throws, the shell shows as a notice. */
const service: Service = (host, replyLater) => {
  const files = new LevelFiles(host);
  return (request) => {
    if (request === "open") return replyLater(files.open());
    return request === "tileset" ? files.saveTileset() : files.save(request.slice("save ".length));
  };
};

export default service;
