// Plays a lesson straight from its module, with GLSL standing in for its functions. It is bundled
// for the page and for Node alike.

import { standIn, withdraw } from "../../www/exercises/driving-cpu.ts";
import { Routine } from "../../www/glsl/routine.ts";

export { standIn };

export const SIZE = [480, 300];

export class Stage {
  /** `player` has its art and a context. */
  constructor(player, schema, interpreter) {
    Object.assign(this, { player, schema, interpreter });
    player.resize(...SIZE, 0.6, false);
  }

  compile(source, name) {
    return Routine.compile(this.interpreter, source, name, { steps: 20_000 });
  }

  /** From a restart. The state is a link's query, with `tick`, and `hold` for keys to hold down. */
  play(state) {
    const { player, schema } = this;
    const { tick = 0, hold = "", ...params } = Object.fromEntries(new URLSearchParams(state));
    const all = {
      ...Object.fromEntries(schema.params.map((it) => [it.name, it.default])),
      ...params,
    };
    player.apply(Object.keys(all), Object.values(all));
    player.restart(0);
    for (const key of hold.split(",")) player.key(key, true);
    player.step(Number(tick), Infinity);
    for (const key of hold.split(",")) player.key(key, false);
    // A line of text is stood in for by a white bar.
    for (const [service] of JSON.parse(player.take_requests() ?? "[]"))
      player.reply(service, "1 8", 64, 8, new Uint8Array(64 * 8 * 4).fill(255));
    player.step(0, Infinity);
  }

  /** What `look` gives in that state, while the routine stands in. */
  with(name, routine, state, look) {
    const failures = [];
    standIn(this.player, name, routine, (problem) => failures.push(problem), Infinity);
    this.play(state);
    const seen = look(this.player);
    withdraw(this.player, name);
    return Promise.resolve().then(() => ({ seen, failures }));
  }
}

/** As the routine, but each number of its answer goes through `change`. */
export function spoilt(routine, change) {
  let calls = 0;
  return {
    call(given, results) {
      const ending = routine.call(given, results);
      calls++;
      for (const [index, scalar] of [...routine.outputs].entries())
        results[index] = change(results[index], scalar, index, calls);
      return ending;
    },
    problems: () => routine.problems(),
  };
}
