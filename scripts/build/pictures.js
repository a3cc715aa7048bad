// What a lesson draws in a given state, found by running it with no GPU. A text is checked against
// this, and its GL calls come from it.

import { Rehearsal } from "../../cli/rehearsal.js";
import { read } from "../shell.js";
import { CARGO_TARGET } from "./engine.js";
import { Mistake, unknown } from "./mistakes.js";

/** @typedef {Record<string, string>} Params */
/** @typedef {import("../../www/types.ts").Notes} Notes */

/** The accents of `src/math/palette.rs`. */
export const COLORS = ["coral", "amber", "lime", "teal", "blue", "violet"];
/** Some parts, such as a trail or a contact, appear only after a while. */
const LATER_TICKS = [0, 60, 360];

/**
 * The modules that a site was built from.
 * @param {string} site
 */
export function engineOf(site) {
  /** @type {import("./engine.js").BuiltSchema[]} */
  const schemas = JSON.parse(read(`${site}/catalog.json`));
  const profile = schemas[0]?.module === "default" ? "debug" : "release";
  return { schemas, folder: `${CARGO_TARGET}/framelab/${profile}` };
}

export class Pictures {
  /** @type {Map<string, ReturnType<Pictures["record"]>>} */
  #frames = new Map();

  /**
   * @param {import("./engine.js").BuiltSchema} schema
   * @param {string} folder of the built modules
   */
  static async of(schema, folder) {
    const fileOf = (/** @type {string} */ path) =>
      path.replace(/^engine/, folder).replace(/^art/, "assets");
    return new Pictures(schema, await Rehearsal.of(schema, fileOf));
  }

  /**
   * @param {import("./engine.js").BuiltSchema} schema
   * @param {Rehearsal} rehearsal
   */
  constructor(schema, rehearsal) {
    this.schema = schema;
    this.rehearsal = rehearsal;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  check(name, text) {
    const { params } = this.schema;
    const spec = params.find((spec) => spec.name === name);
    if (!spec)
      throw unknown(
        "parameter",
        name,
        params.map(({ name }) => name),
      );
    if (!this.rehearsal.player.check_param(name, text)) return;
    const range = spec.min === undefined ? "" : ` from ${spec.min} to ${spec.max}`;
    const [low, high] = spec.pitch;
    const camera = `yaw within ±360, a pitch from ${low} to ${high} and a distance`;
    const kind = spec.kind === "camera" ? camera : spec.kind;
    const takes = spec.choices.join(", ") || `a ${kind}${range}, such as ${spec.default}`;
    throw new Mistake(`${name} cannot be "${text}". It takes ${takes}.`, `${name}=`);
  }

  /**
   * All that differs from the defaults once these are set, as a link writes it. That includes what
   * a pitfall brings with it.
   * @param {Params} params that have been checked
   * @returns {Params}
   */
  settle(params) {
    const { player } = this.rehearsal;
    const specs = this.schema.params;
    player.apply(
      specs.map(({ name }) => name),
      specs.map((spec) => spec.default),
    );
    player.apply(Object.keys(params), Object.values(params));
    const all = JSON.parse(player.params());
    const changed = specs.filter(
      ({ name, default: usual }) => all[name] !== usual || name in params,
    );
    return Object.fromEntries(changed.map(({ name }) => [name, all[name]]));
  }

  /**
   * @param {Params} params
   * @param {number} tick
   * @param {string[]} omitted
   */
  frame(params, tick = 0, omitted = []) {
    const key = JSON.stringify([params, tick, omitted]);
    const frame = this.#frames.get(key) ?? this.record(params, tick, omitted);
    this.#frames.set(key, frame);
    return frame;
  }

  /**
   * @param {Params} params
   * @param {number} tick
   * @param {string[]} omitted
   */
  record(params, tick, omitted) {
    const { rehearsal } = this;
    const { player } = rehearsal;
    this.settle(params);
    player.omit(omitted.join("\n"));
    rehearsal.open({ params: [], options: {}, problems: [] });
    rehearsal.mostDraws(player.moves() ? tick : 0, [[800, 500]]);
    /** @type {import("../../www/types.ts").DrawEntry[]} */
    const draws = JSON.parse(player.draws(true));
    /** @type {() => Notes} */
    const notes = () => JSON.parse(player.notes());
    const marks = () => [...notes().labels, ...notes().handles];
    const { readouts } = notes();
    const keys = [...new Set(marks().map(({ key }) => key))];
    const colors = COLORS.filter((name) => {
      player.light_up(name);
      return (
        JSON.parse(player.draws(false)).length > draws.length || marks().some(({ lit }) => lit)
      );
    });
    player.light_up("");
    /** @type {import("../../www/types.ts").Standing} */
    const { idle } = JSON.parse(player.standing());
    return { draws, keys, colors, readouts, idle };
  }

  /**
   * @param {string} part a draw, a label, a handle or a colour
   * @param {{ params: Params, tick?: number, omit?: string[] }} state
   */
  require(part, { params, tick = 0, omit }) {
    const partsAt = (/** @type {number} */ later) => {
      const { draws, keys, colors } = this.frame(params, tick + later, omit);
      return [...colors, ...keys, ...draws.map(({ label }) => label)];
    };
    if (!LATER_TICKS.some((later) => partsAt(later).includes(part)))
      throw unknown("part of this section's picture named", part, partsAt(0));
  }

  /**
   * Of a draw's calls, in their order, those that have one of these names.
   * @param {string} label
   * @param {string[]} names of functions, or of constants or uniforms that are passed first
   * @param {{ params: Params, tick?: number }} state
   */
  calls(label, names, { params, tick }) {
    const { draws } = this.frame(params, tick);
    const calls = draws.find((draw) => draw.label === label)?.calls;
    if (!calls)
      throw unknown(
        "draw",
        label,
        draws.map(({ label }) => label),
      );
    const namesOf = (/** @type {string} */ call) =>
      /^gl\.(\w+)\((?:gl\.|‹)?([A-Za-z_]\w*)?/.exec(call)?.slice(1).filter(Boolean) ?? [];
    const known = calls.flatMap(namesOf);
    for (const name of names)
      if (!known.includes(name)) throw unknown("call of this draw named", name, known);
    return calls.filter((call) => namesOf(call).some((name) => names.includes(name)));
  }
}
