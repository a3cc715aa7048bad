/** The `<frame-lab>` element, which `framelab.js` defines. */

export type ParamValue = number | boolean | string | number[] | string[];
export type Rgba = [red: number, green: number, blue: number, alpha: number];

export interface CatalogParam {
  name: string;
  kind: "float" | "int" | "bool" | "choice" | "color" | "vector" | "camera" | "text" | "list";
  default: ParamValue;
  min?: number;
  max?: number;
  choices?: string[];
  /** It switches on a classic mistake. */
  pitfall: boolean;
}

export interface CatalogLesson {
  id: string;
  chapter: string;
  title: string;
  params: CatalogParam[];
}

export interface Draw {
  label: string;
  file: string;
  line: number;
  calls: string[];
  /** Absent for the picture itself. `colors` names its attachments, and `face` is of a cube map. */
  target?: { label: string; size: [number, number]; colors: string[]; face?: number };
}

export interface DebuggedPixel {
  /** The shader's output before blending, or null if it discards the fragment. */
  color: Rgba | null;
  /** Each value in the order that it was computed. A vector or a matrix is a flat array. */
  trace: {
    path: string;
    line: number;
    name: string;
    value: number | boolean | (number | boolean)[];
  }[];
}

export interface PixelEvent {
  /** An index into `draws()`. */
  draw: number;
  outcome: "cleared" | "written" | "scissor" | "culled" | "discarded" | "stencil" | "depth";
  before: Rgba;
  after: Rgba;
}

/** A vector or a matrix is a flat array. */
export type GlslValue = number | boolean | (number | boolean)[];

export interface ExerciseEntry {
  id: string;
  kind: "predict" | "set" | "write" | "fix";
  /** Some answer of this reader's has passed. */
  passed: boolean;
  /** The source that `write` and `fix` begin with. */
  starter?: string;
}

export interface ExerciseResult {
  passed: boolean;
  message?: string;
  /** Of the answer's source, for a compile error or a run that could not finish. */
  line?: number;
  /** The simplest call that the answer gets wrong. One that could not finish got `null`. */
  failure?: { call: string; expected: GlslValue; got: GlslValue | null };
}

export interface FigureOptions {
  /** In pixels, from 1 to 4096, for `png` and the two figures. */
  width?: number;
  /** Draws one of the two figures on a light ground. */
  light?: boolean;
}

export type ExportFormat =
  | "png"
  | "figure-png"
  | "figure-svg"
  | "starter-html"
  | "answers"
  | "tmj"
  | "tmx"
  | "csv"
  | "map-png"
  | "atlas-png"
  | "height-png";

/** Methods run in the order called, on screen or not. A refusal rejects, and changes nothing. */
export interface FrameLabElement extends HTMLElement {
  /** The current lesson has drawn its first frame. */
  readonly ready: Promise<void>;
  getParams(): Promise<Record<string, ParamValue>>;
  setParams(values: Record<string, ParamValue>): Promise<void>;
  /** The link's part from `#` on. */
  link(): Promise<string>;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Pauses, advances by ticks of 1/120 s, and draws one frame. */
  step(ticks?: number): Promise<void>;
  /** Back to tick 0, with the same parameters. */
  reset(): Promise<void>;
  readouts(): Promise<Record<string, number | string>>;
  /** The current frame, top row first. It is the canvas's size by default. */
  capture(width?: number, height?: number): Promise<ImageData>;
  draws(): Promise<Draw[]>;
  /** In the coordinates of `capture()`. */
  explainPixel(x: number, y: number): Promise<{ color: Rgba; events: PixelEvent[] }>;
  /** One draw's last fragment on that pixel, worked out again on the CPU. */
  debugPixel(x: number, y: number, draw: number): Promise<DebuggedPixel>;
  /** Sources by path. */
  shaders(): Promise<Record<string, string>>;
  /** The short files that hold the lesson's idea, as they run. */
  technique(): Promise<{ path: string; source: string }[]>;
  /** Of the lesson's text, in order. A link's `section` takes an `id`. */
  sections(): Promise<{ id: string; title: string }[]>;
  /** In the order of the text. A link's `exercise` takes an `id`. */
  exercises(): Promise<ExerciseEntry[]>;
  /** Source, a number or a choice; `set` takes the current parameters. A wrong answer resolves too. */
  submit(id: string, answer?: string | number): Promise<ExerciseResult>;
  /** A compile error rejects with `line` set. */
  setShader(path: string, source: string): Promise<void>;
  /** The first is the one to open; the others are there to be referred to. */
  loadFiles(files: Iterable<File | { path: string; data: Uint8Array }>): Promise<void>;
  /** Adds a file of `exportFile("answers")` to the reader's work, and replaces none of that. */
  importAnswers(file: Blob): Promise<void>;
  exportFile(format: ExportFormat, options?: FigureOptions): Promise<Blob>;
}

/** What `customElements.get("frame-lab")` gives. */
export interface FrameLabConstructor {
  new (): FrameLabElement;
  catalog(): Promise<CatalogLesson[]>;
}

declare global {
  interface HTMLElementTagNameMap {
    "frame-lab": FrameLabElement;
  }

  interface GlobalEventHandlersEventMap {
    "framelab-change": CustomEvent<{ link: string }>;
    "framelab-error": CustomEvent<{ message: string }>;
    "framelab-result": CustomEvent<{ lesson: string; exercise: string; passed: boolean }>;
  }

  interface CustomElementRegistry {
    get(name: "frame-lab"): FrameLabConstructor | undefined;
    whenDefined(name: "frame-lab"): Promise<FrameLabConstructor>;
  }
}
