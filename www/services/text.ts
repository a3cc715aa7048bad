/**
 * Draws lines of text into a bitmap, with the browser's own fonts and shaping.
 *
 * A request is `size first step colour`, a line break, and the text. `first` is the first baseline
 * and `step` the distance to the next, in texels; the colour is 0xRRGGBB, written in decimal. The
 * reply is `lines height`, the height being that before any shrinking. Blank text has no image.
 */

import type { Reply, Service } from "../engine/services.ts";

/** Every device takes a texture of this size. */
const LARGEST_SIDE = 4096;
/** A line is wrapped once it is this many times the font's size, or more in a long text. */
const LINE_LENGTH = 18;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

type Measure = (text: string) => number;

/** A paragraph runs the way of its first letter. That decides where its punctuation goes. */
function directionOf(paragraph: string): CanvasDirection {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(paragraph)?.[0] ?? "") ? "rtl" : "ltr";
}

function split(text: string, granularity: "word" | "grapheme"): string[] {
  // Firefox has had a segmenter only since version 125.
  if (!Intl.Segmenter) return granularity === "word" ? text.split(/(?<=\s)/) : [...text];
  return Array.from(
    new Intl.Segmenter(undefined, { granularity }).segment(text),
    (part) => part.segment,
  );
}

/** Breaks between words, and inside one only if it is too long for a line of its own. */
function wrap(paragraph: string, room: number, measure: Measure): string[] {
  if (measure(paragraph) <= room) return [paragraph];
  const pieces = split(paragraph, "word").flatMap((word) =>
    measure(word) > room ? split(word, "grapheme") : word,
  );
  const lines = [];
  let line = "";
  for (const piece of pieces) {
    // Spaces and closing punctuation stay with the word before them.
    const clings = /^[\s,.;:!?，。、！？،]$/.test(piece) && measure(line) <= room;
    if (line && !clings && measure(line + piece) > room) {
      lines.push(line);
      line = "";
    }
    line += piece;
  }
  return [...lines, line].map((line) => line.trim());
}

function draw(request: string): Reply {
  const [settings = "", ...paragraphs] = request.split(/\r\n|[\r\n]/);
  const [size = 0, first = 0, step = 0, color = 0] = settings.split(" ").map(Number);
  if (paragraphs.join("").trim() === "") return {};

  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no 2D canvas");
  const font = `bold ${size}px system-ui, sans-serif`;
  context.font = font;
  const measure: Measure = (text) => context.measureText(text).width;

  // Longer lines keep a long text about twice as wide as it is tall.
  const room = Math.max(LINE_LENGTH * size, Math.sqrt(2 * step * measure(paragraphs.join(""))));
  const lines = paragraphs.flatMap((paragraph) =>
    wrap(paragraph, room, measure).map((text) => ({ text, direction: directionOf(paragraph) })),
  );
  const width = Math.ceil(Math.max(...lines.map(({ text }) => measure(text))) + size);
  const height = lines.length * step;
  const scale = Math.min(1, LARGEST_SIDE / Math.max(width, height));

  // Sizing a canvas clears it to transparent black, and resets its font.
  canvas.width = Math.max(1, Math.floor(width * scale));
  canvas.height = Math.max(1, Math.floor(height * scale));
  context.scale(scale, scale);
  context.font = font;
  context.textAlign = "center";
  context.fillStyle = `#${color.toString(16).padStart(6, "0")}`;
  for (const [index, { text, direction }] of lines.entries()) {
    context.direction = direction;
    context.fillText(text, width / 2, first + index * step);
  }
  return {
    text: `${lines.length} ${height}`,
    image: context.getImageData(0, 0, canvas.width, canvas.height),
  };
}

export default (() => draw) satisfies Service;
