/**
 * A slide is laid out at about a laptop's size, and then magnified as a whole. So the picture's lines,
 * the labels, the controls and the inspector all grow with the text.
 */

import type { Painter } from "../engine/painter.ts";

/** The least room that a magnified slide is laid out in. */
const LEAST = { width: 800, height: 576 };
/** With the scale in eighths, lengths in eights fall on whole pixels, and pixel art stays sharp. */
const GRAIN = 8;

function scaleFor(width: number, height: number): number {
  const fit = Math.min(width / LEAST.width, height / LEAST.height);
  return Math.max(1, Math.floor(fit * GRAIN) / GRAIN);
}

export function scaleToFill(
  deck: HTMLElement,
  slide: HTMLElement,
  stage: HTMLElement,
  painter: Painter,
): void {
  const { clientWidth: width, clientHeight: height } = deck;
  const scale = scaleFor(width, height);
  const length = (room: number) => `${GRAIN * Math.floor(room / scale / GRAIN)}px`;
  Object.assign(slide.style, { width: length(width), height: length(height) });
  slide.style.setProperty("--scale", String(scale));
  painter.magnification = scale;
  // No observer hears of a change of scale alone.
  const box = getComputedStyle(stage);
  if (stage.offsetWidth)
    painter.resize(Number.parseFloat(box.width), Number.parseFloat(box.height));
}
