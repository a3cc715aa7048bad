/** What the page and the worker say to each other. */

import type { Pixels } from "../dom/pixels.ts";
import type { GivenFile } from "../types.ts";

/** As `src/formats/diagnostic.rs`. */
export interface Diagnostic {
  file?: string;
  place?: string;
  cause: string;
  values?: (string | number)[];
}

/** What the page made of an SVG. */
export interface Drawn {
  file: Uint8Array;
  pixels?: Pixels;
  notes: Diagnostic[];
}

export interface Reading {
  kind: string;
  files: GivenFile[];
  chosen?: string;
  tried?: string[];
  textureSide?: number;
}

export type Request = Reading | { format: string; data: Blob };

export interface Answer {
  /** Paths to try on the server before asking again. */
  download?: string[];
  /** Ask again of the module that has the rarer decoders. */
  needsCodecs?: boolean;
  /** SVGs for the page to draw before asking again. */
  draw?: Uint8Array[];
  refusal?: Diagnostic;
  notes?: Diagnostic[];
  /** Of those that the lesson opens, the kind that this is the answer for. */
  kind?: string;
  /** The file that was opened, and all that were as likely. */
  path?: string;
  candidates?: string[];
  used?: string[];
  data?: Uint8Array<ArrayBuffer>;
}

/** As in `src/formats/limits.rs`, which holds zips to them. */
export const LIMITS = { fileMegabytes: 128, dropMegabytes: 512, files: 5000, imageSide: 8193 };

export class Refusal extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.cause);
  }
}
