/** All that a lesson needs before its first frame, fetched at once. */

import { course, lessonModules } from "../course.ts";
import { loadImage, loadJson, loadWords } from "../downloads/downloads.ts";
import type { Guide, Lesson } from "../types.ts";
import type { Say } from "../words/template.ts";
import { instantiate } from "./engine.ts";
import { prepareContext } from "./surface.ts";

export function downloadTexts(id: string, language: string): Promise<[Lesson, Say]> {
  const lesson = loadJson(`lessons/${language}/${id}.json`) as Promise<Lesson>;
  return Promise.all([lesson, loadWords(language)]);
}

/** The sections of the text, which an embed does without. */
export function downloadGuide(id: string, language: string): Promise<Guide> {
  return loadJson(`lessons/${language}/guides/${id}.json`) as Promise<Guide>;
}

export async function downloadLesson(id: string, language: string) {
  const loadArt = async (path: string) => ({ path, image: await loadImage(`art/${path}`) });
  const downloads = Promise.all([
    downloadTexts(id, language),
    Promise.all(((course ?? BUILD).art[id] ?? []).map(loadArt)),
    instantiate(lessonModules()[id] ?? ""),
  ]);
  prepareContext();
  const [[lesson, say], art, engine] = await downloads;
  return { lesson, say, art, engine };
}
