/** The editor of a blank lesson. It is always on show, and the picture goes on playing beside it. */

import { h } from "../dom/dom.ts";
import type { InspectorHost } from "../view/inspector-button.ts";
import { ShadersTab } from "./shaders.ts";
import { tell } from "./words.ts";

export function mountOwnEditor(host: InspectorHost, root: HTMLElement): void {
  const { session, panels } = host;
  const tab = new ShadersTab(host, true);
  const element = h(
    "section.own-editor",
    { role: "group", "aria-label": tell("tab.shaders") },
    tab.element,
  );
  // A file is for the lesson, which hears of it next. The editor would take a model in as text.
  const passOn = (event: DragEvent) => event.dataTransfer?.files.length && event.preventDefault();
  element.addEventListener("drop", passOn, { capture: true });
  let shown: string | undefined;

  /** At the head of the text if that is on show, and otherwise among the panels. */
  function place(): void {
    const text = root.dataset.ui === "full" && !root.matches(":fullscreen");
    const home = (text && root.querySelector(".guide")) || panels;
    // The inspector has an editor too, and there must not be two of one file.
    if (session.inspecting || session.options.show !== undefined) element.remove();
    else if (element.parentNode !== home) home.prepend(element);
  }

  function refresh(): void {
    place();
    const files = session.call((player) => player.shaders_in_frame());
    if (files === shown) return;
    shown = files;
    tab.refresh().catch((error) => session.report(error, "download"));
  }

  session.on("change", place);
  session.on("frame", refresh);
  root.addEventListener("fullscreenchange", () => panels.isConnected && place(), {
    signal: session.signal,
  });
  refresh();
}
