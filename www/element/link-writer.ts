/** The link that brings a running lesson's state back. */

import { formatQuery, MOST_TICKS, type Options } from "./link.ts";
import { linkPairs } from "./params.ts";
import type { Lesson, OpenFile, ParamTexts } from "./types.ts";

interface State {
  lesson: Lesson;
  /** Another object after each change. */
  params: ParamTexts;
  options: Options;
  file: OpenFile | undefined;
  playing: boolean;
}

export class LinkWriter {
  /** Most changes of the link are of its tick alone. */
  #written: { params?: ParamTexts; query: string } = { query: "" };

  write({ lesson: { schema }, params, options, file, playing }: State, tick: number): string {
    if (this.#written.params !== params) {
      const pairs = linkPairs(schema, params, Object.keys(file?.params ?? {}));
      this.#written = { params, query: formatQuery(pairs) };
    }
    const { seed, ...others } = options;
    const reserved = formatQuery(
      Object.entries({
        ...others,
        seed: seed || undefined,
        tick: Math.min(tick, MOST_TICKS) || undefined,
        paused: playing ? undefined : 1,
      }),
    );
    const query = [this.#written.query, reserved].filter(Boolean).join("&");
    return query ? `#${schema.id}?${query}` : `#${schema.id}`;
  }
}
