/** Opens and closes the inspector. Its panel is downloaded when this is first pressed. */

import { h, icon } from "../dom/dom.ts";
import { loadJson, loadScript } from "../downloads/downloads.ts";
import { type DebuggerTools, loadDebugger } from "../engine/debugger.ts";
import type { Session } from "../engine/session.ts";
import type { ShaderEdits } from "../work/edits.ts";
import { waitFor } from "../work/patience.ts";
import type { Workspace } from "../work/workspace.ts";

interface Surroundings {
  workspace: Workspace;
  /** The inspector goes first among these. */
  panels: HTMLElement;
  picture: HTMLElement;
}

/** The inspector is a script of its own, so it is handed the element's loaders. */
export interface InspectorHost extends Surroundings {
  session: Session;
  edits: ShaderEdits;
  loadJson(path: string): Promise<unknown>;
  loadScript(path: string): Promise<unknown>;
  loadDebugger(): Promise<DebuggerTools>;
}

export interface InspectorPanel {
  setOpen(open: boolean): void;
}

interface InspectorScript {
  default(host: InspectorHost): InspectorPanel;
  ownEditor(host: InspectorHost, root: HTMLElement): void;
}

function hostOf(surroundings: Surroundings): InspectorHost {
  const { session, edits, notices } = surroundings.workspace;
  return {
    ...surroundings,
    session,
    edits,
    loadJson: (path) => waitFor(loadJson(path), session, notices),
    loadScript: (path) => waitFor(loadScript(path), session, notices),
    loadDebugger: () => waitFor(loadDebugger(session.language), session, notices),
  };
}

const scriptFor = (host: InspectorHost) =>
  host.loadScript(`inspector.${host.session.language}.js`) as Promise<InspectorScript>;

/** A blank lesson has its editor on show from the start. A course's own lesson is not blank. */
export function offerEditor(surroundings: Surroundings, root: HTMLElement): void {
  const host = hostOf(surroundings);
  const { session, panels } = host;
  if (!session.declares || session.lesson.schema.shader) return;
  scriptFor(host)
    .then((script) => root.contains(panels) && script.ownEditor(host, root))
    .catch((error) => session.report(error, "download"));
}

export function inspectorButton(surroundings: Surroundings): HTMLElement {
  const host = hostOf(surroundings);
  const { session } = host;
  const magnifier = icon("M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5 20 20");
  const button = h(
    "button.button.inspect",
    { type: "button", "aria-expanded": "false" },
    magnifier,
    session.say("inspect"),
  );
  let panel: InspectorPanel | undefined;

  button.addEventListener("click", async () => {
    try {
      if (!panel) {
        const script = await scriptFor(host);
        panel ??= script.default(host);
      }
      session.inspecting = !session.inspecting;
      button.ariaExpanded = String(session.inspecting);
      if (session.inspecting) session.setPlaying(false);
      session.view(session.inspecting ? {} : { view: undefined, draw: undefined });
      panel.setOpen(session.inspecting);
    } catch (error) {
      session.report(error, "download");
    }
  });
  return button;
}
