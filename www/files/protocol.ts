/** What the page and the worker say to each other. */

import type { GivenFile } from "../element/types.ts";

/** As `src/formats/remark.rs`. */
export interface Remark {
  file?: string;
  place?: string;
  cause: string;
  values?: (string | number)[];
}

export type Request =
  | { kind: string; files: GivenFile[]; chosen?: string; tried?: string[]; textureSide?: number }
  | { format: string; data: Blob };

export interface Answer {
  /** Paths to try on the server before asking again. */
  download?: string[];
  refusal?: Remark;
  notes?: Remark[];
  /** The file that was opened, and all that were as likely. */
  path?: string;
  candidates?: string[];
  used?: string[];
  data?: Uint8Array<ArrayBuffer>;
}

/** As in `src/formats/limits.rs`, which holds zips to them. */
export const LIMITS = { fileMegabytes: 128, dropMegabytes: 512, files: 5000 };

export class Refusal extends Error {
  constructor(readonly remark: Remark) {
    super(remark.cause);
  }
}
