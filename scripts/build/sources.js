// The source that readers see, highlighted at build time from the very files that were compiled.

import { existsSync, statSync } from "node:fs";
import { StreamLanguage } from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as rust } from "@lezer/rust";
import { filesUnder, read, write } from "../shell.js";
import { escapeHtml } from "./markdown.js";

const glsl = StreamLanguage.define(shader).parser;

/** The tokens that `prose.css` colours. */
const COLOURED = /^tok-(keyword|comment|string|number|bool|atom|typeName|macroName|meta)$/;

/**
 * A line of HTML for each line of the code.
 * @param {string} code
 * @param {string} file all but Rust is coloured as GLSL
 */
export function highlight(code, file) {
  const lines = [""];
  /** @type {(text: string, classes: string) => void} */
  const put = (text, classes) => {
    const token = classes.split(" ").find((name) => COLOURED.test(name));
    lines.push(
      lines.pop() + (token ? `<span class=${token}>${escapeHtml(text)}</span>` : escapeHtml(text)),
    );
  };
  highlightCode(code, (file.endsWith(".rs") ? rust : glsl).parse(code), classHighlighter, put, () =>
    lines.push(""),
  );
  return lines;
}

/** @param {string} outdir */
export function writeSources(outdir) {
  const all = ["src/lessons", "src/draw", "shaders"].flatMap(filesUnder);
  const files = all.filter((file) => !file.endsWith("/tests.rs"));
  for (const file of files) {
    const out = `${outdir}/source/${file}.json`;
    if (!existsSync(out) || statSync(out).mtimeMs < statSync(file).ctimeMs)
      write(out, JSON.stringify(highlight(read(file).trimEnd(), file)));
  }
  write(`${outdir}/source/index.json`, JSON.stringify(files));
}
