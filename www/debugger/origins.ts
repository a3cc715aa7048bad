/** Where a value came from: the vertices behind an input, and the texels behind a read. */

import { withCodeSpans } from "../dom/code-spans.ts";
import { button, h } from "../dom/dom.ts";
import type { DebuggerHost } from "../engine/debugger.ts";
import type { FragmentTrace, Tap } from "../glsl/reports.ts";
import { showValue } from "./show-value.ts";
import { tell } from "./words.ts";

export const percent = (share: number) => `${(100 * Number(share)).toFixed(share < 0.1 ? 1 : 0)} %`;

function table(caption: string, rows: (Node | string)[][][]): HTMLElement {
  const cells = (row: (Node | string)[][]) => row.map((cell) => h("td", {}, ...cell));
  return h(
    "table.origins",
    {},
    h("caption", {}, ...withCodeSpans(caption)),
    ...rows.map((row) => h("tr", {}, ...cells(row))),
  );
}

export function verticesOf(
  { corners }: FragmentTrace,
  name: string,
  open: (corner: number) => void,
): HTMLElement | undefined {
  const outputs = corners.map(({ run }) => run.shared.find((it) => it.name === name));
  const isFlat = outputs[0]?.isFlat;
  const rows = corners.flatMap(({ id, weight }, index) => {
    const output = outputs[index];
    const share = isFlat ? Number(index === corners.length - 1) : weight;
    const link = button(tell("debug.vertex", { id }), () => open(index));
    return output ? [[[link], [percent(share)], showValue(name, output.value)]] : [];
  });
  return rows.length > 0 ? table(tell(isFlat ? "debug.flat" : "debug.blended"), rows) : undefined;
}

/** For each texture that an earlier pass drew, a way to the step that first reads it. */
export function earlierPasses(
  { textures, run }: FragmentTrace,
  nameOf: (label: string) => string,
  open: (step: number) => void,
): HTMLElement[] {
  const links = textures.flatMap(({ uniform, label, drawnBy }) => {
    const step = run.steps.findIndex(({ taps }) => taps[0]?.uniform === uniform);
    return step >= 0 && drawnBy.length > 0 ? button(nameOf(label), () => open(step)) : [];
  });
  return links.length > 0 ? [h("p.aside.earlier", {}, tell("debug.earlier"), ...links)] : [];
}

export function texelsOf(
  { textures }: FragmentTrace,
  taps: Tap[],
  host: DebuggerHost,
): HTMLElement | undefined {
  const texture = textures.find(({ uniform }) => uniform === taps[0]?.uniform);
  if (!texture) return undefined;
  const { label, drawnBy, buffer: view, size, sampler, isCube } = texture;
  const [width, height] = size;
  const hasLevels = sampler[0]?.includes("MIPMAP");
  const rows = taps.map(({ x, y, face, level, weight, value }) => {
    const draw = drawnBy[face];
    // A target's first row is its lowest, and the picture's is its highest.
    const place = { u: (x + 0.5) / width, v: 1 - (y + 0.5) / height };
    const onward =
      draw === undefined || level > 0
        ? []
        : [[button(tell("debug.texelHistory"), () => host.close({ draw, view, ...place }))]];
    const where = tell(hasLevels ? "debug.texelLevel" : "debug.texel", { x, y, level });
    return [
      [isCube ? `${tell(`face.${face}`)}: ${where}` : where],
      [percent(weight)],
      showValue("texel", value),
      ...onward,
    ];
  });
  const filters = [...new Set(sampler)].join(", ");
  return table(tell("debug.texels", { label, width, height, filters }), rows);
}
