/** `files.js`: opens a reader's files in a lesson, and saves from it. Nothing leaves the browser. */

import { button, h, pickFiles } from "../dom/dom.ts";
import type { FigureOptions } from "../public.d.ts";
import type { GivenFile } from "../types.ts";
import type { Attempt, Files, FilesHost, StoredFile } from "../work/file-manager.ts";
import { beginFingerprint, fingerprint } from "./fingerprint.ts";
import { Gathering, locate } from "./gather.ts";
import { runJob } from "./jobs.ts";
import { withPartner } from "./partner.ts";
import { type Answer, type Diagnostic, Refusal } from "./protocol.ts";
import { Saving } from "./saving.ts";
import { Sentences } from "./sentences.ts";
import { Work } from "./work.ts";

/** What is known of a file besides its contents. */
interface Origin {
  src?: string;
  /** Given for one that has been open before. */
  key?: string;
  /** A button that asks for a missing companion. */
  find?: HTMLElement;
}

class Opener implements Files {
  readonly #words: Sentences;
  readonly #work: Work;
  readonly #saving: Saving;
  /** The last attempt, if it failed only for want of a file with this name. */
  #waiting: (Attempt & { name: string }) | undefined;

  constructor(private readonly host: FilesHost) {
    this.#words = new Sentences(host.words);
    this.#work = new Work(host, this.#words);
    this.#saving = new Saving(host, this.#words, this.#work);
  }

  export = (format: string, options?: FigureOptions) => this.#saving.export(format, options);
  save = (format: string, options?: FigureOptions) => this.#saving.save(format, options);

  reopen({ given, path, key }: StoredFile, stop?: AbortSignal): Promise<void> {
    return this.#opening(async (cancel) => {
      const files = given.map(({ path, blob }) => ({ path, blob: new Blob([blob]) }));
      const attempt = { files, chosen: path };
      const answer = await this.#read(attempt, AbortSignal.any(stop ? [cancel, stop] : [cancel]));
      await this.#show(attempt, answer, { key });
    });
  }

  load(list: unknown): Promise<void> {
    return this.#opening(async (signal) => {
      const gathering = new Gathering();
      gathering.addGiven(list);
      const given = { files: gathering.files, chosen: gathering.files[0]?.path };
      const attempt = withPartner(given, this.host.session.file);
      await this.#show(attempt, await this.#readNew(attempt, signal));
      await this.host.session.painter.paintGently(signal);
    });
  }

  download(src: string, stop: AbortSignal): Promise<void> {
    return this.#opening(async (cancel) => {
      const signal = AbortSignal.any([cancel, stop]);
      const { path: chosen, query } = locate(src);
      const gathering = new Gathering();
      const status = await gathering.download(chosen, signal, query);
      if (gathering.files.length === 0)
        throw new Refusal({ file: chosen, cause: "src.failed", values: [`HTTP ${status}`] });
      const attempt = { files: gathering.files, chosen, tried: [] as string[] };
      for (;;) {
        const answer = await this.#read(attempt, signal);
        if (!answer.download?.length)
          return this.#show(attempt, answer, { src, key: `src ${chosen}` });
        await Promise.all(answer.download.map((path) => gathering.download(path, signal)));
        attempt.tried.push(...answer.download);
      }
    });
  }

  offer(items: (File | FileSystemEntry)[]): Promise<void> {
    const waiting = this.#waiting;
    return this.#opening(async (signal) => {
      const gathering = new Gathering();
      for (const item of items) await gathering.addDropped(item);
      const names = gathering.files.map(({ path }) => nameOf(path));
      // The missing file, brought on its own, carries on where that attempt stopped.
      if (!waiting || !names.includes(waiting.name) || names.includes(nameOf(waiting.chosen)))
        return this.#converse(
          withPartner({ files: gathering.files }, this.host.session.file),
          signal,
        );
      const { files } = new Gathering([...waiting.files, ...gathering.files]);
      return this.#converse({ files, chosen: waiting.chosen }, signal);
    });
  }

  /** Opens for a reader, who can be asked for what is missing, or offered another file instead. */
  async #converse(attempt: Attempt, signal: AbortSignal): Promise<void> {
    const answer = await this.#readNew(attempt, signal);
    const { path, refusal, notes = [], candidates = [] } = answer;
    if (candidates.length > 1) this.#offerOthers(attempt.files, candidates, path);
    const missing = [refusal, ...notes].find(
      (diagnostic) => diagnostic?.cause === "companion.missing",
    );
    const find = missing && this.#askFor(missing, { files: attempt.files, chosen: path });
    if (!refusal || !missing) await this.#show(attempt, answer, { find });
    else this.#tell(this.#refused(refusal, path), find);
    await this.host.session.painter.paintGently(signal);
  }

  #askFor(missing: Diagnostic, attempt: Attempt): HTMLElement {
    const wanted = String(missing.values?.[0]).split(/[\\/]/).at(-1) ?? "";
    this.#waiting = { ...attempt, name: nameOf(wanted) };
    const find = button(this.#words.say("find", { name: wanted }), () =>
      pickFiles(this.host.notices.element.parentElement ?? find, (files) =>
        this.#later(this.offer(files)),
      ),
    );
    return find;
  }

  #offerOthers(files: GivenFile[], candidates: string[], current: string | undefined): void {
    const options = candidates.map((path) => h("option", { selected: path === current }, path));
    const select = h("select", { "aria-label": this.#words.say("which") }, ...options);
    const open = button(this.#words.say("open"), () => {
      const chosen = candidates[select.selectedIndex];
      this.#later(this.#opening((signal) => this.#converse({ files, chosen }, signal)));
    });
    const message = this.#words.say("several", { count: candidates.length });
    this.host.notices.show("file.others", message, select, open);
  }

  #later(work: Promise<void>): void {
    work.catch((error) => this.host.session.report(error, "file.failed"));
  }

  async #opening(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { id, opens } = this.host.session.lesson.schema;
    if (!opens) throw new Error(this.#words.say("no_files", { id }));
    this.host.notices.drop("file");
    this.#waiting = undefined;
    try {
      await this.#work.run("opening", work);
    } catch (error) {
      throw error instanceof Refusal ? new Error(this.#refused(error.diagnostic)) : error;
    }
  }

  get #kinds(): string[] {
    return this.host.session.lesson.schema.opens.split(" ");
  }

  #readNew(attempt: Attempt, signal: AbortSignal): Promise<Answer> {
    const [file, another] = attempt.files;
    if (file && !another) beginFingerprint(file);
    return this.#read(attempt, signal);
  }

  /** As the first of the lesson's kinds that the file is. */
  async #read(attempt: Attempt, signal: AbortSignal): Promise<Answer> {
    const { textureSide } = this.host.session.painter.surface;
    let answer: Answer = {};
    for (const kind of this.#kinds) {
      answer = { ...(await runJob(this.host, { kind, textureSide, ...attempt }, signal)), kind };
      const { cause = "", values = [] } = answer.refusal ?? {};
      if (!/^(wrong\.|nothing_to_open)/.test(cause)) break;
      // The sentence says what the lesson opens.
      values[0] = this.#kinds.join("_or_");
      if (!["nothing_to_open", ...this.#kinds.map((it) => `wrong.${it}`)].includes(cause)) break;
    }
    return answer;
  }

  #refused(refusal: Diagnostic, file = refusal.file): string {
    const why = this.#words.diagnostic(refusal, file);
    return this.#words.say(file ? "refused" : "refused.all", { file, why });
  }

  async #show({ files, chosen }: Attempt, answer: Answer, { src, key, find }: Origin = {}) {
    const { path = chosen ?? "", refusal, notes = [], used = [], data, kind = "" } = answer;
    if (refusal) throw new Error(this.#refused(refusal, path));
    // Rust has tidied the paths, so the names are compared.
    const needed = new Set(used.map(nameOf));
    const given = files.flatMap(({ path, blob }) =>
      needed.has(nameOf(path)) ? { path, blob } : [],
    );
    // A map keeps its edits when its tileset is redrawn. One inside a zip goes by the zip.
    const own = given.filter((file) => nameOf(file.path) === nameOf(path));
    const identity = key ?? `${nameOf(path)} ${await fingerprint(own.length > 0 ? own : given)}`;
    const file = { path, given, src, kind, key: identity };
    const stored = this.host.fileManager.show(file, data, !key);
    // One that is only brought back leaves the scene to the link.
    if (!key && this.#kinds.length > 1)
      this.host.session.restoreParams([["scene", kind === "model" ? "model" : "plane"]]);
    if (notes.length > 0)
      this.#tell(
        this.#words.say("noted", { file: path, notes: this.#words.list(notes, path) }),
        find,
      );
    await stored;
  }

  #tell(message: string, find?: HTMLElement): void {
    this.host.session.notify(message, "file.notes");
    if (find) this.host.notices.show("file.notes", message, find);
  }
}

function nameOf(path = ""): string {
  return path.split(/[\\/]/).at(-1)?.normalize().toLowerCase() ?? "";
}

export default (host: FilesHost): Files => new Opener(host);
