/** A number inside a formula that the reader can drag sideways, type, or step with the arrows. */

import { h } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import { typedNumber } from "../links/typed-number.ts";
import { AXES } from "../links/values.ts";
import { trySetParam } from "./controls.ts";
import { stepOf } from "./fields.ts";
import { dragSideways } from "./sideways.ts";

/** `reference` is a parameter, or one coordinate of it such as `eye.y`. Returns its updater. */
export function scrubber(slot: Element, reference: string, session: Session): () => void {
  const [name = "", axis] = reference.split(".");
  const spec = session.lesson.schema.params.find((spec) => spec.name === name);
  if (!spec) throw new Error(`\\num{${reference}} is not a parameter`);
  const { min = 0, max = 1 } = spec;
  const index = axis ? AXES.indexOf(axis) : 0;
  const parts = () => (session.params[name] ?? "").split(",");
  const label = [session.lesson.text.params[name], axis].filter(Boolean).join(": ");
  const number = slot.appendChild(h("span.scrubber", { title: session.say("scrub") }));
  // A screen reader takes a formula as one thing, and would not reach an input inside it. So the
  // input follows the formula, and lies over its number while it has the focus.
  const input = h("input.typed", { "aria-label": session.say("inFormula", { label }) });
  const formula = slot.closest(".math");
  formula?.append(input);

  const show = () => {
    const text = parts()[index]?.replace("-", "−") ?? "";
    if (text === number.textContent && text === input.value) return;
    number.textContent = input.value = text;
    if (input.matches(":focus")) cover();
  };
  const cover = () => {
    const [box, around] = [number, formula].map((part) => part?.getBoundingClientRect());
    if (!box || !around) return;
    const share = (length: number, of: number) => `${(100 * length) / of}%`;
    input.style.left = share(box.x + box.width / 2 - around.x, around.width);
    input.style.top = share(box.y + box.height / 2 - around.y, around.height);
    input.style.width = `${input.value.length + 1}ch`;
  };
  input.addEventListener("focus", cover);
  const set = (text: string) => {
    const refusal = trySetParam(session, spec, parts().with(index, text).join(","));
    if (refusal) session.notify(refusal, `param.${name}`);
    show();
  };
  const moveBy = (from: number, steps: number) => {
    const step = stepOf(spec);
    const value = spec.logarithmic
      ? Number((from * 1.02 ** steps).toPrecision(3))
      : (Math.round(from / step) + steps) * step;
    const tidy = spec.kind === "int" ? Math.round(value) : Number(value.toPrecision(7));
    set(String(Math.min(max, Math.max(min, tidy))));
  };

  const stepsPerPixel = spec.logarithmic ? 0.5 : Math.max((max - min) / stepOf(spec) / 400, 0.05);
  dragSideways(
    number,
    input,
    () => Number(parts()[index]),
    (from, pixels) => moveBy(from, Math.round(pixels * stepsPerPixel)),
  );
  input.addEventListener("keydown", (event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    moveBy(Number(parts()[index]), direction * (event.shiftKey ? 10 : 1));
  });
  input.addEventListener("change", () => set(typedNumber(input.value, spec)));
  return () => input.matches(":focus") || show();
}
