import { button, h, setText } from "../dom/dom.ts";
import { isForgetful } from "../work/database.ts";
import type { Workspace } from "../work/workspace.ts";

/** Stays on the picture for as long as the browser is not keeping something of the reader's. */
export function unsavedMark(workspace: Workspace): HTMLElement {
  const { session, store } = workspace;
  const { say } = session;
  const words = h("span");
  const download = button(say("unsaved.download"), () => workspace.rescue());
  const mark = h("div.unsaved", { role: "status", hidden: true }, words, download);
  const update = () => {
    const cause = store.isOff
      ? "off"
      : store.hasNewerItems
        ? "newer"
        : isForgetful
          ? "frame"
          : "refused";
    mark.hidden = workspace.unsaved.length === 0;
    setText(words, mark.hidden ? "" : say(`unsaved.${cause}`));
  };
  session.on("work", update);
  return mark;
}
