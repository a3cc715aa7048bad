/** The list of lessons does without `framelab.js`, which is three quarters of the front page. */

import { byId } from "./contents.ts";

let loading: Promise<unknown> | undefined;

export const hasElement = (): boolean => customElements.get("frame-lab") !== undefined;

/** Settles whether it came or not. An element that is not defined shows its text, which says so. */
export function loadElement(): Promise<unknown> {
  loading ??= new Promise((settle) => {
    if (hasElement()) return settle(undefined);
    // The page's own tag has the release in its address, and needs no Trusted Types policy.
    const { content } = byId("element-script") as HTMLTemplateElement;
    const script = document.importNode(content.firstElementChild as HTMLScriptElement);
    script.addEventListener("load", settle);
    script.addEventListener("error", (event) => {
      loading = undefined;
      settle(event);
    });
    document.head.append(script);
  });
  return loading;
}
