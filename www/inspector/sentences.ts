/** One draw's effect on a pixel, in plain sentences. Every number in them was read from the GPU. */

import type { DrawState, PixelEvent } from "../types.ts";
import { blendSum } from "./blend.ts";
import { tell } from "./words.ts";

const RELATIONS: Record<string, string> = {
  LESS: "<",
  EQUAL: "=",
  LEQUAL: "≤",
  GREATER: ">",
  NOTEQUAL: "≠",
  GEQUAL: "≥",
};

export const depthText = (depth: number) => String(Number(depth.toFixed(8)));
const rgb = (color: number[]) => `(${color.slice(0, 3).join(", ")})`;

/** `inUse` has the tests that matter in this frame, so that doing without one is worth a mention. */
export function sentencesFor(
  event: PixelEvent,
  inUse: { stencil: boolean; depth: boolean },
): string[] {
  const fates = Object.entries(event.fragments ?? {});
  const total = fates.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return clearSentences(event);
  const tally = fates.map(([fate, count]) => tell(`fate.${fate}`, { count })).join(", ");
  return [
    total > 1 && tell("many", { total: total === 255 ? "255+" : total, tally }),
    inUse.depth && event.outcome === "written" && !event.state.depth && tell("depth.off"),
    ...verdictSentences(event),
    ...bufferSentences(event),
    inUse.stencil && event.outcome === "written" && !event.state.stencil && tell("stencil.off"),
  ].filter((sentence) => sentence !== false);
}

function clearSentences({ outcome, state, after, depth, stencil }: PixelEvent): string[] {
  if (outcome === "scissor") return [scissorSentence(state)];
  const values = { color: rgb(after), depth: depthText(depth[1]), stencil: stencil[1] };
  const set = (state.clears ?? []).map((buffer) =>
    tell(`clear.${buffer}`, { value: values[buffer] }),
  );
  const leftOver = !state.clears?.includes("stencil") && stencil[1] !== 0;
  return [
    tell("clear", { set: set.join(", ") }),
    ...(leftOver ? [tell("clear.leftOver", { value: stencil[1] })] : []),
  ];
}

function scissorSentence({ scissor = [0, 0, 0, 0] }: DrawState): string {
  const [x, y, width, height] = scissor;
  return tell("scissor", { x, y, width, height });
}

function verdictSentences(event: PixelEvent): (string | false)[] {
  const { outcome, state, fragments = {} } = event;
  switch (outcome) {
    case "culled":
      return [tell(`culled.${state.cull?.[0]}`, { winding: tell(`winding.${state.cull?.[1]}`) })];
    case "scissor":
      return [scissorSentence(state)];
    case "discarded":
      return [tell("discarded")];
    case "stencil":
      return [stencilSentence(event, "failed")];
    case "depth":
      return [stencilSentence(event, "passed"), depthSentence(event, "failed")];
    default:
      return [
        // Where the draw's own fragments met different bytes, no one comparison is the true one.
        !fragments.stencil && stencilSentence(event, "passed"),
        depthSentence(event, "passed"),
        colorSentence(event),
      ];
  }
}

function stencilSentence({ state, stencil: [stored] }: PixelEvent, result: string): string | false {
  if (!state.stencil) return false;
  const { func, reference: ref, mask } = state.stencil;
  const relation = RELATIONS[func];
  if (!relation) return tell(`stencil.${func}`);
  const masked = (value: number) =>
    (value & mask) === value ? String(value) : `(${value} & ${mask})`;
  return tell(`stencil.${result}`, {
    func,
    ref,
    stored,
    comparison: `${masked(ref)} ${relation} ${masked(stored)}`,
  });
}

function depthSentence(
  { state, depth: [stored], nearest, fragments = {} }: PixelEvent,
  result: string,
): string | false {
  if (!state.depth || nearest === undefined) return false;
  const { func } = state.depth;
  const relation = RELATIONS[func];
  if (!relation) return tell(`depth.${func}`);
  const several = (fragments.depth ?? 0) + (fragments.written ?? 0) > 1;
  // Of several, the nearest is certain to have passed only where nearer is better.
  if (several && result === "passed" && !func.startsWith("L")) return false;
  return tell(`depth.${result}`, {
    func,
    relation,
    whose: tell(several ? "depth.nearest" : "depth.own"),
    depth: depthText(nearest),
    stored: depthText(stored),
  });
}

function colorSentence({ state, source, before, after }: PixelEvent): string {
  const { colorMask = [], blend } = state;
  if (!colorMask.slice(0, 3).includes(true)) return tell("color.masked");
  const change = { before: rgb(before), after: rgb(after) };
  if (!source || colorMask.slice(0, 3).includes(false)) return tell("color.net", change);
  if (!blend) return tell("color.replaced", change);

  const { weights, total } = blendSum(blend, source, before);
  const [from, onto] = weights.map((weight) => {
    const [first, ...others] = weight.map((value) => Number(value.toFixed(3)));
    return others.every((other) => other === first) ? first : `(${[first, ...others].join(", ")})`;
  });
  const terms = { source: `${rgb(source)} × ${from}`, destination: `${rgb(before)} × ${onto}` };
  const sum = {
    FUNC_ADD: `${terms.source} + ${terms.destination}`,
    FUNC_SUBTRACT: `${terms.source} − ${terms.destination}`,
    FUNC_REVERSE_SUBTRACT: `${terms.destination} − ${terms.source}`,
  }[blend.equation];
  const isClamped = total.some((channel) => channel < 0 || channel > 255);
  return tell(isClamped ? "color.clamped" : "color.blended", {
    factors: sum ? blend.factors.join(", ") : blend.equation,
    sum: sum ?? `${blend.equation.toLowerCase()}(${rgb(source)}, ${rgb(before)})`,
    total: rgb(total).replaceAll("-", "−"),
    after: change.after,
  });
}

function bufferSentences({ depth, stencil, state, outcome }: PixelEvent): (string | false)[] {
  return [
    depth[0] !== depth[1] && tell("depth.written", { value: depthText(depth[1]) }),
    outcome === "written" && state.depth?.writes === false && tell("depth.kept"),
    stencil[0] !== stencil[1] && tell("stencil.written", { before: stencil[0], after: stencil[1] }),
  ];
}
