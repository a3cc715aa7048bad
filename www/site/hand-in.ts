/** The hand-in, under the front page's paths. */

import type { FrameLab } from "../element/frame-lab.ts";
import { handInFold } from "../marks/fold.ts";
import { byId } from "./contents.ts";
import { loadElement } from "./element-script.ts";
import { language, say } from "./language.ts";

let shown: { language: string; closing: AbortController } | undefined;

/** Makes it anew if the language has changed. */
export function showHandIn(): void {
  if (shown?.language === language) return;
  shown?.closing.abort();
  const closing = new AbortController();
  shown = { language, closing };
  const fold = handInFold(say("site.handIn"), async () => {
    // The element's script also has the work that the browser has refused to store.
    await loadElement();
    const element = customElements.get("frame-lab") as typeof FrameLab | undefined;
    if (!element) throw new Error(say("site.noElement"));
    return element.handInForm(language, closing.signal);
  });
  fold.open = byId("hand-in").querySelector("details")?.open ?? false;
  byId("hand-in").replaceChildren(fold);
}
