/** A running lesson with all of the reader's work in it. It outlasts a change of language. */

import { saveAs } from "../dom/dom.ts";
import type { Notices } from "../dom/notices.ts";
import { Session } from "../engine/session.ts";
import type { ParamTexts } from "../types.ts";
import { type AnswersScript, loadAnswers } from "./answers-host.ts";
import { isAttemptItem } from "./attempt.ts";
import { Autosave } from "./autosave.ts";
import { type Edit, isShaderItem } from "./edit-set.ts";
import { ShaderEdits } from "./edits.ts";
import { FileManager, type StoredFile } from "./file-manager.ts";
import { LessonStore } from "./store.ts";

export class Workspace {
  readonly autosave: Autosave;
  readonly fileManager: FileManager;
  readonly edits: ShaderEdits;
  /** By section, what the reader has set there. The text and the slides share it. */
  declare sectionChanges?: Map<string, ParamTexts>;

  static async load(id: string, language: string, storeName: string | undefined, notices: Notices) {
    const [store, session] = await Promise.all([
      new LessonStore(storeName, id).read(),
      Session.load(id, language),
    ]);
    return new Workspace(session, store, notices);
  }

  private constructor(
    readonly session: Session,
    readonly store: LessonStore,
    readonly notices: Notices,
  ) {
    store.changed = () => session.emit("work", undefined);
    this.autosave = new Autosave(session, store, notices);
    this.fileManager = new FileManager(session, store, this.autosave, notices);
    this.edits = new ShaderEdits(session, store, notices);
  }

  /** The hand-in, which covers every lesson of this store. */
  answers(): Promise<AnswersScript> {
    return loadAnswers(this.session.language, {
      lesson: this.session.lesson.schema.id,
      store: this.store,
    });
  }

  close(): void {
    this.autosave.save();
    this.session.close();
  }

  /** Of what is on show, the items that the browser is not keeping. */
  get unsaved(): string[] {
    const isOnShow = (item: string) =>
      isShaderItem(item) || isAttemptItem(item) || [this.autosave.item, "file"].includes(item);
    return this.store.unsaved.filter(isOnShow);
  }

  /** Downloads those, each in the form that opens it again. */
  async rescue(): Promise<void> {
    const { store, autosave, session, unsaved } = this;
    const save = (data: BlobPart, path: string) =>
      saveAs(new Blob([data]), path.replace(/.*\//, ""));
    for (const item of unsaved.filter(isShaderItem)) {
      const [path = "", { draft, compiled } = {}] = [item.split("\n")[0], store.get<Edit>(item)];
      save(draft ?? compiled ?? "", path);
      store.downloaded(path);
    }
    if (unsaved.some(isAttemptItem)) {
      save(await (await this.answers()).toFile(), "answers.json");
      for (const item of unsaved.filter(isAttemptItem)) store.downloaded(item);
    }
    const [format] = session.lesson.schema.exports;
    if (format && unsaved.includes(autosave.item)) {
      autosave.setAside(false);
      await this.fileManager.attempt((files) => files.save(format));
    } else if (unsaved.includes("file"))
      for (const { blob, path } of store.get<StoredFile>("file")?.given ?? []) save(blob, path);
  }
}
