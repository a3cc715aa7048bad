/** Passes a lesson's requests to the files of `www/services`, which load on first use. */

import { loadScript } from "../downloads/downloads.ts";
import type { Lesson } from "../types.ts";

export interface Reply {
  text?: string;
  image?: ImageData;
}

/** What a service may use. It is a script of its own, so it shares no module with the element. */
export interface ServiceHost {
  lesson: Lesson;
  notify(message: string): void;
  /** Aborted when the lesson is closed. */
  signal: AbortSignal;
}

/** A service file's default export. It is called once for each running lesson. */
export type Service = (
  host: ServiceHost,
) => (request: string) => Promise<Reply | undefined> | Reply | undefined;

export class Services {
  readonly #started = new Map<string, ReturnType<Service>>();
  readonly #pending = new Set<Promise<void>>();

  constructor(
    readonly host: ServiceHost,
    readonly deliver: (service: string, reply: Reply) => void,
    readonly fail: (error: unknown) => void,
  ) {}

  ask(name: string, request: string): void {
    const work = this.#answer(name, request)
      .catch(this.fail)
      .finally(() => this.#pending.delete(work));
    this.#pending.add(work);
  }

  async #answer(name: string, request: string): Promise<void> {
    const module = (await loadScript(`services/${name}.js`)) as { default: Service };
    const serve = this.#started.get(name) ?? module.default(this.host);
    this.#started.set(name, serve);
    const reply = await serve(request);
    if (reply && !this.host.signal.aborted) this.deliver(name, reply);
  }

  get isBusy(): boolean {
    return this.#pending.size > 0;
  }

  /** Waits for the answers that are due now. */
  settled(): Promise<unknown> {
    return Promise.all(this.#pending);
  }
}
