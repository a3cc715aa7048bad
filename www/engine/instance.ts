/** A lesson's wasm instance. Once it has thrown anything but a refusal, it is never entered again. */

import { Fault, messageOf } from "../words/words.ts";
import type { Engine, Player } from "./engine.ts";
import { BUDGET_MS } from "./pace.ts";

export class Instance {
  #fault: Error | undefined;

  constructor(
    private player: Player | undefined,
    private engine: Engine | undefined,
    private readonly onFault: (error: Error) => void,
  ) {}

  get stopped(): boolean {
    return this.#fault !== undefined;
  }

  call<T>(use: (player: Player) => T): T {
    const { player } = this;
    if (this.#fault || !player) throw this.#fault;
    try {
      return use(player);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  /** The one call of a steady frame. It goes round `call`, which needs a new closure each time. */
  animate(seconds: number, isSlow: boolean): number {
    const { player } = this;
    if (this.#fault || !player) throw this.#fault;
    try {
      return player.animate(seconds, BUDGET_MS, isSlow);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  #explain(error: unknown): Error {
    if (typeof error === "string") return new Error(error);
    return this.fail(new Fault("fault.panic", { cause: this.engine?.panic ?? messageOf(error) }));
  }

  /** For events and frames, which have no caller to reject. */
  guard(work: () => void): void {
    try {
      if (!this.#fault) work();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Stops the lesson for good. Returns the first error that did so. */
  fail(error: unknown): Error {
    if (!this.#fault) {
      this.#fault = error instanceof Error ? error : new Error(String(error));
      this.onFault(this.#fault);
    }
    return this.#fault;
  }

  close(): void {
    // A page may have only about a hundred memories. Neither a finaliser nor a stray listener on
    // an old canvas should keep this one past the next collection.
    if (!this.#fault) this.player?.free();
    this.player = this.engine = undefined;
    this.#fault ??= new Fault("fault.closed");
  }
}
