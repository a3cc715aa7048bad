// Generated from src/debugger/reports.rs by `npm test -- native`.

/** An error or an undefined result: the key of its sentence, and what fills the blanks. */
export interface Problem {
  key: string;
  blanks: Record<string, string>;
  path?: string;
  line: number;
  column: number;
}

export interface Value {
  typeName: string;
  /** A letter for each number: `b`, `i`, `u` or `f`. */
  scalars: string;
  bits: number[];
}

export interface Evaluation {
  value: Value;
  undefined: Problem[];
}

/** A function's result, or one of its parameters. */
export interface Slot {
  name: string;
  direction: "in" | "out" | "inout";
  typeName: string;
  scalars: string;
}

export interface Declaration {
  name: string;
  line: number;
  result: Slot;
  parameters: Slot[];
}

export interface BuiltInCall {
  name: string;
  path?: string;
  line: number;
}

/** A place in the source where a run takes note. */
export interface Site {
  kind: "value" | "parameter" | "input" | "condition" | "return" | "call" | "discard" | "texture" | "round" | "loopEnd";
  name: string;
  path: string;
  line: number;
  canBeDrawn: boolean;
}

/** One texel of a texture read. */
export interface Tap {
  uniform: number;
  level: number;
  x: number;
  y: number;
  /** Of a cube map. */
  face: number;
  weight: number;
  value: Value;
}

export interface Step {
  site: number;
  /** How many calls deep: 0 is in `main`. */
  depth: number;
  value: Value;
  taps: Tap[];
  undefined: Problem[];
}

/** A uniform or an output, as it is at the end of a run. */
export interface Shared {
  name: string;
  isUniform: boolean;
  isFlat: boolean;
  path: string;
  line: number;
  value: Value;
}

export interface Run {
  /** The stage's own file. */
  path: string;
  sites: Site[];
  steps: Step[];
  shared: Shared[];
  /** Whether the run went on after the last step that there was room for. */
  isCut: boolean;
  error?: Problem;
}

export interface CornerRun {
  id: number;
  weight: number;
  run: Run;
}

export interface TextureUse {
  uniform: number;
  label: string;
  size: [number, number];
  isCube: boolean;
  sampler: string[];
  /** The earlier draw of this frame that last drew into it, or into each of its faces. */
  drawnBy: number[];
  /** Which buffer of that draw's target it is. */
  buffer: string;
}

export interface FragmentTrace {
  /** Absent if the shader discards the fragment or gives no colour, as is `gpuColor`. */
  color?: [number, number, number, number];
  gpuColor?: [number, number, number, number];
  agrees: boolean;
  /** False in a target of depths alone. */
  hasColor: boolean;
  wasWritten: boolean;
  run: Run;
  corners: CornerRun[];
  textures: TextureUse[];
}
