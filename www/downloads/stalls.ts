/** A download that has gone quiet is begun again, which nobody who waits for it need know. */

import { Fault } from "../words/words.ts";
import { unlessStopped } from "./waiting.ts";

/** How long each try may go without a byte. */
const PATIENCE_MS = [10_000, 20_000, 40_000];
/** After this long, a new wish for the same file is reason enough. */
const SUSPICION_MS = 1500;

/** `heard` is to be called whenever bytes arrive. */
type Try<T> = (signal: AbortSignal, heard: () => void) => Promise<T>;

const running = new Set<{ path: string; heardAt: number; again: AbortController }>();

export async function persevere<T>(path: string, attempt: Try<T>): Promise<T> {
  for (let stalls = 0; stalls < PATIENCE_MS.length; ) {
    const state = { path, heardAt: 0, again: new AbortController() };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const heard = () => {
      state.heardAt = performance.now();
      clearTimeout(timer);
      timer = setTimeout(() => state.again.abort(++stalls), PATIENCE_MS[stalls]);
    };
    heard();
    running.add(state);
    const { signal } = state.again;
    try {
      return await unlessStopped(attempt(signal, heard), signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
      running.delete(state);
    }
  }
  throw new Fault("fault.stalled", { path });
}

/** Begins this file's download again if it has gone quiet; without a path, every quiet one. */
export function hurry(path?: string): void {
  for (const state of running) {
    const isQuiet = performance.now() - state.heardAt > SUSPICION_MS;
    if (isQuiet && state.path === (path ?? state.path)) state.again.abort();
  }
}
