/** `checking.js`: the rules for links, for the `framelab` command. It needs no DOM. */

export { publishedPath } from "./downloads/published.ts";
export { badValue, nearest, parseQuery, splitLink } from "./links/link.ts";
export { unpack } from "./links/packing.ts";
export { refusal, unknownControls } from "./links/params.ts";
export { inSection } from "./links/sections.ts";
export { english } from "./words/words.ts";
