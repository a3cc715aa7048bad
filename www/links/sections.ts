import type { Guide, Section } from "../types.ts";
import { type Query, shorten } from "./link.ts";

/** A link in the state of the section that it names. Its own values come after, and so win. */
export function inSection(query: Query, guide: Guide | undefined): Query & { section?: Section } {
  const { options, params, problems } = query;
  if (options.section === undefined || !guide) return query;
  const section = guide.sections.find(({ id }) => id === options.section);
  if (!section) {
    const sections = guide.sections.map(({ id }) => id).join(", ");
    const values = { name: shorten(options.section), sections };
    return { ...query, problems: [...problems, (say) => say("link.noSection", values)] };
  }
  const { view, tick, paused } = section;
  const isGiven = (name: string) => params.some(([given]) => given.toLowerCase() === name);
  return {
    section,
    problems,
    options: {
      ...options,
      view: options.view ?? view,
      tick: options.tick ?? tick,
      paused: options.paused ?? (paused ? "1" : undefined),
    },
    params: [...Object.entries(section.params).filter(([name]) => !isGiven(name)), ...params],
  };
}
