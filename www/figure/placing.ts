/** Where labels go: each beside its point, and out of the way of the others and of the handles. */

import type { HandleNote, LabelNote } from "../types.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const DIRECTIONS = { above: [0, -1], below: [0, 1], right: [1, 0], left: [-1, 0] } as const;
const HANDLE_SIZE = 18;

/** A box for each label, in the same order. Those that cannot move are placed first. */
export function placeLabels(
  labels: { label: LabelNote; size: [number, number] }[],
  handles: HandleNote[],
  bounds: Box,
): Box[] {
  const taken = handles.map(({ at: [x, y] }) => centred(x, y, HANDLE_SIZE, HANDLE_SIZE));
  const boxes: Box[] = [];
  const items = labels.map((item, index) => {
    return { ...item, index, movable: item.label.style === "tag" && item.label.side in DIRECTIONS };
  });
  for (const { label, size, index, movable } of items.sort((a, b) => +a.movable - +b.movable)) {
    let [best, least] = [bounds, Infinity];
    for (const place of placements(label, ...size)) {
      const box = keepInside(place, bounds);
      const crowding = movable ? taken.reduce((sum, other) => sum + overlap(box, other), 0) : 0;
      if (crowding < least) [best, least] = [box, crowding];
      if (least === 0) break;
    }
    taken.push(best);
    boxes[index] = best;
  }
  return boxes;
}

function centred(x: number, y: number, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Where a label could go, best first: its own side, the other sides, then further out. */
function* placements(
  { at: [x, y], side, style }: LabelNote,
  width: number,
  height: number,
): Generator<Box> {
  if (side === "corner") return yield { x, y, width, height };
  if (side === "centre") return yield centred(x, y, width, height);
  const near = style === "plain" ? 6 : 11;
  for (const gap of [near, near + height + 2, near + 2 * height + 4])
    for (const [dx, dy] of [DIRECTIONS[side], ...Object.values(DIRECTIONS)])
      yield centred(x + dx * (gap + width / 2), y + dy * (gap + height / 2), width, height);
}

function keepInside(box: Box, bounds: Box): Box {
  const clamp = (value: number, room: number) => Math.max(2, Math.min(value, room - 2));
  return {
    ...box,
    x: clamp(box.x, bounds.width - box.width),
    y: clamp(box.y, bounds.height - box.height),
  };
}

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
