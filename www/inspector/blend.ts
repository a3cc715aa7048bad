/** The blend equation, worked out for one pixel's red, green and blue. */

import type { DrawState, Rgba } from "../types.ts";

type Blend = NonNullable<DrawState["blend"]>;

const CHANNELS = [0, 1, 2] as const;

/** `total` is in whole levels, before GL holds it to 0–255. */
export function blendSum({ factors, equation, constant }: Blend, source: Rgba, destination: Rgba) {
  const weights = factors.map((factor) =>
    CHANNELS.map((channel) => weight(factor, channel, source, destination, constant)),
  );
  const total = CHANNELS.map((channel) => {
    const [own, stored] = [source[channel], destination[channel]];
    const [from, onto] = [
      own * (weights[0]?.[channel] ?? 0),
      stored * (weights[1]?.[channel] ?? 0),
    ];
    const results: Record<string, number> = {
      FUNC_SUBTRACT: from - onto,
      FUNC_REVERSE_SUBTRACT: onto - from,
      MIN: Math.min(own, stored),
      MAX: Math.max(own, stored),
    };
    return Math.round(results[equation] ?? from + onto) || 0;
  });
  return { weights, total };
}

function weight(factor: string, channel: number, source: Rgba, destination: Rgba, constant: Rgba) {
  if (factor === "SRC_ALPHA_SATURATE") return Math.min(source[3], 255 - destination[3]) / 255;
  const [, inverted, owner, part] = /^(ONE_MINUS_)?(\w+)_(COLOR|ALPHA)$/.exec(factor) ?? [];
  if (!owner) return Number(factor === "ONE");
  const color = { SRC: source, DST: destination }[owner]?.map((byte) => byte / 255) ?? constant;
  const value = color[part === "ALPHA" ? 3 : channel] ?? 0;
  return inverted ? 1 - value : value;
}
