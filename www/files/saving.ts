/** Files made from a lesson. */

import { button, saveAs } from "../dom/dom.ts";
import { breathe } from "../engine/breathe.ts";
import { capture, LONGEST_SIDE } from "../engine/capture.ts";
import { drawFigure } from "../figure/figure.ts";
import { pngOf, svgOf } from "../figure/files.ts";
import { onLightGround } from "../figure/light-ground.ts";
import { badValue } from "../links/link.ts";
import type { FigureOptions } from "../public.d.ts";
import type { FilesHost } from "../work/file-manager.ts";
import { runJob } from "./jobs.ts";
import type { Sentences } from "./sentences.ts";
import type { ShowShare, Work } from "./work.ts";

const FORMATS: Record<string, { extension: string; type: string }> = {
  png: { extension: "png", type: "image/png" },
  "figure-png": { extension: "png", type: "image/png" },
  "figure-svg": { extension: "svg", type: "image/svg+xml" },
  "starter-html": { extension: "html", type: "text/html" },
  tmx: { extension: "tmx", type: "application/xml" },
  tmj: { extension: "tmj", type: "application/json" },
  csv: { extension: "csv", type: "text/csv" },
  "map-png": { extension: "map.png", type: "image/png" },
  "atlas-png": { extension: "atlas.png", type: "image/png" },
  "height-png": { extension: "heights.png", type: "image/png" },
};

const FIGURES = ["figure-png", "figure-svg"];
const PICTURES = ["png", ...FIGURES];
/** Every lesson has these, and they are named after it whatever file is open. */
const COMMON = [...PICTURES, "starter-html"];
/** These open again as all that the reader made. */
const WHOLE = ["tmx", "tmj", "height-png"];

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

  async export(format: string, options?: FigureOptions): Promise<Blob> {
    const { blob, warning } = await this.#make(format, options);
    if (warning) this.host.session.notify(warning, "file.saved");
    return blob;
  }

  async save(format: string, options?: FigureOptions): Promise<void> {
    const { session, notices, fileManager } = this.host;
    const { blob, warning } = await this.#make(format, options);
    const opened = !COMMON.includes(format) && session.file?.path.replace(/^.*\/|\.\w+$/g, "");
    const save = () => {
      saveAs(blob, `${opened || session.lesson.schema.id}.${FORMATS[format]?.extension}`);
      if (WHOLE.includes(format) || (format === "csv" && !warning)) fileManager.downloaded();
    };
    if (!warning) return save();
    const anyway = button(this.words.say("save_anyway"), () => {
      notice.remove();
      save();
    });
    const notice = notices.show("file.saved", warning, anyway);
  }

  async #make(format: string, options?: FigureOptions): Promise<Made> {
    const { session } = this.host;
    const { id, runsOn = id, exports, shader } = session.lesson.schema;
    // A course's own shader has no file to take home.
    const formats = [...(shader ? PICTURES : COMMON), ...exports];
    if (!formats.includes(format))
      throw new Error(
        this.words.say("no_format", { id, format, formats: [...formats, "answers"].join(", ") }),
      );
    const { width, light = false } = options ?? {};
    this.#check(format, width, light);
    if (PICTURES.includes(format)) return { blob: await this.#picture(format, width, light) };
    if (format === "starter-html") {
      const page = (await this.host.loadJson(`source/starter/${runsOn}.json`)) as string;
      return { blob: new Blob([page], { type: FORMATS[format]?.type }) };
    }

    return this.work.run("saving", async (signal, show) => {
      const data = await this.#gather(format, signal, show);
      const { refusal, notes = [], data: file } = await runJob(this.host, { format, data }, signal);
      if (refusal)
        throw new Error(this.words.say("unsaved", { why: this.words.diagnostic(refusal) }));
      const blob = new Blob(file && [file], { type: FORMATS[format]?.type });
      if (notes.length === 0) return { blob };
      return { blob, warning: this.words.say("saved_without", { notes: this.words.list(notes) }) };
    });
  }

  #check(format: string, width: number | undefined, light: boolean): void {
    const { say } = this.host.session;
    const [min, max] = [1, LONGEST_SIDE];
    if (width !== undefined && !(Number.isInteger(width) && width >= min && width <= max))
      throw new Error(badValue(say, "width", String(width), say("expected.int", { min, max })));
    if (typeof light !== "boolean")
      throw new Error(badValue(say, "light", String(light), this.words.say("boolean")));
    if (light && !FIGURES.includes(format))
      throw new Error(this.words.say("not_light", { format }));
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

  async #picture(format: string, width: number | undefined, light: boolean): Promise<Blob> {
    const { session } = this.host;
    if (format === "png") return pngOf(await capture(session, width));
    await session.drawn(() => {});
    const { size } = session.painter;
    const draw = () => drawFigure(session, width ?? Math.round((2 * size.width) / size.scale));
    const figure = light ? onLightGround(session, draw) : draw();
    if (width !== undefined && figure.image.width < width)
      throw new Error(this.words.say("too_tall", { most: figure.image.width }));
    if (format === "figure-svg") return svgOf(figure, session.lesson.text.title);
    return pngOf(figure.image, figure);
  }
}
