// npm run text -- ID…: checks lessons' texts against the site that `npm start` last built, and
// compiles nothing. `--about 'ID?query'` lists what a text can name; `--look` takes screenshots.

import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { shelvesOf } from "../build/exercises/library.js";
import { walk } from "../build/exercises/walk.js";
import { Guides } from "../build/guides.js";
import { itemsIn, wrongFunctions } from "../build/listings.js";
import { Mistake } from "../build/mistakes.js";

import { engineOf } from "../build/pictures.js";
import { shortcomings, wordsIn } from "../build/standard.js";
import { pairsIn } from "../build/states.js";
import { filesOf } from "../build/techniques.js";
import { LANGUAGES } from "../build/texts.js";
import { Failure } from "../shell.js";

const SITE = "build/site";

/** @param {string[]} args */
export default async function text(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      about: { type: "boolean" },
      draw: { type: "string" },
      look: { type: "boolean" },
      phone: { type: "boolean" },
      lang: { type: "string" },
    },
  });
  if (!existsSync(`${SITE}/catalog.json`))
    throw new Failure("Build the site first, with npm start.");
  const guides = new Guides(engineOf(SITE));
  const { schemas } = guides.engine;
  for (const link of positionals.length > 0 ? positionals : schemas.map(({ id }) => id)) {
    const [id = "", query = ""] = link.split("?");
    const pictures = await guides.picturesOf(id);
    if (!pictures) throw new Failure(`There is no lesson "${id}".`);
    if (values.about || values.draw) {
      describe(pictures, query, values.draw);
      continue;
    }
    const compiled = await guides.compile(id, values.lang ? [values.lang] : LANGUAGES);
    const { en } = compiled;
    if (!en) continue;
    console.log(`${id}: ${en.guide.sections.length} sections, ${wordsIn(en.guide)} words`);
    for (const written of en.exercises) {
      const tried = walk(written, await guides.tools(), guides.mistakes);
      console.log(`  ${written.exercise.kind} ${written.exercise.id}: ${tried}`);
    }
    for (const sentence of shortcomings(en, pictures.schema))
      guides.mistakes.add({ path: `www/text/en/${id}.md`, line: 1 }, sentence);
    const shown = compiled[values.lang ?? "en"];
    if (values.look && shown) {
      const { photograph } = await import("../section-photos.js");
      await photograph(SITE, pictures.schema, shown, values);
    }
  }
  if (positionals.length === 0) guides.checkGlossaries();
  guides.mistakes.throwAny();
}

/**
 * @param {import("../build/pictures.js").Pictures} pictures
 * @param {string} query
 * @param {string} [draw] the label of the one whose calls are wanted
 */
function describe(pictures, query, draw) {
  const { schema } = pictures;
  const { tick = "0", ...params } = Object.fromEntries(pairsIn(query));
  try {
    for (const [name, text] of Object.entries(params)) pictures.check(name, text);
  } catch (error) {
    throw error instanceof Mistake ? new Failure(error.message) : error;
  }
  const { draws, keys, colors, readouts, idle } = pictures.frame(params, Number(tick));
  /** @type {(title: string, lines: string[]) => void} */
  const list = (title, lines) => console.log([title, ...new Set(lines)].join("\n  "));
  if (draw)
    return list(
      draw,
      draws.find(({ label }) => label === draw)?.calls ?? ["There is no such draw."],
    );

  const settled = pictures.settle(params);
  list(
    "Parameters",
    schema.params.map(({ name, default: usual, kind, choices, min, max, pitfall }) => {
      const takes = choices.join("|") || (min === undefined ? kind : `${min}..${max}`);
      const remarks = [takes, pitfall && "pitfall", idle.includes(name) && "has no effect here"];
      return `${name}=${settled[name] ?? usual}  (${remarks.filter(Boolean).join("; ")})`;
    }),
  );
  list(
    "Code",
    filesOf(schema, "technique").map(
      (path) =>
        `${path}: ${itemsIn(path)
          .map(({ name }) => name)
          .join(", ")}`,
    ),
  );
  list(
    "Pitfalls",
    wrongFunctions(schema).map(({ pitfall, replaces }) => `${pitfall} | ${replaces}`),
  );
  list(
    "For exercises",
    shelvesOf(schema.id).flatMap(({ path, functions, wrong }) =>
      functions.map((name) => {
        const bugs = wrong
          .filter(({ replaces }) => replaces === name)
          .map(({ pitfall }) => pitfall);
        return `${path}: ${name}${bugs.length > 0 ? `  (wrong: ${bugs.join(", ")})` : ""}`;
      }),
    ),
  );
  list("Colours in the diagrams", [colors.join(", ")]);
  list("Labels and handles", [keys.join(", ")]);
  list(
    "Draws",
    draws.map(({ label }) => label),
  );
  list(
    "Read-outs",
    Object.entries(readouts).map(([name, value]) => `${name} = ${JSON.stringify(value)}`),
  );
}
