/** Filled in by the build. */
declare const BUILD: {
  /** The wasm module that holds each lesson, in reading order. */
  modules: Record<string, string>;
  /** The pictures of each lesson that has any, so that they need not wait for its other files. */
  art: Record<string, string[]>;
  languages: string[];
};

/** By how their paths begin, the hashes in the names of the inner files. */
declare const HASHES: Record<string, string>;

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.yaml" {
  const words: Record<string, string>;
  export default words;
}

/** The JavaScript half of `engine/formats.wasm`. */
declare module "framelab-formats-glue" {
  const glue: import("./engine/engine.ts").Glue<typeof import("framelab-formats")>["default"];
  export default glue;
}

/** The JavaScript half of `engine/glsl.wasm`. */
declare module "framelab-glsl-glue" {
  import type * as Exports from "framelab-glsl";

  const glue: import("./engine/engine.ts").Glue<typeof Exports>["default"];
  export default glue;
}

declare module "framelab-*-words" {
  const words: Record<string, string>;
  export default words;
}
