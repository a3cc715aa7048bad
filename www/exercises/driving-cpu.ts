/** A student's function stands in for one of a lesson's Rust. `src/lessons/stand_in.rs` is the other half. */

import type { Player } from "framelab-engine";
import type { Problem } from "../glsl/reports.ts";
import { DISCARDED, type Routine } from "../glsl/routine.ts";

/** The longest that one tick or one frame may take, with all the calls in it. */
const PATIENCE_MS = 1000;
/** Reading the clock costs as much as a short call. */
const CALLS_BETWEEN_LOOKS = 32;

/**
 * Lasts until it is withdrawn or fails, and the lesson's own function then carries on.
 * @param routine with the signature of its twin. Withdraw it before it is freed.
 * @param onFailure hears the error, or nothing if the function was too slow
 */
export function standIn(
  player: Player,
  name: string,
  routine: Routine,
  onFailure: (problem?: Problem) => void,
  patience = PATIENCE_MS,
): void {
  let deadline = 0;
  const fail = (problem?: Problem) => {
    // The lesson is in the middle of a call, and cannot be entered again until that returns.
    queueMicrotask(() => onFailure(problem));
    return false;
  };
  player.set_stand_in(name, {
    answer(numbers, nth) {
      if (nth === 0) deadline = performance.now() + patience;
      else if (nth % CALLS_BETWEEN_LOOKS === 0 && performance.now() > deadline) return fail();
      return routine.call(numbers, numbers) < DISCARDED || fail(routine.problems()[0]);
    },
  });
}

export function withdraw(player: Player, name: string): void {
  player.set_stand_in(name, undefined);
}
