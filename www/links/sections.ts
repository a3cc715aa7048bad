import type { Guide, Section, SectionState } from "../types.ts";
import { type Query, shorten } from "./link.ts";

/** Whether its picture is another than the one that the lesson opens with. */
export function hasState({ params, omit, view, paused, tick }: SectionState): boolean {
  return Object.keys(params).length + omit.length > 0 || Boolean(view || paused || tick);
}

/** An exercise's section, in the exercise's state or in another. */
export function sectionOf(guide: Guide, id: string, state?: SectionState): Section | undefined {
  const exercise = guide.exercises.find((exercise) => exercise.id === id);
  const section = guide.sections.find((section) => section.id === exercise?.section);
  if (!exercise || !section) return undefined;
  const { title, colors, html } = section;
  return { id: section.id, title, colors, html, ...(state ?? exercise.state), exercise: id };
}

/** A link in the state of the section or exercise that it names. Its own values come after, and so win. */
export function inSection(query: Query, guide: Guide | undefined): Query & { section?: Section } {
  const { options, params, problems } = query;
  const firstSlide = options.ui === "present" ? guide?.sections[0]?.id : undefined;
  const name = options.exercise ?? options.section ?? firstSlide;
  if (name === undefined || !guide) return query;
  const isExercise = options.exercise !== undefined;
  const section = isExercise
    ? sectionOf(guide, name)
    : guide.sections.find(({ id }) => id === name);
  if (!section) {
    const ids = (isExercise ? guide.exercises : guide.sections).map(({ id }) => id).join(", ");
    const values = { name: shorten(name), sections: ids, exercises: ids };
    const key = isExercise ? "link.noExercise" : "link.noSection";
    return { ...query, problems: [...problems, (say) => say(key, values)] };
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
