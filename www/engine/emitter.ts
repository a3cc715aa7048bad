/** Events by name. `Events` gives the type of each one's detail. */
export class Emitter<Events> {
  #listeners: { name: keyof Events; hear: (detail: never) => void; lasts: boolean }[] = [];

  /** One that `lasts` is kept when the view is built anew. */
  on<Name extends keyof Events>(
    name: Name,
    hear: (detail: Events[Name]) => void,
    lasts = false,
  ): void {
    this.#listeners.push({ name, hear, lasts });
  }

  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    for (const listener of this.#listeners)
      if (listener.name === name) listener.hear(detail as never);
  }

  protected dropListeners(lastingToo: boolean): void {
    this.#listeners = this.#listeners.filter(({ lasts }) => lasts && !lastingToo);
  }
}
