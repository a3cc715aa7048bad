/** How many of its exercises the reader has passed, on each lesson's card. */

import { h } from "../dom/dom.ts";
import { isAttempt, itemOf } from "../work/attempt.ts";
import { onAttempts } from "../work/attempts.ts";
import { readAll } from "../work/database.ts";
import { cards } from "./contents.ts";
import { say } from "./language.ts";

/** By lesson, for those in which the reader has tried any. */
const passed = new Map<string, number>();

const exercisesOn = (card: HTMLElement) => card.dataset.exercises?.split(" ") ?? [];

export function showPassed(): void {
  for (const { link, id } of cards()) {
    link.querySelector(".passed")?.remove();
    const [done, count] = [passed.get(id), exercisesOn(link).length];
    if (done === undefined) continue;
    const pips = exercisesOn(link).map((_, index) => h("i", { "data-on": index < done }));
    link.append(h("span.passed", {}, ...pips, say("site.passed", { done, count })));
  }
}

async function count({ link, id }: ReturnType<typeof cards>[number]): Promise<void> {
  // Where storage is refused there is nothing to count, and the lesson itself says so.
  const records = new Map(await readAll("", id).catch(() => []));
  const attempts = exercisesOn(link)
    .map((exercise) => records.get(itemOf(exercise))?.value)
    .filter(isAttempt);
  if (attempts.length > 0) passed.set(id, attempts.filter((attempt) => attempt.passed).length);
}

export function followPassed(): void {
  const recount = (some: ReturnType<typeof cards>) => Promise.all(some.map(count)).then(showPassed);
  onAttempts(({ lesson }) => recount(cards().filter(({ id }) => id === lesson)));
  recount(cards());
}
