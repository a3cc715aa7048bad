/** Which file a lesson has open. The code that reads and writes files loads when first needed. */

import { button } from "../dom/dom.ts";
import type { Notices } from "../dom/notices.ts";
import { loadJson, loadScript } from "../downloads/downloads.ts";
import { startWorker } from "../downloads/origin.ts";
import { compile } from "../engine/engine.ts";
import type { Session } from "../engine/session.ts";
import type { Pair } from "../links/link.ts";
import type { FigureOptions } from "../public.d.ts";
import type { GivenFile, OpenFile, Words } from "../types.ts";
import type { Autosave } from "./autosave.ts";
import { storable } from "./database.ts";
import { waitFor } from "./patience.ts";
import type { LessonStore, Version } from "./store.ts";

/** `files.js` is a script of its own, so it is handed the element's loaders. */
export interface FilesHost {
  session: Session;
  notices: Notices;
  fileManager: FileManager;
  words: Words;
  compile: typeof compile;
  loadJson: typeof loadJson;
  loadScript: typeof loadScript;
  startWorker: typeof startWorker;
}

export interface Attempt {
  files: GivenFile[];
  /** The path of the one to open. Without it, the likeliest is. */
  chosen?: string;
}

/** All that it takes to open a file again. */
export interface StoredFile extends Pick<OpenFile, "path" | "key"> {
  given: { path: string; blob: Blob | ArrayBuffer }[];
}

/** The controls that say how to read a file, such as which way is up in it. */
interface Settings {
  key: string;
  params: Pair[];
}

export interface Files {
  reopen(file: StoredFile, stop?: AbortSignal): Promise<void>;
  /** For `loadFiles`: the first is the one to open. */
  load(files: unknown): Promise<void>;
  download(src: string, stop: AbortSignal): Promise<void>;
  /** For the reader's drops and choices: the likeliest is opened. */
  offer(items: (File | FileSystemEntry)[]): Promise<void>;
  export(format: string, options?: FigureOptions): Promise<Blob>;
  /** Saves to the reader's disk. */
  save(format: string, options?: FigureOptions): Promise<void>;
}

export class FileManager {
  #files: { handler: Files; language: string } | undefined;
  /** The stored file, if there is one, has been brought back and is still showing. */
  #isRestored = false;
  #following = new AbortController();
  /** The settings as they last were. While a link is being taken there are none. */
  #lastSettings: string | undefined = "";

  constructor(
    readonly session: Session,
    private readonly store: LessonStore,
    private readonly autosave: Autosave,
    private readonly notices: Notices,
  ) {
    session.on("change", () => this.#storeSettings(), true);
  }

  async handler(): Promise<Files> {
    const { session, notices } = this;
    const { language } = session;
    const downloads = Promise.all([
      loadScript("files.js"),
      loadJson(`words/${language}/files.json`),
    ]);
    const [script, words] = (await waitFor(downloads, session, notices)) as [
      { default(host: FilesHost): Files },
      Words,
    ];
    if (this.#files?.language !== language) {
      const loaders = { compile, loadJson, loadScript, startWorker };
      const host = { session, notices, fileManager: this, words, ...loaders };
      this.#files = { handler: script.default(host), language };
    }
    return this.#files.handler;
  }

  /** For what has no caller to reject: a failure becomes a notice. */
  async attempt(use: (files: Files) => Promise<void>, stop?: AbortSignal): Promise<void> {
    this.notices.drop("file.failed");
    try {
      await use(await this.handler());
    } catch (error) {
      if (!stop?.aborted) this.session.report(error, "file.failed");
    }
  }

  get #stored(): StoredFile | undefined {
    return this.store.get("file");
  }

  /** What a link does to the controls is not the reader's choice of how to read their file. */
  expectLink(): void {
    this.#following.abort();
    this.#following = new AbortController();
    this.#lastSettings = undefined;
  }

  /** Opens a link's `src` or, without one, the reader's own file. Says whether that took a change. */
  async follow(src: string | undefined, params: Pair[]): Promise<boolean> {
    const [stop, before, stored] = [this.#following.signal, this.session.file, this.#stored];
    if (src) {
      if (src !== before?.src) await this.attempt((files) => files.download(src, stop), stop);
    } else if (stored && !this.#isRestored) {
      await this.attempt((files) => files.reopen(stored, stop), stop);
      this.#announce();
    } else if (before?.src) this.#display();
    const isNew = this.session.file !== before;
    if (stop.aborted || this.session.signal.aborted) return isNew;
    const settings = this.store.get<Settings>("file/settings");
    const own = this.#isRestored && settings?.key === stored?.key ? settings?.params : undefined;
    if (own) this.session.acceptLink(own);
    if (own || isNew) this.session.acceptLink(params);
    this.#lastSettings = JSON.stringify(this.#settings);
    return isNew;
  }

  get #settings(): Settings {
    const { file, lesson, params } = this.session;
    const set = lesson.schema.params
      .filter((spec) => spec.when.file?.includes("1") && params[spec.name] !== spec.default)
      .map(({ name }): Pair => [name, params[name] ?? ""]);
    return { key: file?.key ?? "", params: set };
  }

  #storeSettings(): void {
    if (!this.#isRestored || this.#lastSettings === undefined) return;
    const settings = this.#settings;
    if (JSON.stringify(settings) === this.#lastSettings) return;
    this.#lastSettings = JSON.stringify(settings);
    this.store.put("file/settings", settings.params.length > 0 ? settings : undefined);
  }

  #announce(): void {
    const { file, say } = this.session;
    if (!file || file.src || this.store.isPacked("file")) return;
    const builtIn = button(say("file.restored.undo"), () => this.close());
    this.notices.show("file.restored", say("file.restored", { file: file.path }), builtIn);
  }

  /** For `files.js`, once it has read one. A file that `isNew` shows as it is on the disk. */
  async show(file: Omit<OpenFile, "params">, data: Uint8Array | undefined, isNew: boolean) {
    this.#display(file, data, isNew && !file.src);
    if (file.src) return;
    this.#isRestored = true;
    const { path, key } = file;
    if (!isNew && this.#stored?.key === key) return;
    const given = await Promise.all(
      file.given.map(async ({ path, blob }) => ({ path, blob: await storable(blob) })),
    );
    // The reader may have closed it meanwhile.
    if (this.#isRestored && this.session.file?.key === key)
      await this.#replace({ path, given, key });
  }

  /** Back to the built-in subject. A file of the reader's can be opened again from the list. */
  close(): void {
    const isOwn = !this.session.file?.src;
    this.notices.drop("file");
    this.#display();
    if (isOwn) this.#replace(undefined);
  }

  #display(file?: Omit<OpenFile, "params">, data?: Uint8Array, pristine = false): void {
    this.autosave.save();
    this.#isRestored = false;
    this.session.showFile(file, data);
    this.autosave.follow(pristine);
    this.session.emit("work", undefined);
  }

  #replace(file: StoredFile | undefined): Promise<unknown> {
    for (const { item, value } of this.earlier)
      if (value.key === file?.key) this.store.put(item, undefined);
    if (this.#stored?.key !== file?.key) this.store.keep("file", this.#stored);
    return this.store.put("file", file);
  }

  /** The files that were open before this one. */
  get earlier(): Version<StoredFile>[] {
    return this.store.versions("file");
  }

  /** The reader has downloaded the lesson's work in a form that holds all of it. */
  downloaded(): void {
    this.store.downloaded(this.autosave.item);
  }
}
