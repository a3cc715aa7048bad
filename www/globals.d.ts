/** Filled in by the build. */
declare const BUILD: {
  /** The wasm module that holds each lesson, in reading order. */
  modules: Record<string, string>;
  languages: string[];
};

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.yaml" {
  const words: Record<string, string>;
  export default words;
}
