/** Where a reader brings a file: the buttons among the controls, and dropping it on the lesson. */

import { button, h, pickFiles, setText } from "../dom/dom.ts";
import type { FileManager, StoredFile } from "../work/file-manager.ts";
import type { Workspace } from "../work/workspace.ts";
import { versionsMenu } from "./versions.ts";

export function askForFiles(parent: Element, fileManager: FileManager, folder = false): void {
  pickFiles(parent, (files) => fileManager.attempt((handler) => handler.offer(files)), folder);
}

export function fileRow({ session, fileManager, autosave }: Workspace): HTMLElement | undefined {
  const { say } = session;
  const { opens, exports } = session.lesson.schema;
  if (!opens) return undefined;

  const about = h("p.about", { role: "status" });
  const open = button(say("file.open"), () => askForFiles(row, fileManager));
  const close = button(say("file.close"), () => {
    fileManager.close();
    open.focus();
  });
  const hasCompanions = !["picture", "heights", "panorama"].includes(opens);
  const folder =
    hasCompanions && button(say("file.folder"), () => askForFiles(row, fileManager, true));
  const saves = exports.map((format) =>
    button(say(`export.${format}`), () => fileManager.attempt((handler) => handler.save(format))),
  );
  const [files, listFiles] = versionsMenu<StoredFile>(
    say("file.earlier"),
    ({ value }) => fileManager.attempt((handler) => handler.reopen(value)),
    ({ value }) => value.path,
  );
  const [versions, listVersions] = versionsMenu<Uint8Array>(say("work.earlier"), (version) =>
    autosave.takeVersion(version),
  );
  const mine = button(say("work.aside.undo"), () => autosave.setAside(false));
  const row: HTMLElement = h(
    "fieldset.own-file",
    {},
    h("legend", {}, say("file")),
    about,
    h("div.row", {}, open, folder, close, files, mine, versions),
    saves.length > 0 && h("div.row", {}, h("span", {}, say("file.save")), ...saves),
  );
  const update = () => {
    close.hidden = !session.file;
    mine.hidden = !autosave.isAside;
    setText(about, session.file?.path ?? opens.replace(/\w+/g, (it) => say(`file.kind.${it}`)));
    listFiles(fileManager.earlier);
    listVersions(autosave.versions);
  };
  session.on("work", update);
  update();
  return row;
}

/** Replaces the handlers of the lesson before. */
export function acceptDrops(area: HTMLElement, fileManager: FileManager): void {
  const { lesson, say } = fileManager.session;
  area.ondragover =
    area.ondragleave =
    area.ondrop =
      (event) => {
        const { type, dataTransfer } = event;
        if (!dataTransfer?.types.includes("Files")) return;
        // Even a lesson that takes no file must not let the browser leave the page for it.
        event.preventDefault();
        if (type === "dragover" && lesson.schema.opens) area.dataset.drop = say("file.drop");
        else delete area.dataset.drop;
        if (type !== "drop") return;
        // They can be had only during the event.
        const dropped = [...dataTransfer.items].flatMap((item) => {
          const entry = item.webkitGetAsEntry();
          return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
        });
        fileManager.attempt((files) => files.offer(dropped));
      };
}
