// Generated from src/reports.rs by `npm test -- native`.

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

export interface ParamSpec {
  name: string;
  kind: "float" | "int" | "bool" | "choice" | "color" | "vector" | "camera" | "text" | "list";
  /** As a link writes it. */
  default: string;
  choices: string[];
  min?: number;
  max?: number;
  pitch: [number, number];
  pitfall: boolean;
  logarithmic: boolean;
  /** For each name, the values of which it must have one. */
  when: Record<string, string[]>;
  stagedWith: Record<string, string[]>;
}

/** What the values of the parameters mean for the controls and the link. */
export interface Standing {
  /** They have no effect under the other settings. */
  idle: string[];
  /** Each with the pitfall that puts its own value in that one's place. */
  overridden: Record<string, string>;
  /** A link must hold them even at their defaults, or opening it would change them. */
  pinned: string[];
}

export interface Notes {
  labels: LabelNote[];
  handles: HandleNote[];
  messages: string[];
  readouts: Record<string, (number | string | number[] | number[][])>;
}

export interface LabelNote {
  key: string;
  at: [number, number];
  color: number;
  side: "above" | "below" | "left" | "right" | "centre" | "corner";
  style: "tag" | "plain" | "title";
  values: (number | string | number[] | number[][])[];
  /** A word of the text points at it. */
  lit: boolean;
}

export interface HandleNote {
  key: string;
  at: [number, number];
  color: number;
  index: number;
  lit: boolean;
}

export interface ShaderFault {
  path: string;
  line: number;
  message: string;
  /** What the program defines. Any of them may be empty. */
  defines: string[];
  refused?: RefusedShader;
}

/** A shader as the browser was given it, with its includes in place. */
export interface RefusedShader {
  /** 0 for the vertex shader, and 1 for the fragment shader. */
  stage: number;
  source: string;
  paths: string[];
}

/** The draw that a frame stopped after. It has no name if the frame has no such draw. */
export interface Stop {
  number: number;
  name?: string;
}

export interface DrawEntry {
  label: string;
  file: string;
  line: number;
  /** Absent for the picture itself. */
  target?: TargetEntry;
  /** Empty unless they were asked for. */
  calls: string[];
}

export interface TargetEntry {
  label: string;
  size: [number, number];
  /** The labels of its colour attachments. */
  colors: string[];
  /** Of a cube map, in GL's order. */
  face?: number;
}

export interface DrawDetails {
  calls: string[];
  state: DrawState;
  shaders?: string[];
  /** Those that the shaders really use. */
  uniforms?: UniformValue[];
}

export interface UniformValue {
  name: string;
  /** Floats in one value: 9 and 16 are matrices. */
  width?: number;
  values?: number[];
  texture?: string;
  size?: [number, number];
  sampler?: [string, string, string, string];
}

/** A test that is off is absent. Strings in capitals are GL's constants. */
export interface DrawState {
  scissor?: [number, number, number, number];
  clears?: ("color" | "depth" | "stencil")[];
  /** The face that is culled, and how the front winds. */
  cull?: [string, string];
  stencil?: StencilState;
  depth?: DepthState;
  blend?: BlendState;
  colorMask?: [boolean, boolean, boolean, boolean];
}

export interface StencilState {
  func: string;
  reference: number;
  mask: number;
  ops: [string, string, string];
}

export interface DepthState {
  func: string;
  writes: boolean;
}

export interface BlendState {
  factors: [string, string];
  equation: string;
  constant: [number, number, number, number];
}

export interface PixelHistory {
  color: [number, number, number, number];
  depth: number;
  distance?: number;
  stencil: number;
  overdraw: number;
  /** The first draw of the frame with the stencil test on. */
  firstStencilDraw?: number;
  events: PixelEvent[];
}

export interface PixelEvent {
  draw: number;
  label: string;
  outcome: "cleared" | "culled" | "scissor" | "discarded" | "stencil" | "depth" | "written";
  before: [number, number, number, number];
  after: [number, number, number, number];
  /** Before and after, as is `stencil`. */
  depth: [number, number];
  stencil: [number, number];
  state: DrawState;
  /** How many of the draw's fragments met each outcome. A clear has none. */
  fragments?: Record<string, number>;
  /** The depth of the nearest fragment that reached the depth test. */
  nearest?: number;
  /** The shader's colour, if exactly one fragment was written. */
  source?: [number, number, number, number];
}

/** One value of the stencil or of the overdraw. */
export interface LegendRow {
  value: number;
  color: [number, number, number, number];
  /** Of the pixels. */
  share: number;
}
