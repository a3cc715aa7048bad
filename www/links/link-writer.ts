/** The link that brings a running lesson's state back. */

import type { Lesson, OpenFile, ParamTexts, SectionState, Standing } from "../types.ts";
import { formatQuery, MOST_TICKS, type Options, type Pair } from "./link.ts";

interface State {
  lesson: Lesson;
  /** Another object after each change. */
  params: ParamTexts;
  waiting: Pair[];
  standing: Standing;
  options: Options;
  section: SectionState | undefined;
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
  #written: { params?: ParamTexts; section?: SectionState; names: string[]; query: string } = {
    names: [],
    query: "",
  };

  write(state: State, moment: Moment): string {
    const { lesson, params, options, section, file, playing } = state;
    const { id, params: specs } = lesson.schema;
    if (this.#written.params !== params || this.#written.section !== section) {
      // A default is written too if opening the link, or its file, would otherwise change it.
      const pinned = [...state.standing.pinned, ...Object.keys(file?.params ?? {})];
      const names = specs
        .filter(
          ({ name, default: usual }) =>
            params[name] !== (section?.params[name] ?? usual) || pinned.includes(name),
        )
        .map(({ name }) => name);
      const query = formatQuery(names.map((name) => [name, params[name]]));
      this.#written = { params, section, names, query };
    }
    const { seed, ...others } = options;
    const reserved = formatQuery(
      Object.entries({
        ...others,
        seed: seed || undefined,
        // What a section sets and the reader has undone must be said.
        view: options.view ?? (section?.view && "color"),
        tick: Math.min(moment.tick, MOST_TICKS) || (section?.tick && !playing ? 0 : undefined),
        replay: (fitsInLink(moment) && moment.replay) || undefined,
        paused: playing ? section?.paused && 0 : 1,
      }),
    );
    const waiting = formatQuery(
      state.waiting.filter(([name]) => !this.#written.names.includes(name)),
    );
    const query = [this.#written.query, waiting, reserved].filter(Boolean).join("&");
    return query ? `#${id}?${query}` : `#${id}`;
  }
}
