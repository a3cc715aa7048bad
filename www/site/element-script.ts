/** The list of lessons does without `framelab.js`, which is three quarters of the front page. */

import { h } from "../dom/dom.ts";

let loading: Promise<unknown> | undefined;

export const hasElement = (): boolean => customElements.get("frame-lab") !== undefined;

/** Settles whether it came or not. An element that is not defined shows its text, which says so. */
export function loadElement(): Promise<unknown> {
  loading ??= new Promise((settle) => {
    if (hasElement()) return settle(undefined);
    const script = h("script", { src: "framelab.js" });
    script.addEventListener("load", settle);
    script.addEventListener("error", (event) => {
      loading = undefined;
      settle(event);
    });
    document.head.append(script);
  });
  return loading;
}
