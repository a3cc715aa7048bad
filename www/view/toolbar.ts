/** The row under the picture: time, full screen and the link. */

import { urlOf } from "../element/files.ts";
import type { Session } from "../element/session.ts";
import { say } from "../element/words.ts";
import { h, icon } from "./dom.ts";
import type { Notices } from "./notices.ts";

const ICONS = {
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  step: "M6 6v12l9-6zM19 6v12",
  restart: "M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4 9M4 4v5h5",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  copyLink:
    "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
};

function dress(button: HTMLElement, name: keyof typeof ICONS): HTMLElement {
  if (button.title === say(name)) return button;
  button.title = button.ariaLabel = say(name);
  button.replaceChildren(icon(ICONS[name]));
  return button;
}

export function toolbar(
  session: Session,
  root: HTMLElement,
  notices: Notices,
  inspect: HTMLElement,
): HTMLElement {
  const tool = (name: keyof typeof ICONS, onclick: () => unknown) =>
    dress(h("button.icon", { type: "button", onclick }), name);

  const play = tool("pause", () => session.setPlaying(!session.playing));
  session.on("change", () => dress(play, session.playing ? "pause" : "play"));

  const step = () => {
    session.send((player) => player.step(1, 0));
    session.setPlaying(false);
  };

  const fullScreen = () =>
    root.matches(":fullscreen")
      ? document.exitFullscreen()
      : root.requestFullscreen().catch(() => notices.add(say("fullScreen.denied")));

  const copyLink = async () => {
    const link = urlOf(`index.html${session.link()}`);
    try {
      await navigator.clipboard.writeText(link);
      const notice = notices.add(say("copyLink.done"));
      setTimeout(() => notice.remove(), 2500);
    } catch {
      const field = h("input", {
        readonly: true,
        value: link,
        "aria-label": say("copyLink.field"),
      });
      notices.add(say("copyLink.denied"), field);
      field.select();
    }
  };

  return h(
    "div.toolbar",
    {},
    play,
    tool("step", step),
    tool("restart", () => session.restart()),
    h("p.hint", {}, session.lesson.text.hint),
    inspect,
    tool("copyLink", copyLink),
    document.fullscreenEnabled && tool("fullScreen", fullScreen),
  );
}
