/** `checking.js`: the rules for links, for the `framelab` command. It needs no DOM. */

export { publishedPath } from "../downloads/published.ts";
export { english } from "../words/words.ts";
export { badValue, nearest, parseQuery, splitLink } from "./link.ts";
export { unpack } from "./packing.ts";
export { refusal, unknownControls } from "./params.ts";
