/** The way to the lesson's text. `guide.js` and `present.js` each lay it out, and a plain embed loads neither. */

import { loadJson, loadScript } from "../downloads/downloads.ts";
import { downloadGuide } from "../engine/lesson-files.ts";
import type { Guide, ParamTexts, SectionState, Words } from "../types.ts";
import type { messageOf } from "../words/words.ts";
import type { Workspace } from "../work/workspace.ts";
import type { Formulas } from "./formulas.ts";
import { loadMathsFontFor } from "./maths-font.ts";

/** What the script is handed of the element. */
export interface GuideHost {
  workspace: Workspace;
  root: HTMLElement;
  /** The picture and its tools, with `panels` last. */
  bench: HTMLElement;
  panels: HTMLElement;
  controls: HTMLElement;
  /** Shows the controls and formulas that a section needs or, with none, all of them. */
  showPanels(section: SectionState | undefined): void;
  resetsTo(params: ParamTexts): void;
  Formulas: typeof Formulas;
  messageOf: typeof messageOf;
}

export interface GuideView {
  /** A link has been opened: goes to its section, and takes up its layout. */
  followLink(): void;
  /** Sets the picture for an exercise: to its own state unless another is given, and then `params`. */
  enterExercise(id: string, state?: SectionState, params?: ParamTexts): void;
  /** Leaves the text as it is, to be read without the picture. */
  close(): void;
}

export type GuideScript = (host: GuideHost) => GuideView;

export async function loadGuideScript(
  id: string,
  language: string,
  name: "guide" | "present",
): Promise<GuideScript> {
  const [script, guide, words] = (await Promise.all([
    loadScript(`${name}.js`),
    downloadGuide(id, language),
    loadJson(`words/${language}/${name}.json`),
  ])) as [{ default(host: GuideHost, guide: Guide, words: Words): GuideView }, Guide, Words];
  return (host) => {
    const view = script.default(host, guide, words);
    const text = host.root.querySelector(".prose:has(math),.deck");
    if (text) loadMathsFontFor(text);
    return view;
  };
}
