import { svgElement } from "../dom/dom.ts";
import type { Figure } from "./figure.ts";

/** All of a figure but its image. The words stay text, which can be searched and edited. */
export function overlayOf({ width, height, plates, lines }: Figure): SVGElement {
  const svg = svgElement("svg", { viewBox: `0 0 ${width} ${height}`, "text-anchor": "middle" });
  for (const { radius, outline = "none", ...rest } of plates)
    svg.append(svgElement("rect", { ...rest, rx: radius, stroke: outline, "stroke-width": 2 }));
  for (const { text, font, ...rest } of lines) {
    const line = svg.appendChild(svgElement("text", { ...rest, stroke: "none" }));
    line.style.font = font;
    line.textContent = text;
  }
  return svg;
}
