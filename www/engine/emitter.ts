interface Listener {
  hear: (detail: never) => void;
  lasts: boolean;
}

/** Events by name. `Events` gives the type of each one's detail. */
export class Emitter<Events> {
  readonly #listeners: { [Name in keyof Events]?: Listener[] } = {};

  /** One that `lasts` is kept when the view is built anew. */
  on<Name extends keyof Events>(
    name: Name,
    hear: (detail: Events[Name]) => void,
    lasts = false,
  ): void {
    this.#listeners[name] ??= [];
    this.#listeners[name].push({ hear, lasts });
  }

  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    const listeners = this.#listeners[name] ?? [];
    for (let at = 0; at < listeners.length; at++) listeners[at]?.hear(detail as never);
  }

  protected dropListeners(lastingToo: boolean): void {
    const listeners = this.#listeners;
    for (const name in listeners)
      listeners[name] = listeners[name]?.filter(({ lasts }) => lasts && !lastingToo);
  }
}
