/** Mouse, pen and touch on the picture. The wheel and two fingers are taken only after focus,
 * and the wheel only by a lesson that zooms. */

import { consume, localPoint } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";

type Point = [number, number];

export function listenToPointer(screen: HTMLElement, session: Session): void {
  const pressed = new Map<number, Point>();
  let panning = false;
  const point = ([x, y]: Point, down: boolean) =>
    session.send((player) => player.point(x, y, down));

  screen.addEventListener("pointerdown", (event) => {
    screen.setPointerCapture(event.pointerId);
    screen.focus({ preventScroll: true });
    pressed.set(event.pointerId, localPoint(screen, event));
    panning = pressed.size > 1 || event.button > 0 || event.shiftKey;
    if (pressed.size > 1) point([NaN, NaN], false);
    point(localPoint(screen, event), !panning);
  });

  screen.addEventListener("pointermove", (event) => {
    const at = localPoint(screen, event);
    if (!pressed.has(event.pointerId)) return point(at, false);
    const before = gesture(pressed);
    pressed.set(event.pointerId, at);
    if (!panning) return point(at, true);
    const now = gesture(pressed);
    const doublings = before.spread && now.spread ? Math.log2(now.spread / before.spread) : 0;
    point([now.x, now.y], false);
    session.send((player) => player.pan_and_zoom(now.x - before.x, now.y - before.y, doublings));
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    screen.addEventListener(type, (event) => {
      const last = pressed.get(event.pointerId);
      pressed.delete(event.pointerId);
      if (last) point(type === "pointerup" ? last : [NaN, NaN], false);
    });
  }
  // A finger leaves as it lifts; what it last touched stays pointed at.
  screen.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || point([NaN, NaN], false),
  );
  screen.addEventListener("contextmenu", (event) => event.preventDefault());

  const zoom = (event: WheelEvent) => {
    if (!screen.matches(":focus") || !session.call((player) => player.takes_zoom())) return;
    consume(event);
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    session.send((player) => player.pan_and_zoom(0, 0, -pixels / 600));
  };
  screen.addEventListener("wheel", zoom, { passive: false });
}

/** The middle of one or two pointers, and the distance between them. */
function gesture(pointers: Map<number, Point>): { x: number; y: number; spread: number } {
  const [a = [0, 0], b = a] = pointers.values();
  return {
    x: (a[0] + b[0]) / 2,
    y: (a[1] + b[1]) / 2,
    spread: Math.hypot(a[0] - b[0], a[1] - b[1]),
  };
}
