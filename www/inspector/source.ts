/** The lesson's real source, as the build highlighted it, or an edited shader as it runs. */

import { h, setOwnHtml } from "../dom/dom.ts";
import type { DrawEntry, LessonSchema } from "../types.ts";
import type { InspectorHost } from "../view/inspector-button.ts";
import type { Part } from "./part.ts";
import { tell } from "./words.ts";

/** A file's lines as HTML. */
export async function linesOf(host: InspectorHost, file: string): Promise<string[]> {
  const edited = host.edits.inUse[file]?.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return edited?.split("\n") ?? ((await host.loadJson(`source/${file}.json`)) as string[]);
}

/** A file with one line lit; with `reach`, only that many lines to each side of it. */
export async function listing(
  host: InspectorHost,
  file: string,
  lit = 0,
  reach = Infinity,
): Promise<HTMLElement> {
  const lines = await linesOf(host, file);
  const code = h("pre.code", { tabindex: 0, role: "group", "aria-label": file });
  const html = lines
    .map((html, index) => ({ html, number: index + 1 }))
    .filter(({ number }) => Math.abs(number - lit) <= reach)
    .map(
      ({ html, number }) =>
        `<span class="line${number === lit ? " lit" : ""}" data-number="${number}">${html}\n</span>`,
    )
    .join("");
  setOwnHtml(code, html);
  return code;
}

/** Offers these files, and keeps the choice if it is still among them. */
export function offerFiles(
  select: HTMLSelectElement,
  files: string[],
  name = (file: string) => file,
): void {
  const chosen = select.value;
  const options = files.map((value) => h("option", { value }, name(value)));
  const signature = (list: Iterable<HTMLOptionElement>) => [...list].map(({ text }) => text).join();
  if (signature(options) !== signature(select.options)) select.replaceChildren(...options);
  if (files.includes(chosen)) select.value = chosen;
}

/** Whether a file is in one of the lesson's own folders. */
export function isOwnFile(
  { id, runsOn = id, chapter, shader }: LessonSchema,
  path: string,
): boolean {
  const folders = shader
    ? [`shaders/${shader.folder}/`]
    : [`shaders/${runsOn}/`, `src/lessons/${chapter}/${runsOn.replaceAll("-", "_")}/`];
  return folders.some((folder) => path.startsWith(folder));
}

/** The order in which to read a lesson's files. */
const READING_ORDER = [
  "technique.glsl",
  "model.glsl",
  "plane.glsl",
  "technique.rs",
  "pitfalls.glsl",
  "pitfalls.rs",
  "mod.rs",
];

function byWorth(a: string, b: string): number {
  const rank = (file: string) => {
    const place = READING_ORDER.findIndex((name) => file.endsWith(`/${name}`));
    return place >= 0 ? place : READING_ORDER.length;
  };
  return rank(a) - rank(b);
}

export class SourceTab implements Part {
  readonly #select = h("select", {
    "aria-label": tell("source.file"),
    onchange: () => this.#show(),
  });
  readonly #view = h("div.fill");
  readonly element = h("div.source-tab", {}, this.#select, this.#view);
  #entry: DrawEntry | undefined;
  #shown = "";

  constructor(readonly host: InspectorHost) {}

  async refresh(draws: DrawEntry[]): Promise<void> {
    const { session, edits } = this.host;
    const all = (await this.host.loadJson("source/index.json")) as string[];
    const own = all.filter((file) => isOwnFile(session.lesson.schema, file));
    const files = [
      ...own.sort(byWorth),
      ...draws.map(({ file }) => file),
      ...Object.keys(edits.originals()),
    ];
    offerFiles(this.#select, [...new Set(files)], (path) =>
      path in edits.inUse ? tell("shaders.edited", { path }) : path,
    );

    const entry = draws[session.options.draw ?? -1];
    if (entry && JSON.stringify(entry) !== JSON.stringify(this.#entry))
      this.#select.value = entry.file;
    this.#entry = entry;
    await this.#show();
  }

  async #show(): Promise<void> {
    const file = this.#select.value;
    const line = this.#entry?.file === file ? this.#entry.line : 0;
    const wanted = `${file}:${line}:${this.host.edits.inUse[file]}`;
    if (wanted === this.#shown) return;
    const code = await listing(this.host, file, line);
    if (file !== this.#select.value) return;
    this.#shown = wanted;
    this.#view.replaceChildren(code);
    code.scrollTop =
      (code.querySelector<HTMLElement>(".lit")?.offsetTop ?? 0) - code.clientHeight / 2;
  }
}
