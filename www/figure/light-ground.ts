/**
 * The picture on a light ground. The slate of the diagrams turns pale and their lines turn dark,
 * while a scene keeps its colours, since those are often what is taught. The context does this, to
 * the clears and shaders that it is given, so no lesson has code for it and no embed downloads any.
 */

import { cssColor } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import type { Figure } from "./figure.ts";

type Rgb = number[];

/** Ink, slate, steel and mist of `src/math/palette.rs`, each with what it becomes. */
const NEUTRALS = [
  [0x151b2b, 0xf1f3f7],
  [0x222b42, 0xffffff],
  [0x46536f, 0xc6ccd9],
  [0xa9b6cf, 0x4a5470],
] as const;
const ACCENTS = [0xff7a66, 0xffc145, 0x9bdb4d, 0x3ed6c5, 0x62aeff, 0xbf9bff];
const PAPER = 0xfbf6ea;
/** A colour of more luminance than this counts as light. */
const LIGHT = 0.5;
/** A picture of less mean luminance than this is a night scene. */
const NIGHT = 0.35;

const rgbOf = (hex: number): Rgb => [16, 8, 0].map((shift) => ((hex >> shift) & 255) / 255);
const cssOf = (color: Rgb) =>
  cssColor(color.reduce((sum, part) => 256 * sum + Math.round(255 * part), 0));
const vec3 = (hex: number) => `vec3(${rgbOf(hex).join()})`;
const list = (colors: number[]) => `vec3[](${colors.map(vec3).join()})`;

const FUNCTIONS = `
#ifndef PAPER_FUNCTIONS
#define PAPER_FUNCTIONS
// A mix of two neighbours among the first few neutrals becomes the same mix of their opposites.
vec4 paper_neutral(vec4 color, int count) {
  vec3 dark[4] = ${list(NEUTRALS.map(([dark]) => dark))};
  vec3 light[4] = ${list(NEUTRALS.map(([, light]) => light))};
  for (int i = 1; i < count; i++) {
    float t = (color.r - dark[i - 1].r) / (dark[i].r - dark[i - 1].r);
    bool is_mix = abs(t - 0.5) < 0.51 && distance(color.rgb, mix(dark[i - 1], dark[i], t)) < 0.04;
    if (is_mix) return vec4(mix(light[i - 1], light[i], t), color.a);
  }
  return color;
}
vec4 paper_sketch(vec4 color, vec4 shape) {
  // A polygon may be a magnified pixel, whose colour is the point. Only a ground or a veil changes.
  if (shape == vec4(9.0, 9.0, 0.0, 0.0)) {
    vec3 grounds[3] = ${list(NEUTRALS.slice(0, 3).map(([dark]) => dark))};
    for (int i = 0; i < 3; i++)
      if (distance(color.rgb, grounds[i]) < 0.002) return paper_neutral(color, 3);
    return color;
  }
  vec4 neutral = paper_neutral(color, 4);
  if (neutral != color) return neutral;
  bool is_line = shape.w > 0.0 || (shape.z == shape.y && shape.y < 3.0);
  // A panel in an accent bears dark words, and stays bright.
  bool is_panel = shape.z < shape.y;
  bool darkens = is_line || distance(color.rgb, ${vec3(PAPER)}) < 0.01;
  vec3 accents[6] = ${list(ACCENTS)};
  for (int i = 0; i < 6; i++)
    if (!is_panel && color.a > 0.7 && distance(color.rgb, accents[i]) < 0.01) darkens = true;
  vec3 weights = vec3(0.21, 0.72, 0.07), deep = color.rgb * color.rgb;
  if (!darkens || dot(color.rgb, weights) < ${LIGHT}) return color;
  float chroma = max(deep.r, max(deep.g, deep.b)) - min(deep.r, min(deep.g, deep.b));
  return vec4(deep * min(1.0, min(0.1 + 0.5 * chroma, 0.42) / dot(deep, weights)), color.a);
}
#endif
`;

/** What `shaders/stage` paints its sky and its floor with, and `shaders/draw/sketch.vert` its shapes. */
const STAGE_COLOR = /^uniform vec4 (u_zenith|u_horizon|u_ground|u_grid);/gm;
const SKETCH_COLOR = /(?<=in vec4 a_shape;.*\n.*in vec4 a_color;)/;

function lightShader(source: string): string {
  return source
    .replace(STAGE_COLOR, `$&${FUNCTIONS}#define $1 paper_neutral($1, 3)\n`)
    .replace(SKETCH_COLOR, `${FUNCTIONS}#define a_color paper_sketch(a_color, a_shape)\n`);
}

const lightened = new WeakSet<HTMLCanvasElement>();

/** Gives a session a new context, which draws on a light ground for as long as it is held. */
function lightenContext({ painter }: Session): void {
  painter.surface.release(false);
  painter.surface.demand();
  const gl = painter.surface.canvas.getContext("webgl2") as WebGL2RenderingContext;
  lightened.add(painter.surface.canvas);
  const { clearColor, shaderSource } = WebGL2RenderingContext.prototype;
  gl.shaderSource = (shader, source) => shaderSource.call(gl, shader, lightShader(source));
  gl.clearColor = (red, green, blue, alpha) => {
    const css = cssOf([red, green, blue]);
    const light = NEUTRALS.slice(0, 2).find(([dark]) => cssColor(dark) === css)?.[1];
    const [r = red, g = green, b = blue] = light ? rgbOf(light) : [];
    clearColor.call(gl, r, g, b, alpha);
  };
}

const luminanceOf = ([r = 0, g = 0, b = 0]: Rgb) => 0.21 * r + 0.72 * g + 0.07 * b;

/** As `paper_sketch` does it, so that a label has the colour of its line. */
function darkened(color: Rgb): Rgb {
  if (luminanceOf(color) < LIGHT) return color;
  const deep = color.map((part) => part * part);
  const chroma = Math.max(...deep) - Math.min(...deep);
  const share = Math.min(1, Math.min(0.1 + 0.5 * chroma, 0.42) / luminanceOf(deep));
  return deep.map((part) => part * share);
}

function recolored(css: string, change: (color: Rgb) => Rgb): string {
  return cssOf(change(rgbOf(Number.parseInt(css.slice(1), 16))));
}

/** Of the few pixels that the middle of a line of words stands on. */
function isOnLight({ image, width }: Figure, x: number, y: number): boolean {
  const scale = image.width / width;
  const samples = [-4, 0, 4].map((shift) => {
    const at = 4 * (Math.floor((y - 3) * scale) * image.width + Math.floor((x + shift) * scale));
    return luminanceOf([...image.data.subarray(at, at + 3)]) / 255;
  });
  return samples.filter((luminance) => luminance > LIGHT).length > 1;
}

/** For a figure that such a context drew: its tags turn white, and its words stand out again. */
function withLightLabels(figure: Figure): Figure {
  const tags = figure.plates.filter(({ outline }) => !outline);
  // A handle keeps its colour, by which a text may name it.
  const plates = figure.plates.map((plate) =>
    plate.outline ? { ...plate, outline: "#151b2b" } : { ...plate, fill: "#ffffffe6" },
  );
  const lines = figure.lines.map((line) => {
    const { x, y } = line;
    const isTagged = tags.some(
      (tag) => x > tag.x && x < tag.x + tag.width && y > tag.y && y < tag.y + tag.height,
    );
    const lightened = (color: Rgb) => (luminanceOf(color) < LIGHT ? [1, 1, 1] : color);
    const change = isTagged || isOnLight(figure, x, y) ? darkened : lightened;
    return { ...line, fill: recolored(line.fill, change) };
  });
  return { ...figure, plates, lines };
}

function isNight({ data }: ImageData): boolean {
  let [sum, count] = [0, 0];
  // A prime, so that the samples do not line up in columns.
  for (let at = 0; at < data.length; at += 4 * 101, count++)
    sum += luminanceOf([...data.subarray(at, at + 3)]) / 255;
  return sum / count < NIGHT;
}

/** Has `draw` make its figure on a light ground, and may leave the session with such a context. */
export function lightFigure(session: Session, draw: () => Figure): Figure {
  const { surface } = session.painter;
  if (!surface.live || !lightened.has(surface.canvas)) lightenContext(session);
  const figure = draw();
  if (!isNight(figure.image)) return withLightLabels(figure);
  // Dark lines would be lost in it, so it is drawn as on the screen.
  surface.release(false);
  return draw();
}

/** The same for the picture that the reader sees, which is as it was afterwards. */
export function onLightGround(session: Session, draw: () => Figure): Figure {
  try {
    return lightFigure(session, draw);
  } finally {
    session.painter.surface.release(false);
    session.painter.paintAnd(() => {});
  }
}
