/**
 * An author's own pictures on paper. If an `img` is made within `beforeprint`, Chromium may drop the
 * last pages. So each is only marked in the text, and a canvas takes the mark's place.
 */

import { h } from "../dom/dom.ts";
import type { Guide } from "../types.ts";

/** A page's width at about 300 dots an inch. */
const LONGEST_SIDE = 2100;
const SHARPEST = 4;

export const MARK = "wbr[src]";
export const withMarks = (html: string) => html.replaceAll("<img ", "<wbr ");

/** They travel inside the text, so this downloads nothing. */
export function loadPictures({ sections, exercises }: Guide): Map<string, HTMLImageElement> {
  const phrases = exercises.flatMap((exercise) => {
    const { ask, hints, reason } = exercise;
    return [ask, ...hints, reason, ...((exercise.kind === "predict" && exercise.choices) || [])];
  });
  const html = [...sections, ...phrases].map((part) => part?.html).join("");
  const addresses = [...html.matchAll(/<img [^>]*?src="([^"]+)"/g)].map(([, src = ""]) => src);
  return new Map(addresses.map((src) => [src, h("img", { src })]));
}

/** One that could not be loaded gives its description. */
export function stillOf(mark: Element, pictures: Map<string, HTMLImageElement>): Node {
  const [src = "", alt = ""] = ["src", "alt"].map((name) => mark.getAttribute(name) ?? "");
  const loaded = pictures.get(src);
  if (!loaded?.naturalWidth) return h("i", {}, alt);
  const { naturalWidth: across, naturalHeight: down } = loaded;
  const scale = Math.min(SHARPEST, LONGEST_SIDE / Math.max(across, down));
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
  const canvas = h("canvas.still", { width, height, role: "img", "aria-label": alt });
  canvas.style.width = `${across}px`;
  canvas.getContext("2d")?.drawImage(loaded, 0, 0, width, height);
  return canvas;
}
