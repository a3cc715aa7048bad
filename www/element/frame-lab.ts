/** The `<frame-lab>` element: the methods of `docs/embedding.md`. */

import type { FileDesk } from "./desk.ts";
import { ATTRIBUTES, Driver } from "./driver.ts";
import type { Player } from "./engine.ts";
import { loadJson } from "./files.ts";
import { badValue, type Pair } from "./link.ts";
import type { Session } from "./session.ts";
import type { DrawEntry, PixelHistory, Schema } from "./types.ts";
import { flatten, type ParamValue, toText, toValue } from "./values.ts";
import { english, Fault } from "./words.ts";

export class FrameLab extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;

  static async catalog() {
    const lessons = (await loadJson("catalog.json")) as (Schema & { title: string })[];
    return lessons.map(({ id, chapter, title, params }) => ({
      id,
      chapter,
      title,
      params: params.map((spec) => ({
        name: spec.name,
        kind: spec.kind,
        default: toValue(spec, spec.default),
        ...(["float", "int", "vector"].includes(spec.kind) && { min: spec.min, max: spec.max }),
        ...(spec.kind === "choice" && { choices: [...spec.choices] }),
        pitfall: spec.pitfall,
      })),
    }));
  }

  readonly #driver = new Driver(this);

  attributeChangedCallback(): void {
    this.#driver.reopen();
  }

  /** Makes a change, and resolves when a frame that shows it has been submitted. */
  #change(change: (session: Session) => unknown): Promise<void> {
    return this.#driver.run(async (session) => {
      await change(session);
      await session.drawn(() => {});
    });
  }

  #read<T>(read: (player: Player, session: Session) => T): Promise<T> {
    return this.#driver.run((session) => session.drawn((player) => read(player, session)));
  }

  get ready(): Promise<void> {
    return this.#driver.start().session.then(() => {});
  }

  getParams(): Promise<Record<string, ParamValue>> {
    return this.#driver.run(({ lesson, params }) =>
      Object.fromEntries(
        lesson.schema.params.map((spec) => [spec.name, toValue(spec, params[spec.name] ?? "")]),
      ),
    );
  }

  setParams(values: Record<string, ParamValue>): Promise<void> {
    return this.#change((session) => {
      if (typeof values !== "object" || !values) throw new Fault("refused.params");
      const pairs = Object.entries(values).map(([name, value]): Pair => {
        const text = toText(value);
        if (text === undefined) throw new Fault("refused.value", { name });
        return [name, text];
      });
      session.setParams(pairs);
    });
  }

  link(): Promise<string> {
    return this.#driver.run((session) => session.link());
  }

  play(): Promise<void> {
    return this.#driver.run((session) => session.setPlaying(true));
  }

  pause(): Promise<void> {
    return this.#driver.run((session) => session.setPlaying(false));
  }

  step(ticks = 1): Promise<void> {
    const opening = this.#driver.start();
    return this.#change((session) => {
      requireWhole("ticks", ticks, 0, 1_000_000);
      session.setPlaying(false);
      return session.seek(ticks, () => this.#driver.isLatest(opening));
    });
  }

  reset(): Promise<void> {
    return this.#change((session) => session.restart());
  }

  readouts(): Promise<Record<string, number | string>> {
    return this.#read((_, session) => flatten(session.notes.readouts));
  }

  async capture(width?: number, height?: number): Promise<ImageData> {
    if (width !== undefined) requireWhole("width", width, 1, 4096);
    if (height !== undefined) requireWhole("height", height, 1, 4096);
    return this.#driver.run((session) => session.capture(width, height));
  }

  draws(): Promise<DrawEntry[]> {
    return this.#read((player) => JSON.parse(player.draws(true)));
  }

  explainPixel(x: number, y: number): Promise<PixelHistory> {
    return this.#driver.run((session) => {
      requireWhole("x", x, 0, session.painter.size.width - 1);
      requireWhole("y", y, 0, session.painter.size.height - 1);
      return session.drawn((player) => JSON.parse(player.explain_pixel(x, y)));
    });
  }

  shaders(): Promise<Record<string, string>> {
    return this.#driver.run(() => this.#driver.edits?.running() ?? {});
  }

  setShader(path: string, source: string): Promise<void> {
    return this.#change(() => this.#driver.edits?.set(path, source));
  }

  loadFiles(files: Iterable<File | { path: string; data: Uint8Array }>): Promise<void> {
    // The list of a drop or of an input may be emptied before this call's turn comes.
    const list = files instanceof FileList ? [...files] : files;
    return this.#change(async () => (await this.#driver.desk?.handler())?.load(list));
  }

  exportFile(format: string): Promise<Blob> {
    return this.#driver.run(async () =>
      (await (this.#driver.desk as FileDesk).handler()).export(format),
    );
  }
}

function requireWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new Error(badValue(english, name, String(value), english("expected.int", { min, max })));
}
