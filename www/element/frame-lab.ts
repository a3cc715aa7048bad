/** The `<frame-lab>` element: the methods of `docs/embedding.md`. */

import { loadJson } from "../downloads/downloads.ts";
import { capture, LONGEST_SIDE } from "../engine/capture.ts";
import { loadDebugger } from "../engine/debugger.ts";
import type { Player } from "../engine/engine.ts";
import { downloadGuide } from "../engine/lesson-files.ts";
import type { Session } from "../engine/session.ts";
import { badValue, type Pair } from "../links/link.ts";
import { flatten, type ParamValue, toText, toValue } from "../links/values.ts";
import type { DebuggedPixel, ExerciseEntry, ExerciseResult, FigureOptions } from "../public.d.ts";
import type { DrawEntry, PixelHistory, Schema } from "../types.ts";
import { english, Fault } from "../words/words.ts";
import { loadAnswers } from "../work/answers-host.ts";
import type { Workspace } from "../work/workspace.ts";
import { ATTRIBUTES, Driver } from "./driver.ts";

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

  /** For the front page's list of lessons, where no element is on show. It is not public. */
  static async handInForm(language: string, signal: AbortSignal): Promise<HTMLElement> {
    return (await loadAnswers(language)).form(signal);
  }

  readonly #driver = new Driver(this);

  attributeChangedCallback(): void {
    this.#driver.reopen();
  }

  connectedCallback(): void {
    this.#driver.shell.setConnected(true);
  }

  disconnectedCallback(): void {
    this.#driver.shell.setConnected(false);
  }

  /** Makes a change, and resolves when a frame that shows it has been submitted. */
  #change(change: (workspace: Workspace) => unknown): Promise<void> {
    return this.#driver.run(async (workspace) => {
      await change(workspace);
      await workspace.session.drawn(() => {});
    });
  }

  #read<T>(read: (player: Player, session: Session) => T): Promise<T> {
    return this.#driver.run(({ session }) => session.drawn((player) => read(player, session)));
  }

  get ready(): Promise<void> {
    return this.#driver.start().workspace.then(() => {});
  }

  getParams(): Promise<Record<string, ParamValue>> {
    return this.#driver.run(({ session: { lesson, params } }) =>
      Object.fromEntries(
        lesson.schema.params.map((spec) => [spec.name, toValue(spec, params[spec.name] ?? "")]),
      ),
    );
  }

  setParams(values: Record<string, ParamValue>): Promise<void> {
    return this.#change(({ session }) => {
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
    return this.#driver.run(async ({ session }) => {
      // A draw gets its name from a frame.
      if (session.options.draw !== undefined) await session.drawn(() => {});
      return session.link();
    });
  }

  play(): Promise<void> {
    return this.#driver.run(({ session }) => session.setPlaying(true));
  }

  pause(): Promise<void> {
    return this.#driver.run(({ session }) => session.setPlaying(false));
  }

  step(ticks = 1): Promise<void> {
    const opening = this.#driver.start();
    return this.#change(({ session }) => {
      requireWhole("ticks", ticks, 0, 1_000_000);
      session.setPlaying(false);
      return session.seek(ticks, () => this.#driver.isLatest(opening));
    });
  }

  reset(): Promise<void> {
    return this.#change(({ session }) => session.restart());
  }

  readouts(): Promise<Record<string, number | string>> {
    return this.#read((_, session) => flatten(session.notes.readouts));
  }

  async capture(width?: number, height?: number): Promise<ImageData> {
    if (width !== undefined) requireWhole("width", width, 1, LONGEST_SIDE);
    if (height !== undefined) requireWhole("height", height, 1, LONGEST_SIDE);
    return this.#driver.run(({ session }) => capture(session, width, height));
  }

  draws(): Promise<DrawEntry[]> {
    return this.#read((player) => JSON.parse(player.draws(true)));
  }

  explainPixel(x: number, y: number): Promise<PixelHistory> {
    return this.#driver.run(({ session }) => {
      requirePixel(session, x, y);
      return session.drawn((player) => JSON.parse(player.explain_pixel(x, y)));
    });
  }

  debugPixel(x: number, y: number, draw: number): Promise<DebuggedPixel> {
    return this.#driver.run(async ({ session }) => {
      const tools = await loadDebugger(session.language);
      const count = await session.drawn((player) => JSON.parse(player.draws(false)).length);
      requirePixel(session, x, y);
      requireWhole("draw", draw, 0, count - 1);
      session.painter.claim();
      return tools.debugPixel(session, x, y, draw);
    });
  }

  shaders(): Promise<Record<string, string>> {
    return this.#driver.run(({ edits }) => ({ ...edits.originals(), ...edits.inUse }));
  }

  technique(): Promise<{ path: string; source: string }[]> {
    return this.#driver.run(async ({ session, edits }) => {
      const files = await loadJson(`source/technique/${session.lesson.schema.id}.json`);
      return (files as { path: string; source: string }[]).map(({ path, source }) => {
        return { path, source: edits.inUse[path] ?? source };
      });
    });
  }

  sections(): Promise<{ id: string; title: string }[]> {
    return this.#driver.run(async ({ session }) => {
      const { sections } = await downloadGuide(session.lesson.schema.id, session.language);
      return sections.map(({ id, title }) => ({ id, title }));
    });
  }

  exercises(): Promise<ExerciseEntry[]> {
    return this.#driver.run(async (workspace) => (await this.#driver.practice(workspace)).list());
  }

  submit(id: string, answer?: string | number): Promise<ExerciseResult> {
    return this.#driver.run(async (workspace) =>
      (await this.#driver.practice(workspace)).submit(id, answer),
    );
  }

  setShader(path: string, source: string): Promise<void> {
    return this.#change(({ edits }) => edits.set(path, source));
  }

  loadFiles(files: Iterable<File | { path: string; data: Uint8Array }>): Promise<void> {
    // The list of a drop or of an input may be emptied before this call's turn comes.
    const list = files instanceof FileList ? [...files] : files;
    return this.#change(async ({ fileManager }) => (await fileManager.handler()).load(list));
  }

  importAnswers(file: Blob): Promise<void> {
    return this.#driver.run(async (workspace) => {
      const leftOut = await (await workspace.answers()).open(file);
      if (leftOut) workspace.session.notify(leftOut);
    });
  }

  async exportFile(format: string, options?: FigureOptions): Promise<Blob> {
    if (format === "answers")
      return this.#driver.run(async (workspace) => (await workspace.answers()).toFile());
    return this.#driver.run(async ({ fileManager }) =>
      (await fileManager.handler()).export(format, options),
    );
  }
}

function requirePixel({ painter }: Session, x: number, y: number): void {
  requireWhole("x", x, 0, painter.size.width - 1);
  requireWhole("y", y, 0, painter.size.height - 1);
}

function requireWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new Error(badValue(english, name, String(value), english("expected.int", { min, max })));
}
