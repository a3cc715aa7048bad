/** One variable over a whole draw. The GPU computes it, a component at a time. */

import { withCodeSpans } from "../dom/code-spans.ts";
import { h } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import { numberText, swatch } from "./show-value.ts";
import type { Moment } from "./timeline.ts";
import { type Interpreter, type Subject, withDebugger } from "./tracing.ts";
import { tell } from "./words.ts";

/** The bits of the white that a redraw starts from. */
const NO_FRAGMENT = 0xffffffff;
const NAN_COLOUR = [255, 64, 191];
const EMPTY_COLOUR = [21, 27, 43, 235];
const CHANNELS = [
  [1, 0.2, 0.2],
  [0.2, 0.9, 0.2],
  [0.3, 0.4, 1],
];

interface Component {
  bits: Uint32Array;
  values: Float32Array;
  low: number;
  high: number;
}

function measure(bytes: Uint8Array): Component {
  const count = bytes.length / 4 - 1;
  const [bits, values] = [new Uint32Array(bytes.buffer), new Float32Array(bytes.buffer, 0, count)];
  let [low, high] = [Infinity, -Infinity];
  for (const value of values)
    if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  return { bits, values, low, high };
}

/** A vector from 0 to 1 is shown as the colour that it is. Anything else is stretched to fit. */
function paint(components: Component[]): { image: ImageData; hasNan: boolean } {
  const [{ bits, values }] = components as [Component];
  const width = bits.at(-1) ?? 1;
  const image = new ImageData(width, values.length / width);
  const shown = components.slice(0, 3);
  const isColour = shown.length > 1 && shown.every(({ low, high }) => low >= 0 && high <= 1);
  const shade = ({ values, low, high }: Component, at: number) => {
    const value = values[at] ?? 0;
    return 255 * (isColour || low === high ? value : (value - low) / (high - low));
  };
  const [
    red,
    green = shown.length === 1 ? red : undefined,
    blue = shown.length === 1 ? red : undefined,
  ] = shown;
  let hasNan = false;
  for (let at = 0; at < values.length; at++) {
    if (bits[at] === NO_FRAGMENT) image.data.set(EMPTY_COLOUR, 4 * at);
    else if (components.every(({ values }) => Number.isFinite(values[at])))
      image.data.set([...[red, green, blue].map((it) => (it ? shade(it, at) : 0)), 255], 4 * at);
    else {
      hasNan = true;
      image.data.set([...NAN_COLOUR, 255], 4 * at);
    }
  }
  return { image, hasNan };
}

function legend(name: string, components: Component[], hasNan: boolean): (Node | string)[] {
  const ranges = components.flatMap(({ low, high }, index) => {
    if (low > high) return [];
    const channel = CHANNELS[index];
    const key = components.length === 1 ? h("i.ramp") : channel && swatch(channel);
    const range = tell("debug.rangeOf", { low: numberText(low), high: numberText(high) });
    return [h("span", {}, key, components.length > 1 && `${"xyzw"[index]} `, range)];
  });
  if (ranges.length === 0 && !hasNan) return [tell("debug.rangeNone")];
  const title = h("span", {}, ...withCodeSpans(tell("debug.range", { name })));
  return [title, ...ranges, hasNan ? tell("debug.rangeNan") : ""];
}

export class VariablePicture {
  readonly canvas = h("canvas.variable-picture");
  readonly legend = h("p.legend");

  draw(
    session: Session,
    interpreter: Interpreter,
    subject: Subject,
    moment: Moment,
    tested: boolean,
  ): void {
    const { siteNumber, visit, value, site } = moment;
    const sources = withDebugger(interpreter, subject, (compiled) =>
      value.bits.flatMap((_, component) => compiled.watching(siteNumber, component, visit) ?? []),
    );
    session.painter.claim();
    const components = sources.map((source) =>
      measure(session.call((player) => player.redraw(subject.draw, source, tested))),
    );
    const { image, hasNan } = paint(components);
    Object.assign(this.canvas, { width: image.width, height: image.height });
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.legend.replaceChildren(...legend(site.name, components, hasNan));
  }

  remove(): void {
    this.canvas.remove();
    this.legend.replaceChildren();
  }
}
