import { h } from "../dom/dom.ts";
import type { Workspace } from "../work/workspace.ts";

/** A heading that unfolds into the hand-in's form, which is loaded only then. */
export function handInFold(title: string, load: () => Promise<HTMLElement>): HTMLDetailsElement {
  const summary = h("summary", {}, title);
  const fold = h("details.hand-in", {}, summary);
  let isAsked = false;
  fold.addEventListener("toggle", () => {
    if (!fold.open || isAsked) return;
    isAsked = true;
    // The summary stays where it is, or it would lose the focus.
    const show = (content: HTMLElement) => {
      summary.nextElementSibling?.remove();
      fold.append(content);
    };
    load().then(show, (error) => {
      isAsked = false;
      show(h("p", { role: "alert" }, error.message));
    });
  });
  return fold;
}

/** The same for a running lesson. */
export function handInOfLesson(workspace: Workspace): HTMLDetailsElement {
  const { say, signal } = workspace.session;
  return handInFold(say("handIn"), async () => (await workspace.answers()).form(signal));
}
