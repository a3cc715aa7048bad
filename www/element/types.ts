/** The shapes of what the build and the wasm module hand to the shell. */

export type Kind =
  "float" | "int" | "bool" | "choice" | "color" | "vector" | "camera" | "text" | "list";

export interface ParamSpec {
  name: string;
  kind: Kind;
  /** As a link writes it. */
  default: string;
  choices: string[];
  min?: number;
  max?: number;
  pitch: [number, number];
  pitfall: boolean;
  logarithmic: boolean;
  when: string;
}

export interface Schema {
  id: string;
  chapter: string;
  art: string[];
  keys: string[];
  actions: string[];
  params: ParamSpec[];
}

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
  formulas: { when: string; caption: string; mathHtml: string }[];
  bodyHtml: string;
}

export interface Lesson {
  schema: Schema;
  text: LessonText;
}

/** Parameters by name, as a link writes them. */
export type ParamTexts = Record<string, string>;

/** A matrix is a list of columns. */
export type Readout = number | string | number[] | number[][];

interface Placed {
  key: string;
  at: [number, number];
  color: number;
}

export interface LabelNote extends Placed {
  side: "above" | "below" | "left" | "right" | "centre" | "corner";
  style: "tag" | "plain" | "title";
  values: Readout[];
}

export interface HandleNote extends Placed {
  index: number;
}

export interface Notes {
  labels: LabelNote[];
  handles: HandleNote[];
  messages: string[];
  readouts: Record<string, Readout>;
}
