/** The link that brings a running lesson's state back. */

import type { Lesson, OpenFile, ParamTexts, Standing } from "../types.ts";
import { formatQuery, MOST_TICKS, type Options } from "./link.ts";

interface State {
  lesson: Lesson;
  /** Another object after each change. */
  params: ParamTexts;
  standing: Standing;
  options: Options;
  file: OpenFile | undefined;
  playing: boolean;
}

/** Where a paused lesson stands, and what it met on the way. */
export interface Moment {
  tick: number;
  /** Unset if that is more than a link can hold. */
  replay: string | undefined;
}

export const fitsInLink = ({ tick, replay }: Moment) => tick <= MOST_TICKS && replay !== undefined;

export class LinkWriter {
  /** Most changes of the link are of its tick alone. */
  #written: { params?: ParamTexts; query: string } = { query: "" };

  write(state: State, moment: Moment): string {
    const { lesson, params, options, file, playing } = state;
    const { id, params: specs } = lesson.schema;
    if (this.#written.params !== params) {
      // A default is written too if opening the link, or its file, would otherwise change it.
      const pinned = [...state.standing.pinned, ...Object.keys(file?.params ?? {})];
      const names = specs
        .filter((spec) => params[spec.name] !== spec.default || pinned.includes(spec.name))
        .map(({ name }) => name);
      this.#written = { params, query: formatQuery(names.map((name) => [name, params[name]])) };
    }
    const { seed, ...others } = options;
    const reserved = formatQuery(
      Object.entries({
        ...others,
        seed: seed || undefined,
        tick: Math.min(moment.tick, MOST_TICKS) || undefined,
        replay: (fitsInLink(moment) && moment.replay) || undefined,
        paused: playing ? undefined : 1,
      }),
    );
    const query = [this.#written.query, reserved].filter(Boolean).join("&");
    return query ? `#${id}?${query}` : `#${id}`;
  }
}
