/**
 * The handout's figures. A second, unseen run of the lesson draws them, so nothing of the reader's
 * is in them, and nothing of the reader's is touched.
 */

import type { Session } from "../engine/session.ts";
import { drawFigure, type Figure } from "../figure/figure.ts";
import { lightFigure, onLightGround } from "../figure/light-ground.ts";
import { Scope } from "../figure/scope.ts";
import type { ParamTexts, Section } from "../types.ts";
import type { GuideHost } from "../view/guide-host.ts";

/** In CSS pixels, whatever the reader's screen is. On paper its labels are then of about 6 points. */
const SIZE = { width: 560, height: 350, scale: 1 };
/** About 320 dots an inch. */
const PIXELS_ACROSS = 1400;

/** What the lesson shows in one state. */
export interface Plate {
  figure: Figure;
  params: ParamTexts;
  formulas: HTMLElement;
}

export interface Listener {
  taken(state: Section, plate: Plate): void;
  /** Awaited before each figure. */
  pause?(): Promise<unknown>;
}

/**
 * A browser that is about to print waits for nothing. So with no `pause` this has done all its work
 * by the time that it returns, unless the lesson asks for a service. Even that takes only microtasks
 * once the service has loaded, and those run before the pages are laid out.
 */
export async function takePlates(
  { workspace: { session, edits }, Formulas }: GuideHost,
  states: Section[],
  light: boolean,
  { taken, pause }: Listener,
): Promise<void> {
  const twin = session.twin();
  try {
    // Its canvas is never seen, so it needs neither the screen's pixels nor smooth edges.
    twin.painter.size = SIZE;
    twin.call((player) => player.resize(SIZE.width, SIZE.height, SIZE.scale, false));
    for (const state of states) {
      if (pause) await pause();
      twin.open({ view: state.view, paused: "1" }, Object.entries(state.params), state);
      twin.takeInput();
      if (twin.services.isBusy) await twin.settle();
      twin.call((player) => {
        player.step(state.tick ?? 0, Infinity);
        // The sounds of those ticks.
        player.take_requests();
      });
      twin.takeInput();
      const draw = () => drawFigure(twin, PIXELS_ACROSS);
      const figure = light ? lightFigure(twin, draw) : draw();
      const formulas = new Formulas({ session: twin, edits });
      formulas.showOnly(state.formulas);
      formulas.update(new Scope(twin));
      taken(state, { figure, params: twin.params, formulas: formulas.element });
    }
  } finally {
    twin.close();
  }
}

/** Whether the picture has the reader's own shader, file or words, which no section's state can show. */
export function showsOwnWork({ workspace: { session, edits } }: GuideHost): boolean {
  const { lesson, params, section, file } = session;
  if (section?.exercise || Object.keys(edits.standIn).length > 0) return false;
  const hasWords = lesson.schema.params.some(
    ({ name, kind, default: usual }) =>
      kind === "text" && params[name] !== (section?.params[name] ?? usual),
  );
  return hasWords || file !== undefined || Object.keys(edits.running).length > 0;
}

export function ownFigure(session: Session, light: boolean): Figure {
  const draw = () => drawFigure(session, PIXELS_ACROSS);
  return light ? onLightGround(session, draw) : draw();
}
