/** The way to the hand-in. `marks.js` is a script of its own, which loads when it is first needed. */

import { COURSE_ID, lessonModules } from "../course.ts";
import { loadJson, loadScript } from "../downloads/downloads.ts";
import type { Words } from "../types.ts";
import { LessonStore } from "./store.ts";

export interface AnswersHost {
  course: string;
  lessons: string[];
  words: Words;
  storeOf(lesson: string): LessonStore;
}

export interface AnswersScript {
  toFile(): Promise<Blob>;
  /** Resolves to a sentence if something was left out. */
  open(file: Blob): Promise<string | undefined>;
  form(signal: AbortSignal): Promise<HTMLElement>;
}

/** For the store of the lesson that is `open` or, without one, for the usual store. */
export async function loadAnswers(
  language: string,
  open?: { lesson: string; store: LessonStore },
): Promise<AnswersScript> {
  const [script, words] = (await Promise.all([
    loadScript("marks.js"),
    loadJson(`words/${language}/marks.json`),
  ])) as [{ default(host: AnswersHost): AnswersScript }, Words];
  const storeOf = (lesson: string) =>
    lesson === open?.lesson ? open.store : new LessonStore(open?.store.name, lesson);
  return script.default({
    course: COURSE_ID,
    lessons: Object.keys(lessonModules()),
    words,
    storeOf,
  });
}
