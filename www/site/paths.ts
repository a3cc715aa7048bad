/** The paths through the lessons, which the build has written into the page, and the one taken. */

import { byId } from "./contents.ts";
import { remember, settings } from "./settings.ts";

export const paths = [...document.querySelectorAll<HTMLElement>(".path")].map((element) => {
  const steps = [...element.querySelectorAll<HTMLAnchorElement>("li a")];
  const lessons = steps.map((step) => step.hash.slice(1));
  return { element, id: element.dataset.path, steps, lessons };
});

/** The path that the reader came by, if it leads through this lesson. */
export const pathThrough = (lesson: string) =>
  paths.find(({ id, lessons }) => id === settings.path && lessons.includes(lesson));

/** A lesson that is chosen from a path takes the reader onto it, and one from a chapter off it. */
export function noteTheWayIn(): void {
  byId("front").addEventListener("click", ({ target }) => {
    const link = (target as Element).closest("a");
    const path = link?.closest<HTMLElement>(".path")?.dataset.path;
    if (link && path !== settings.path) remember({ path });
  });
}
