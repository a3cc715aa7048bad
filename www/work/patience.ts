import { button, h } from "../dom/dom.ts";
import type { Notices } from "../dom/notices.ts";
import { unlessStopped } from "../downloads/waiting.ts";
import type { Session } from "../engine/session.ts";
import { Fault } from "../words/words.ts";

/** On a quick connection the notice would only flash. */
const PATIENCE_MS = 1000;

/** Waits for a part that loads on first use. If that is slow, the reader is told and can cancel. */
export async function waitFor<T>(download: Promise<T>, { say }: Session, notices: Notices) {
  const cancel = new AbortController();
  notices.drop("download");
  let notice: HTMLElement | undefined;
  const timer = setTimeout(() => {
    const stop = button(say("download.cancel"), () => cancel.abort(new Fault("fault.cancelled")));
    notice = notices.add(say("loading"), h("progress", { "aria-label": say("loading") }), stop);
  }, PATIENCE_MS);
  return unlessStopped(download, cancel.signal).finally(() => {
    clearTimeout(timer);
    notice?.remove();
  });
}
