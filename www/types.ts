/** The shapes that the shell's parts share. Those that come from Rust are in `reports.ts`. */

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

/** Words of the lesson's text. The HTML is ours and trusted; `text` is the same without markup. */
export interface Phrase {
  html: string;
  text: string;
}

/** `docs/exercises.md` has the format. */
interface Asked<Like> {
  id: string;
  /** The id of its section, whose HTML has `<div class="exercise" data-exercise="id"></div>`. */
  section: string;
  /** The picture that it is asked about: its section's state, with its own on top. */
  state: SectionState;
  ask: Phrase;
  hints: Phrase[];
  /** Why the answer is what it is. A prediction of ours always has one. */
  reason?: Phrase;
  /** The wrong answers that are recognised, and what is said of each. */
  mistakes: { name: string; like: Like; say: Phrase }[];
}

export interface Prediction extends Asked<number | string> {
  kind: "predict";
  /** Absent if a number is asked for. */
  choices?: ({ id: string } & Phrase)[];
  /** A number, or the id of a choice. */
  answer: number | string;
  tolerance: number;
  /** The picture that shows the answer. Until one is given, formulas and read-outs must be hidden. */
  reveal: SectionState;
}

/** What the checker knows of one of the lesson's parameters. */
export type Read = Pick<ParamSpec, "name" | "kind" | "default" | "choices" | "min" | "max">;

export interface Setting extends Asked<string> {
  kind: "set";
  /** GLSL: `bool goal(…)`, which takes `reads` in order. So is each mistake's `like`. */
  goal: string;
  reads: Read[];
  /** One right setting, to apply on top of `state`. */
  solution: ParamTexts;
}

/** How some of the numbers of an input are drawn. */
export type Draw =
  | { kind: "range"; min: number; max: number; step?: number }
  | { kind: "among"; values: number[] }
  | { kind: "unit" | "rotation"; size: number };

export interface Case {
  inputs: number[];
  /** The solution's values, and then any that are as right. */
  accepted: number[][];
  /** How far each value may be off. */
  slack: number[];
}

/** All that the page needs to check an answer with no solution. */
export interface KnownValues {
  cases: Case[];
  /** What each known mistake gives on each case. */
  mistaken: { values?: number[]; isSound: boolean }[][];
}

export interface Coding extends Asked<string> {
  kind: "write" | "fix";
  function: string;
  /** Such as `float diffuse(vec3 n, vec3 l)`. */
  signature: string;
  /** Whether the function is in the shader file `path`, or stands in for one of `technique.rs`. */
  runsOn: "gpu" | "cpu";
  path: string;
  /** These, and each mistake's `like`, are sources such as a student would hand in. */
  starter: string;
  solution: string;
  /** What stands above the function in its file, and an answer may therefore use. */
  given: { name: string; code: string }[];
  /** Built-in functions that an answer may not call. */
  refuse: string[];
  /** For each parameter that goes in. */
  inputs: Draw[][];
  /** GLSL: `bool prepare(inout …)`, which may change the drawn inputs, and says if they will do. */
  prepare?: string;
  /** The author's own inputs, flat. Only these may lie exactly on a boundary. */
  cases: number[][];
  /** GLSL: each is `also(…, result)`, which gives a result that is as right as that one. */
  also: string[];
  tolerance: number;
  /** The parameters that show a call. GLSL's `picture(…)` gives the numbers for `{0}`, `{1}`…. */
  picture?: { params: (Read & { template: string })[]; source: string };
  /** Set if the solution has stayed behind. It is then empty, as is all that could give it away. */
  secret?: KnownValues;
}

export type Exercise = Prediction | Setting | Coding;

/** The body of a lesson's text, built. Its HTML is ours and trusted. */
export interface Guide {
  sections: Section[];
  exercises: Exercise[];
  /** By id, the HTML of each term of the glossary that it uses. */
  terms: Words;
  before: { id: string; title: string }[];
  after: { id: string; title: string }[];
}

export interface LessonSchema extends Schema {
  /** For a course's own lesson: the built-in one that draws it. */
  runsOn?: string;
  /** Its own shader, whose files go by the name `shaders/<folder>/`. */
  shader?: { folder: string; scene: "model" | "plane"; source: string };
}

export interface Lesson {
  schema: LessonSchema;
  text: LessonText;
}

export interface GivenFile {
  path: string;
  blob: Blob;
  /** The same contents, if they came as bytes. The first job takes them, and is spared the reading. */
  bytes?: Uint8Array<ArrayBuffer>;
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
  /** What it was read as, such as `model`. */
  kind: string;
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
