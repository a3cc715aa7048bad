/** Work on a file that may be long: it shows a progress bar, and can be stopped. */

import { button, h } from "../dom/dom.ts";
import { unlessStopped } from "../downloads/waiting.ts";
import type { FilesHost } from "../work/file-manager.ts";
import type { Sentences } from "./sentences.ts";

/** Quicker work would only make the bar flash. */
const PATIENCE_MS = 300;

/** Hears how much of the work is done, from 0 to 1. Without that, the bar shows only activity. */
export type ShowShare = (share?: number) => void;

export class Work {
  readonly #running = new Map<string, AbortController>();

  constructor(
    private readonly host: FilesHost,
    private readonly words: Sentences,
  ) {}

  /** Newer work of the same name stops the older. */
  async run<T>(
    name: "opening" | "saving",
    work: (signal: AbortSignal, show: ShowShare) => Promise<T>,
  ): Promise<T> {
    const stop = (controller?: AbortController) =>
      controller?.abort(new Error(this.words.say(`${name}.stopped`)));
    const controller = new AbortController();
    stop(this.#running.get(name));
    this.#running.set(name, controller);

    const message = this.words.say(name);
    const bar = h("progress", { "aria-label": message });
    let notice: HTMLElement | undefined;
    const timer = setTimeout(() => {
      const cancel = button(this.words.say("cancel"), () => stop(controller));
      notice = this.host.notices.add(message, bar, cancel);
    }, PATIENCE_MS);
    try {
      const signal = AbortSignal.any([controller.signal, this.host.session.signal]);
      const working = work(signal, (share) => {
        if (share === undefined) bar.removeAttribute("value");
        else bar.value = share;
      });
      // The work may be waiting for a download, which pays the signal no heed.
      return await unlessStopped(working, signal);
    } finally {
      clearTimeout(timer);
      notice?.remove();
    }
  }
}
