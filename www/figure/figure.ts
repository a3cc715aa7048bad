/** The picture with its labels and handles, as plain shapes, for a file or for paper. */

import { cssColor } from "../dom/dom.ts";
import { LONGEST_SIDE } from "../engine/capture.ts";
import type { Session } from "../engine/session.ts";
import type { LabelNote, Notes } from "../types.ts";
import { type Box, placeLabels } from "./placing.ts";
import { Scope } from "./scope.ts";

/** Lengths are in the CSS pixels of the picture on screen. */
export interface Figure {
  image: ImageData;
  width: number;
  height: number;
  plates: (Box & { radius: number; fill: string; outline?: string })[];
  /** `x` is the middle of the line, and `y` its baseline. */
  lines: { text: string; x: number; y: number; font: string; fill: string }[];
}

const [INK, PAPER] = ["#151b2be6", 0xfbf6ea];
const SANS = "system-ui, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif";
const LINE_HEIGHT = 1.3;

/** As `picture.css` sets them. A size is its least, its share of the width, and its most. */
const STYLES = {
  tag: { weight: 600, size: [11, 0.0145, 17], padding: [7, 2], family: SANS },
  plain: { weight: 500, size: [10, 0.0125, 15], padding: [0, 0], family: SANS },
  title: {
    weight: 700,
    size: [20, 0.035, 44],
    padding: [20, 6],
    family: "Charter, Georgia, serif",
  },
} as const;

/** It is drawn at once, as the lesson stands. */
export function drawFigure(session: Session, pixelsAcross: number): Figure {
  const { size } = session.painter;
  const [width, height] = [size.width / size.scale, size.height / size.scale];
  const across = Math.max(
    1,
    Math.min(pixelsAcross, Math.floor(LONGEST_SIDE * Math.min(1, width / height))),
  );
  const down = Math.max(1, Math.round((across * height) / width));
  const [pixels, notes] = session.painter.paintAnd(
    (player) => [player.figure(across, down), JSON.parse(player.notes()) as Notes] as const,
  );
  const image = new ImageData(new Uint8ClampedArray(pixels), across, down);
  const figure: Figure = { image, width, height, plates: [], lines: [] };

  const { view, draw, hide = "" } = session.options;
  if (!view && draw === undefined && !hide.includes("labels")) addLabels(figure, notes, session);
  for (const { at, color } of notes.handles) {
    const box = { x: at[0] - 5, y: at[1] - 5, width: 10, height: 10 };
    figure.plates.push({ ...box, radius: 5, fill: cssColor(color), outline: "#fff" });
  }
  return figure;
}

function addLabels(figure: Figure, notes: Notes, session: Session): void {
  const { width, height } = figure;
  const scope = new Scope(session);
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const message = scope.messages(notes);
  const below: LabelNote = {
    key: "",
    at: [width / 2, height],
    color: PAPER,
    side: "above",
    style: "tag",
    values: [],
    lit: false,
  };
  const worded = notes.labels.map((label) => ({ label, words: scope.label(label) }));
  if (message) worded.push({ label: below, words: message });

  const items = worded.map(({ label, words }) => {
    const { weight, size: sizes, padding, family } = STYLES[label.style];
    const fontSize = Math.min(sizes[2], Math.max(sizes[0], sizes[1] * width));
    ruler.font = `${weight} ${fontSize.toFixed(1)}px ${family}`;
    const measure = (text: string) => ruler.measureText(text).width;
    const room = 0.92 * width - 2 * padding[0];
    const rows = words.split("\n").flatMap((line) => wrap(line, (text) => measure(text) <= room));
    const size: [number, number] = [
      Math.max(...rows.map(measure)) + 2 * padding[0],
      rows.length * LINE_HEIGHT * fontSize + 2 * padding[1],
    ];
    return { label, size, rows, fontSize, font: ruler.font, top: padding[1] };
  });
  const bounds = { x: 0, y: 0, width, height };
  const boxes = placeLabels(items, notes.handles, bounds);
  for (const [index, { label, rows, fontSize, font, top }] of items.entries()) {
    const box = boxes[index] ?? bounds;
    if (label.style !== "plain") figure.plates.push({ ...box, radius: 6, fill: INK });
    for (const [row, text] of rows.entries()) {
      const [x, y] = [box.x + box.width / 2, box.y + top + (row * LINE_HEIGHT + 1) * fontSize];
      figure.lines.push({ text, x, y, font, fill: cssColor(label.color) });
    }
  }
}

/** Breaks after spaces, and between Chinese characters. */
function wrap(line: string, fits: (text: string) => boolean): string[] {
  const rows = [""];
  for (const word of line.split(/(?<= )|(?=\p{sc=Han})/u)) {
    const row = rows.pop() ?? "";
    rows.push(...(!row || fits((row + word).trim()) ? [row + word] : [row, word]));
  }
  return rows.map((row) => row.trim());
}
