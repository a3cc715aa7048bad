/** The shapes that the shell's parts share. Those that come from Rust are in `reports.ts`. */

import type { Exercise } from "./exercises/types.ts";
import type { Notes, ParamSpec, Schema } from "./reports.ts";

export type * from "./reports.ts";

export type Kind = ParamSpec["kind"];
export type Condition = ParamSpec["when"];
export type Readout = Notes["readouts"][string];
export type Rgba = [number, number, number, number];

export type Words = Record<string, string>;

/** A lesson's file of `www/text`, built. Fields that end in `Html` are ours and trusted. */
export interface LessonText {
  title: string;
  summary: string;
  picture: string;
  hint: string;
  params: Words;
  choices: Record<string, Words>;
  pitfalls: Words;
  presets: Words;
  actions: Words;
  keys: Words;
  handles: Words;
  labels: Words;
  messages: Words;
  readouts: Words;
  words: Words;
  draws: Words;
  formulas: { id: string; when: Condition; caption: string; mathHtml: string }[];
}

/** What a section does to the lesson. */
export interface SectionState {
  /** Those that it sets. The others have their defaults. */
  params: ParamTexts;
  view?: string;
  paused?: true;
  tick?: number;
  /** The controls and the formulas that it needs, if not all. */
  show?: string[];
  formulas?: string[];
  /** The draws, labels, handles and colours that it leaves out of the picture. */
  omit: string[];
}

export interface Section extends SectionState {
  id: string;
  title: string;
  /** The accents that its picture has, and which a formula can therefore point at. */
  colors: string[];
  html: string;
  /** Set while the state is that of one of its exercises. */
  exercise?: string;
}

/** The body of a lesson's text, built. Its HTML is ours and trusted. */
export interface Guide {
  sections: Section[];
  exercises: Exercise[];
  /** By id, the HTML of each term of the glossary that it uses. */
  terms: Words;
  before: { id: string; title: string }[];
  after: { id: string; title: string }[];
}

export interface Lesson {
  schema: Schema;
  text: LessonText;
}

export interface GivenFile {
  path: string;
  blob: Blob;
}

export interface OpenFile {
  /** It may lie inside one of `given`, if that is a zip. */
  path: string;
  /** All that it takes to open it again. */
  given: GivenFile[];
  /** The same whenever this file is opened. The reader's edits are stored under it. */
  key: string;
  /** Where it was downloaded from. A file without one cannot go into a link. */
  src?: string;
  /** The parameters that the lesson changed to suit it. */
  params: ParamTexts;
}

/** What "download as one file" writes into the page. Only that copy of the suite ever reads it. */
export interface Saved {
  version: 2;
  link: string;
  /** Where its readers' own changes go. */
  store: string;
  file?: { path: string; key: string; given: { path: string; base64: string }[] };
  work: { item: string; base64: string };
}

/** Parameters by name, as a link writes them. */
export type ParamTexts = Record<string, string>;
