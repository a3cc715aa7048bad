/** Turns an SVG into pixels, which a worker cannot. As an `<img>` it runs and fetches nothing. */

import { pixelsOf } from "../dom/pixels.ts";
import { type Diagnostic, type Drawn, LIMITS } from "./protocol.ts";

/** For a drawing whose own size is of no use as pixels. */
const USUAL_SIDE = 512;
const SMALLEST_SIDE = 8;

export async function draw(file: Uint8Array): Promise<Drawn> {
  const notes: Diagnostic[] = [];
  try {
    const text = new TextDecoder().decode(file);
    const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    if (!(svg instanceof SVGSVGElement) || svg.querySelector("parsererror")) return { file, notes };
    const [width, height] = setSize(svg, notes);
    if ([...svg.querySelectorAll("image")].some(({ href }) => !href.baseVal.startsWith("data:")))
      notes.push({ cause: "picture.svg.links" });
    const image = new Image(width, height);
    const markup = new XMLSerializer().serializeToString(svg);
    image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(markup)}`;
    await image.decode();
    return { file, notes, pixels: await pixelsOf(image) };
  } catch {
    return { file, notes: [] };
  }
}

/** Browsers disagree about a drawing that gives no size in pixels, so it is given one. */
function setSize(svg: SVGSVGElement, notes: Diagnostic[]): number[] {
  const [statedWidth, statedHeight] = [svg.width, svg.height].map(({ baseVal }) => pixels(baseVal));
  const box = svg.viewBox.baseVal?.width ? svg.viewBox.baseVal : undefined;
  const aspect = box?.height ? box.width / box.height : 2;
  const width = statedWidth || (statedHeight ?? 0) * aspect || box?.width || 300;
  const height = statedHeight || width / aspect;

  const [longer, isStated] = [Math.max(width, height), statedWidth || statedHeight];
  const isUseful = longer <= LIMITS.imageSide && (isStated || longer >= SMALLEST_SIDE);
  const scale = isUseful ? 1 : USUAL_SIDE / longer;
  const size = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  if (!isStated || !isUseful) notes.push({ cause: "picture.svg.size", values: size });
  if (!box) svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.setAttribute("width", String(size[0]));
  svg.setAttribute("height", String(size[1]));
  return size;
}

/** 0 for a length that is relative to a page. */
function pixels(length: SVGLength): number {
  const isAbsolute =
    length.unitType === SVGLength.SVG_LENGTHTYPE_NUMBER ||
    length.unitType >= SVGLength.SVG_LENGTHTYPE_PX;
  return isAbsolute ? Math.max(0, length.value) : 0;
}
