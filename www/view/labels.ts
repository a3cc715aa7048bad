/** Words over the picture. */

import { cssColor, h } from "../dom/dom.ts";
import { placeLabels } from "../figure/placing.ts";
import type { Scope } from "../figure/scope.ts";
import type { LabelNote, Notes } from "../types.ts";

/** A label's node, and what it was last given. Most frames change little of it. */
interface Written {
  node: HTMLElement;
  look?: string;
  words?: string;
  size?: [number, number];
  place?: string;
}

const NO_SIZE: [number, number] = [0, 0];

export class Labels {
  readonly element = h("div.labels");
  /** Digits are all as wide, so a changing number seldom needs measuring again. */
  readonly #sizes = new Map<string, [number, number]>();

  readonly #nodes: Written[] = [];

  update({ labels, handles }: Notes, scope: Scope): void {
    const { width, height, scale } = scope.session.painter.size;
    while (this.#nodes.length > labels.length) this.#nodes.pop()?.node.remove();

    // All writes come before all reads, so the browser lays out once.
    const items = labels.map((label, index) => {
      this.#nodes[index] ??= { node: this.element.appendChild(h("span")) };
      const written = this.#nodes[index];
      write(written, label, scope.label(label), width);
      return { written, label };
    });
    for (const { written } of items) written.size ??= this.#measure(written.node, width);

    const bounds = { x: 0, y: 0, width: width / scale, height: height / scale };
    const sized = items.map(({ label, written }) => ({ label, size: written.size ?? NO_SIZE }));
    for (const [index, { x, y }] of placeLabels(sized, handles, bounds).entries()) {
      const [written, place] = [this.#nodes[index], `${Math.round(x)}px ${Math.round(y)}px`];
      if (written && place !== written.place) written.node.style.translate = written.place = place;
    }
  }

  #measure(node: HTMLElement, canvasWidth: number): [number, number] | undefined {
    const shape = `${canvasWidth} ${node.className} ${node.textContent?.replace(/\d/g, "0")}`;
    const size = this.#sizes.get(shape) ?? [node.offsetWidth, node.offsetHeight];
    if (this.#sizes.size > 500) this.#sizes.clear();
    // A hidden label has no size yet.
    if (size[0] === 0) return undefined;
    this.#sizes.set(shape, size);
    return size;
  }
}

function write(
  written: Written,
  { key, style, color, lit }: LabelNote,
  words: string,
  canvasWidth: number,
): void {
  const { node } = written;
  const look = `${key} ${style} ${color} ${lit} ${canvasWidth}`;
  if (look === written.look && words === written.words) return;
  if (look !== written.look) {
    node.className = style;
    node.dataset.key = key;
    node.toggleAttribute("data-lit", lit);
    node.style.color = cssColor(color);
  }
  node.textContent = words;
  Object.assign(written, { look, words, size: undefined });
}
