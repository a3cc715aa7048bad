/** The way from the text to the slides, and back. */

import { h, icon } from "../dom/dom.ts";
import { splitLink, withOptions } from "../links/link.ts";
import type { GuideHost } from "../view/guide-host.ts";
import type { Say } from "../words/template.ts";

const LONGEST_ANSWER_MS = 1500;

export const elementOf = (root: HTMLElement) => (root.getRootNode() as ShadowRoot).host;

/** Opens the running state in another layout. The front page takes that over, to put it in the history. */
export function switchLayout({ root, workspace }: GuideHost, ui: string | undefined): string {
  const element = elementOf(root);
  const link = withOptions(workspace.session.link(), { ui });
  const options = { detail: { link }, bubbles: true, composed: true, cancelable: true };
  if (element.dispatchEvent(new CustomEvent("framelab-navigate", options)))
    element.setAttribute("params", splitLink(link).query);
  return link;
}

/** Where it is refused, `data-enlarged` has the slides cover the window instead. */
export async function askForFullScreen(root: HTMLElement): Promise<void> {
  root.toggleAttribute("data-enlarged", true);
  // A phone's browser may have no full screen at all, and one inside an app may never answer.
  const asked = root.requestFullscreen?.().catch(() => "refused");
  await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, LONGEST_ANSWER_MS))]);
}

export function presentButton(host: GuideHost, say: Say): HTMLElement {
  const onclick = async () => {
    host.root.toggleAttribute("data-from-text", true);
    // A browser grants it only straight after a press, so this cannot wait for the slides' script.
    await askForFullScreen(host.root);
    switchLayout(host, "present");
  };
  const name = say("guide.present");
  return h(
    "button.button.present",
    { type: "button", title: say("guide.present.about"), "aria-label": name, onclick },
    icon("M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3"),
    h("span", {}, name),
  );
}
