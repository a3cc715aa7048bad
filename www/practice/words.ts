/** The build makes one `exercises.js` for each language, with that language's words in it. */

import words from "framelab-exercises-words";
import { withCodeSpans } from "../dom/code-spans.ts";
import { h } from "../dom/dom.ts";
import { sayIn } from "../words/template.ts";

export const tell = sayIn(words);

/** A sentence that may quote the student's code. */
export const sentence = (text: string, tone = "plain") =>
  h("p", { "data-tone": tone }, ...withCodeSpans(text));
