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
  when: Condition;
  stagedWith: Condition;
}

/** For each name, the values of which it must have one. */
export type Condition = Record<string, string[]>;

export interface Schema {
  id: string;
  chapter: string;
  art: string[];
  keys: string[];
  actions: string[];
  /** The kind of file that it takes, if any. */
  opens: string;
  exports: string[];
  pixelArt: boolean;
  /** Whether a reader can paint or sculpt in it. */
  keepsWork: boolean;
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
  formulas: { when: Condition; caption: string; mathHtml: string }[];
  bodyHtml: string;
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

/** What the values of the parameters mean for the controls and the link. */
export interface Standing {
  /** They have no effect under the other settings. */
  idle: string[];
  /** Each with the pitfall that puts its own value in that one's place. */
  overridden: Record<string, string>;
  /** A link must hold them even at their defaults. */
  pinned: string[];
}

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

export interface DrawEntry {
  label: string;
  file: string;
  line: number;
  calls: string[];
}

export type Rgba = [number, number, number, number];
export type Fate = "culled" | "scissor" | "discarded" | "stencil" | "depth" | "written";

/** A test that is off is absent. Strings in capitals are GL's constants. */
export interface DrawState {
  scissor?: [number, number, number, number];
  clears?: ("color" | "depth" | "stencil")[];
  cull?: [face: string, frontFace: string];
  stencil?: { func: string; ref: number; mask: number; ops: [string, string, string] };
  depth?: { func: string; writes: boolean };
  blend?: { factors: [string, string]; equation: string; constant: Rgba };
  colorMask?: boolean[];
}

export interface PixelEvent {
  draw: number;
  label: string;
  outcome: Fate | "cleared";
  before: Rgba;
  after: Rgba;
  depth: [before: number, after: number];
  stencil: [before: number, after: number];
  state: DrawState;
  /** How many of the draw's fragments met each fate. A clear has none. */
  fragments?: Partial<Record<Fate, number>>;
  /** The depth of the nearest fragment that reached the depth test. */
  nearest?: number;
  /** The shader's colour, if exactly one fragment was written. */
  source?: Rgba;
}

export interface PixelHistory {
  color: Rgba;
  depth: number;
  distance?: number;
  stencil: number;
  overdraw: number;
  /** The first draw of the frame with the stencil test on. */
  firstStencilDraw?: number;
  events: PixelEvent[];
}
