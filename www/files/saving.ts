/** Files made from a lesson. */

import type { FilesHost } from "../element/desk.ts";
import { breathe } from "../element/loop.ts";
import { button, saveAs } from "../view/dom.ts";
import { runJob } from "./jobs.ts";
import type { Sentences } from "./sentences.ts";
import type { ShowShare, Work } from "./work.ts";

const FORMATS: Record<string, { extension: string; type: string }> = {
  png: { extension: "png", type: "image/png" },
  tmx: { extension: "tmx", type: "application/xml" },
  tmj: { extension: "tmj", type: "application/json" },
  csv: { extension: "csv", type: "text/csv" },
  "map-png": { extension: "map.png", type: "image/png" },
  "atlas-png": { extension: "atlas.png", type: "image/png" },
  "height-png": { extension: "heights.png", type: "image/png" },
};

interface Made {
  blob: Blob;
  /** What the format cannot hold. */
  warning?: string;
}

export class Saving {
  constructor(
    private readonly host: FilesHost,
    private readonly words: Sentences,
    private readonly work: Work,
  ) {}

  async export(format: string): Promise<Blob> {
    const { blob, warning } = await this.#make(format);
    if (warning) this.host.session.emit("notice", warning);
    return blob;
  }

  async save(format: string): Promise<void> {
    const { session, notices } = this.host;
    const { blob, warning } = await this.#make(format);
    const opened = format !== "png" && session.file?.path.replace(/^.*\/|\.\w+$/g, "");
    const save = () => {
      saveAs(blob, `${opened || session.lesson.schema.id}.${FORMATS[format]?.extension}`);
      session.send((player) => player.reply("saved", format, 0, 0, new Uint8Array()));
    };
    if (!warning) return save();
    const anyway = button(this.words.say("save_anyway"), () => {
      notice.remove();
      save();
    });
    const notice = notices.add(warning, anyway);
  }

  async #make(format: string): Promise<Made> {
    const { session } = this.host;
    const { id, exports } = session.lesson.schema;
    const formats = ["png", ...exports];
    if (!formats.includes(format))
      throw new Error(this.words.say("no_format", { id, format, formats: formats.join(", ") }));
    if (format === "png") return { blob: await this.#picture() };

    return this.work.run("saving", async (signal, show) => {
      const data = await this.#gather(format, signal, show);
      const { refusal, notes = [], data: file } = await runJob(this.host, { format, data }, signal);
      if (refusal) throw new Error(this.words.say("unsaved", { why: this.words.remark(refusal) }));
      const blob = new Blob(file && [file], { type: FORMATS[format]?.type });
      if (notes.length === 0) return { blob };
      return { blob, warning: this.words.say("saved_without", { notes: this.words.list(notes) }) };
    });
  }

  /** What the writer needs, taken from the lesson a part at a time. */
  async #gather(format: string, signal: AbortSignal, show: ShowShare): Promise<Blob> {
    const { session } = this.host;
    const work = await session.drawn((player) => player.export(format));
    try {
      const count = session.call(() => work.parts());
      const parts: Blob[] = [];
      while (parts.length < count) {
        const bytes = await session.drawn((player) => player.export_part(work, parts.length));
        parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
        show(parts.length / count);
        await breathe();
        signal.throwIfAborted();
      }
      show();
      return new Blob(parts);
    } finally {
      session.send(() => work.free());
    }
  }

  async #picture(): Promise<Blob> {
    const image = await this.host.session.capture();
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas.convertToBlob();
  }
}
