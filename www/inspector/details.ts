/** All about one draw: its line of Rust, its state, uniforms and textures, and its GL calls. */

import { h } from "../dom/dom.ts";
import { formatNumber } from "../figure/scope.ts";
import type { DrawDetails, DrawEntry, UniformValue } from "../types.ts";
import type { InspectorHost } from "../view/inspector-button.ts";
import { nameOfTarget } from "./passes.ts";
import { listing } from "./source.ts";
import { tell } from "./words.ts";

type Row = [name: string, value: string | HTMLElement];

export async function describeDraw(
  host: InspectorHost,
  draw: number,
  { file, line, target }: DrawEntry,
): Promise<HTMLElement[]> {
  const description: DrawDetails = JSON.parse(host.session.call((player) => player.describe(draw)));
  const { calls, uniforms = [] } = description;
  const textures = uniforms.flatMap(({ name, texture, size = [], sampler = [] }): Row[] =>
    texture ? [[name, `${texture}, ${size.join(" × ")}; ${sampler.join(", ")}`]] : [],
  );
  return [
    h("h2", {}, `${file.split("/").at(-1)}:${line}`),
    await listing(host, file, line, 3),
    ...table("state", stateRows(description, nameOfTarget(host.session, target))),
    ...table(
      "uniforms",
      uniforms
        .filter(({ values }) => values)
        .map((uniform): Row => [uniform.name, valueOfUniform(uniform)]),
    ),
    ...table("textures", textures),
    h("h2", {}, tell("details.calls")),
    h("pre.calls", {}, calls.join("\n")),
  ];
}

function table(name: string, rows: Row[]): HTMLElement[] {
  const cells = rows.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]);
  return rows.length > 0 ? [h("h2", {}, tell(`details.${name}`)), h("dl.facts", {}, ...cells)] : [];
}

function stateRows({ state, shaders }: DrawDetails, target: string): Row[] {
  const { scissor, cull, stencil, depth, blend, colorMask = [], clears } = state;
  const row = (name: string, value: string | undefined): Row => [
    tell(`state.${name}`),
    value ?? tell("state.off"),
  ];
  const where = [row("target", target), row("scissor", scissor?.join(", "))];
  if (clears)
    return [row("clears", clears.map((name) => tell(`buffer.${name}`)).join(", ")), ...where];
  return [
    row(
      "stencil",
      stencil &&
        `${stencil.func}, ${stencil.reference}, ${stencil.mask}; ${stencil.ops.join(", ")}`,
    ),
    row(
      "depth",
      depth && tell(depth.writes ? "state.depthWrites" : "state.depthKeeps", { func: depth.func }),
    ),
    row("blend", blend && `${blend.factors.join(", ")}; ${blend.equation}`),
    row("cull", cull && tell("state.culls", { face: cull[0], winding: cull[1] })),
    row("colorMask", [..."RGBA"].filter((_, channel) => colorMask[channel]).join("") || undefined),
    ...where,
    row("shaders", shaders?.map((path) => path.replace("shaders/", "")).join(", ")),
  ];
}

function valueOfUniform({ width = 1, values = [] }: UniformValue): string | HTMLElement {
  const numbers = values
    .slice(0, 16)
    .map((value) => (typeof value === "number" ? formatNumber(value) : value));
  if (width < 9) return numbers.join(", ") + (values.length > 16 ? ", …" : "");
  const grid = h(
    "span.matrix",
    {},
    ...numbers.slice(0, width).map((number) => h("span", {}, number)),
  );
  grid.style.gridTemplateRows = `repeat(${Math.sqrt(width)}, auto)`;
  return grid;
}
