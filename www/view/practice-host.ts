/** The way to a lesson's exercises. `exercises.js` is a script of its own, which a plain embed never loads. */

import { loadJson, loadScript } from "../downloads/downloads.ts";
import { compile } from "../engine/engine.ts";
import { downloadGuide } from "../engine/lesson-files.ts";
import { Session } from "../engine/session.ts";
import type { ExerciseEntry, ExerciseResult } from "../public.d.ts";
import type { Guide } from "../types.ts";
import { messageOf } from "../words/words.ts";
import type { Workspace } from "../work/workspace.ts";
import type { GuideView } from "./guide-host.ts";

/** What the script is handed of the element. */
export interface PracticeHost {
  workspace: Workspace;
  root: HTMLElement;
  enter: GuideView["enterExercise"];
  messageOf: typeof messageOf;
  loadJson: typeof loadJson;
  loadScript: typeof loadScript;
  compile: typeof compile;
  loadSession: typeof Session.load;
}

export interface PracticeView {
  list(): ExerciseEntry[];
  submit(id: string, answer: unknown): Promise<ExerciseResult>;
  /** Puts each exercise in its place in the text, once that is on the page. */
  fillText(): void;
  /** A link is about to be opened, and must show the lesson's own picture. */
  release(): void;
  /** A link has been opened: takes up the exercise that it names. */
  followLink(): Promise<void>;
  close(): void;
}

export type PracticeScript = (
  page: Pick<PracticeHost, "workspace" | "root" | "enter">,
) => PracticeView;

export async function loadPracticeScript(id: string, language: string): Promise<PracticeScript> {
  const [script, guide] = (await Promise.all([
    loadScript(`exercises.${language}.js`),
    downloadGuide(id, language),
  ])) as [{ default(host: PracticeHost, guide: Guide): PracticeView }, Guide];
  const helpers = { messageOf, loadJson, loadScript, compile, loadSession: Session.load };
  return (page) => script.default({ ...page, ...helpers }, guide);
}
