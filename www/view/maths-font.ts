/** The font that stretches a formula's brackets and places its accents. */

import { cached, download } from "../downloads/downloads.ts";

/**
 * A shadow root cannot declare a font, so it goes to the document. Made from bytes, it needs no
 * `font-src` of the host, and comes out of the single file like anything else.
 */
const install = cached((path) =>
  download(path, async (file) => {
    document.fonts.add(await new FontFace("framelab maths", await file.arrayBuffer()).load());
  }),
);

/** Fetches it once `element` takes up room. Until it comes, the system's fonts stand in. */
export function loadMathsFontFor(element: Element): void {
  new ResizeObserver((entries, observer) => {
    if (!entries.at(-1)?.contentRect.width) return;
    observer.disconnect();
    install("maths.woff2").catch((error) => console.warn("framelab:", error));
  }).observe(element);
}
