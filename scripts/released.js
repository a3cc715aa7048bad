// The names that course pages may hold. A release can add to them, but never take one away.

export const RELEASED = "tests/released/catalog.json";

/** @typedef {import("../www/public.d.ts").CatalogLesson & { readouts: string[], sections: string[], exercises: string[] }} Described */

/**
 * Runs in the page: the catalog, with the read-outs that each lesson starts with, its sections and its exercises.
 * @param {import("../www/public.d.ts").FrameLabElement} lab
 * @returns {Promise<Described[]>}
 */
export async function describeLessons(lab) {
  const described = [];
  lab.style.cssText = "width: 400px; height: 300px";
  for (const lesson of await (await customElements.whenDefined("frame-lab")).catalog()) {
    lab.setAttribute("params", "ui=canvas&paused=1");
    lab.setAttribute("lesson", lesson.id);
    const sections = (await lab.sections()).map(({ id }) => id);
    const exercises = (await lab.exercises()).map(({ id }) => id);
    const readouts = Object.keys(await lab.readouts()).sort();
    described.push({ ...lesson, readouts, sections, exercises });
  }
  return described;
}

/**
 * A link leaves out defaults, so to change one is to change what old links mean.
 * @param {Described[]} released
 * @param {Described[]} current
 */
export function brokenPromises(released, current) {
  /** @type {(before: string[] | undefined, now: string[] | undefined) => string[]} */
  const lost = (before = [], now = []) => before.filter((name) => !now.includes(name));
  return released.flatMap(({ id, params, readouts, sections, exercises }) => {
    const lesson = current.find((lesson) => lesson.id === id);
    if (!lesson) return [`${id} is gone`];
    const problems = params.flatMap((before) => {
      const now = lesson.params.find(({ name }) => name === before.name);
      if (!now) return [`${before.name} is gone`];
      return [
        now.kind !== before.kind && "is of another kind",
        String(now.default) !== String(before.default) && "has another default",
        ((now.min ?? 0) > (before.min ?? 0) || (now.max ?? 0) < (before.max ?? 0)) &&
          "has a narrower range",
        ...lost(before.choices, now.choices).map((choice) => `has lost the choice ${choice}`),
      ].flatMap((problem) => (problem ? `${before.name} ${problem}` : []));
    });
    const missing = lost(readouts, lesson.readouts).map((name) => `the read-out ${name} is gone`);
    const unlinkable = lost(sections, lesson.sections).map((id) => `the section ${id} is gone`);
    const unmarkable = lost(exercises, lesson.exercises).map((id) => `the exercise ${id} is gone`);
    return [...problems, ...missing, ...unlinkable, ...unmarkable].map(
      (problem) => `${id}: ${problem}`,
    );
  });
}
