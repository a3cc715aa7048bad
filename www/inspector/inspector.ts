/** `inspector.js`: a scrubber and a choice of pass and buffer, over four tabs. */

import { ARROWS, adoptSheet, h } from "../dom/dom.ts";
import panelStyles from "../styles/inspector.css";
import codeStyles from "../styles/inspector-code.css";
import frameStyles from "../styles/inspector-frame.css";
import type { InspectorHost, InspectorPanel } from "../view/inspector-button.ts";
import { BufferChoice } from "./buffers.ts";
import { DrawsTab, Scrubber } from "./draws.ts";
import { mountOwnEditor } from "./own-editor.ts";
import type { Part } from "./part.ts";
import { PassChoice } from "./passes.ts";
import { PixelTab } from "./pixel.ts";
import { ShadersTab } from "./shaders.ts";
import { SourceTab } from "./source.ts";
import { tell } from "./words.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync(panelStyles + frameStyles + codeStyles);

export function ownEditor(host: InspectorHost, root: HTMLElement): void {
  adoptSheet(host.panels, sheet);
  mountOwnEditor(host, root);
}

export default function createInspector(host: InspectorHost): InspectorPanel {
  const { session } = host;
  adoptSheet(host.panels, sheet);

  const always: Part[] = [
    new PassChoice(session),
    new BufferChoice(session),
    new Scrubber(session),
  ];
  const parts: Record<string, Part> = {
    pixel: new PixelTab(host),
    draws: new DrawsTab(host),
    source: new SourceTab(host),
    shaders: new ShadersTab(host),
  };
  const tabs = Object.entries(parts).map(([name, part]) => {
    const button = h(
      "button",
      { type: "button", role: "tab", id: `tab-${name}`, onclick: () => choose(name) },
      tell(`tab.${name}`),
    );
    const panel = h("div.tab", { role: "tabpanel", "aria-labelledby": button.id }, part.element);
    return { name, part, button, panel };
  });
  const tabList = h("div.tabs", { role: "tablist" }, ...tabs.map(({ button }) => button));
  const element = h(
    "section.inspector",
    { role: "group", "aria-label": tell("title") },
    ...always.map((part) => part.element),
    tabList,
    ...tabs.map(({ panel }) => panel),
  );
  let current = "pixel";
  let failed = false;

  function choose(chosen: string): void {
    [current, failed] = [chosen, false];
    for (const { name, part, button, panel } of tabs) {
      button.ariaSelected = String(name === chosen);
      button.tabIndex = name === chosen ? 0 : -1;
      panel.hidden = name !== chosen;
      part.setShown?.(name === chosen && element.isConnected);
    }
    schedule();
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Milliseconds that the last refresh took. While the lesson plays, most time is left to that. */
  let cost = 0;

  function schedule(): void {
    if (timer || !element.isConnected) return;
    timer = setTimeout(refresh, session.playing ? Math.max(250, 4 * cost) : 0);
  }

  async function refresh(): Promise<void> {
    timer = undefined;
    if (!element.isConnected || session.signal.aborted) return;
    try {
      const began = performance.now();
      session.painter.claim();
      const draws = JSON.parse(session.call((player) => player.draws(false)));
      // A part whose download failed is tried again when its tab is chosen again.
      const shown = failed ? always : [...always, parts[current]];
      await Promise.all(shown.map((part) => part?.refresh(draws)));
      cost = performance.now() - began;
    } catch (error) {
      failed = ["source", "shaders"].includes(current);
      session.report(error, "download");
    }
  }

  session.on("frame", schedule);
  session.on("work", schedule);
  tabList.addEventListener("keydown", (event) => {
    const [step] = ARROWS[event.key] ?? [0];
    const next = tabs.at((tabs.findIndex(({ name }) => name === current) + step) % tabs.length);
    if (!step || !next) return;
    choose(next.name);
    next.button.focus();
  });

  return {
    setOpen(open) {
      if (open) host.panels.prepend(element);
      else element.remove();
      choose(current);
    },
  };
}
