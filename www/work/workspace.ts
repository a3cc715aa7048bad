/** A running lesson with all of the reader's work in it. It outlasts a change of language. */

import { saveAs } from "../dom/dom.ts";
import type { Notices } from "../dom/notices.ts";
import { Session } from "../engine/session.ts";
import { FileDesk, type StoredFile } from "./desk.ts";
import { type Edit, isShaderItem } from "./edit-set.ts";
import { ShaderEdits } from "./edits.ts";
import { Keeper } from "./keeper.ts";
import { Shelf } from "./shelf.ts";

export class Workspace {
  readonly keeper: Keeper;
  readonly desk: FileDesk;
  readonly edits: ShaderEdits;

  static async load(id: string, language: string, store: string | undefined, notices: Notices) {
    const [shelf, session] = await Promise.all([
      new Shelf(store, id).read(),
      Session.load(id, language),
    ]);
    return new Workspace(session, shelf, notices);
  }

  private constructor(
    readonly session: Session,
    readonly shelf: Shelf,
    readonly notices: Notices,
  ) {
    shelf.changed = () => session.emit("work", undefined);
    this.keeper = new Keeper(session, shelf, notices);
    this.desk = new FileDesk(session, shelf, this.keeper, notices);
    this.edits = new ShaderEdits(session, shelf, notices);
  }

  close(): void {
    this.keeper.save();
    this.session.close();
  }

  /** Of what is on show, the items that the browser is not keeping. */
  get unsaved(): string[] {
    const isOnShow = (item: string) =>
      isShaderItem(item) || [this.keeper.item, "file"].includes(item);
    return this.shelf.unsaved.filter(isOnShow);
  }

  /** Downloads those, each in the form that opens it again. */
  async rescue(): Promise<void> {
    const { shelf, keeper, session, unsaved } = this;
    const save = (data: BlobPart, path: string) =>
      saveAs(new Blob([data]), path.replace(/.*\//, ""));
    for (const item of unsaved.filter(isShaderItem)) {
      const [path = "", { draft, compiled } = {}] = [item.split("\n")[0], shelf.get<Edit>(item)];
      save(draft ?? compiled ?? "", path);
      shelf.downloaded(path);
    }
    const [format] = session.lesson.schema.exports;
    if (format && unsaved.includes(keeper.item)) {
      keeper.setAside(false);
      await this.desk.attempt((files) => files.save(format));
    } else if (unsaved.includes("file"))
      for (const { blob, path } of shelf.get<StoredFile>("file")?.given ?? []) save(blob, path);
  }
}
