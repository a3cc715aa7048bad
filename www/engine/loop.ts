/** The page's one animation loop. It stops when nothing wants another frame. */

export interface Animated {
  /** `seconds` is 0 on the first frame after a rest. Returns whether it wants the next frame too. */
  frame(seconds: number): boolean;
}

/** Each with the time of its previous frame. */
let awake = new Map<Animated, number | undefined>();
let scheduled = false;

export function requestFrame(item: Animated): void {
  if (!awake.has(item)) awake.set(item, undefined);
  if (scheduled) return;
  scheduled = true;
  requestAnimationFrame((now) => {
    const due = awake;
    awake = new Map();
    scheduled = false;
    for (const [item, before = now] of due) {
      if (!item.frame((now - before) / 1000)) continue;
      awake.set(item, now);
      requestFrame(item);
    }
  });
}

/** Lets the page handle events between slices of long work. Timers are throttled; this is not. */
export function breathe(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
