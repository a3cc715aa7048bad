/** A figure as a file. */

import { svgElement } from "../dom/dom.ts";
import type { Figure } from "./figure.ts";
import { overlayOf } from "./svg.ts";

export function pngOf(image: ImageData, figure?: Figure): Promise<Blob> {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.putImageData(image, 0, 0);
  if (figure) drawOverlay(pen, figure);
  return canvas.convertToBlob();
}

function drawOverlay(pen: OffscreenCanvasRenderingContext2D, figure: Figure): void {
  const scale = figure.image.width / figure.width;
  pen.scale(scale, scale);
  Object.assign(pen, { lineWidth: 2, textAlign: "center" });
  for (const { x, y, width, height, radius, fill, outline = "#0000" } of figure.plates) {
    Object.assign(pen, { fillStyle: fill, strokeStyle: outline }).beginPath();
    pen.roundRect(x, y, width, height, radius);
    pen.fill();
    pen.stroke();
  }
  for (const { text, x, y, font, fill } of figure.lines)
    Object.assign(pen, { font, fillStyle: fill }).fillText(text, x, y);
}

export async function svgOf(figure: Figure, title: string): Promise<Blob> {
  const { image, width, height } = figure;
  const svg = overlayOf(figure);
  svg.setAttribute("width", String(image.width));
  svg.setAttribute("height", String(image.height));
  // Drawing programs know neither the shorthand for fonts nor colours of eight digits.
  for (const line of svg.querySelectorAll("text")) {
    for (const part of ["font-family", "font-size", "font-weight"])
      line.setAttribute(part, line.style.getPropertyValue(part));
    line.removeAttribute("style");
  }
  for (const plate of svg.querySelectorAll("rect")) {
    const [, color, alpha] = /^(#.{6})(..)$/.exec(plate.getAttribute("fill") ?? "") ?? [];
    if (!color) continue;
    plate.setAttribute("fill", color);
    plate.setAttribute("fill-opacity", (Number(`0x${alpha}`) / 255).toFixed(2));
  }
  const href = await dataUrlOf(await pngOf(image));
  const name = svgElement("title", {});
  name.textContent = title;
  svg.prepend(name, svgElement("image", { href, width, height, preserveAspectRatio: "none" }));
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

export function dataUrlOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
