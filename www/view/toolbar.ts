/** The row under the picture: time, full screen and sharing. */

import { h, icon } from "../dom/dom.ts";
import { namesIn } from "../links/params.ts";
import type { Workspace } from "../work/workspace.ts";
import { askForFiles } from "./file-row.ts";
import { copyLink, openShareDialog } from "./sharing.ts";

const ICONS = {
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  step: "M6 6v12l9-6zM19 6v12",
  restart: "M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4 9M4 4v5h5",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  openFile: "M4 6v13h16V9h-8l-2-3z",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  copyLink:
    "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
};

export function toolbar(
  workspace: Workspace,
  root: HTMLElement,
  inspect: HTMLElement,
): HTMLElement {
  const { session, fileManager, notices } = workspace;
  const { say } = session;
  const dress = (button: HTMLElement, name: keyof typeof ICONS) => {
    button.title = button.ariaLabel = say(name);
    button.replaceChildren(icon(ICONS[name]));
    return button;
  };
  const tool = (name: keyof typeof ICONS, onclick: () => unknown) =>
    dress(h("button.icon", { type: "button", onclick }), name);

  const play = tool("pause", () => session.setPlaying(!session.playing));
  play.classList.add("play");
  let shownPlaying = true;
  session.on("change", () => {
    if (session.playing !== shownPlaying) dress(play, session.playing ? "pause" : "play");
    shownPlaying = session.playing;
  });

  const step = () => {
    session.send((player) => player.step(1, 0));
    session.setPlaying(false);
  };

  const fullScreen = () =>
    root.matches(":fullscreen")
      ? document.exitFullscreen()
      : root.requestFullscreen().catch(() => notices.add(say("fullScreen.denied")));

  // The buttons for files are at the end of the controls, where they are easily missed.
  const openFile = tool("openFile", () => askForFiles(root, fileManager));
  openFile.classList.add("open-file");

  session.on("change", () => {
    openFile.hidden =
      session.options.show !== undefined && !namesIn(session.options.show).includes("file");
  });

  const time = [play, tool("step", step), tool("restart", () => session.restart())];
  for (const button of time) button.classList.add("time");
  return h(
    "div.toolbar",
    {},
    ...time,
    h("p.hint", {}, session.lesson.text.hint),
    inspect,
    session.lesson.schema.opens && openFile,
    tool("copyLink", () => copyLink(workspace)),
    tool("share", () => openShareDialog(workspace, root)),
    document.fullscreenEnabled && tool("fullScreen", fullScreen),
  );
}
