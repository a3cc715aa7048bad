// What the suite asks of its own texts, beyond their being free of mistakes.

import { wrongFunctions } from "./listings.js";

/** @param {import("../../www/types.ts").Guide} guide */
export function proseOf({ sections }) {
  const html = sections.map(({ title, html }) => `${title} ${html}`).join(" ");
  return html.replace(/<(math|figure).*?<\/\1>|<[^>]+>/gs, " ").replace(/&#?\w+;/g, "");
}

/** @param {import("../../www/types.ts").Guide} guide in English */
export function wordsIn(guide) {
  return proseOf(guide)
    .split(/\s+/)
    .filter((word) => /\w/.test(word)).length;
}

/**
 * A sentence for each way in which the English text falls short.
 * @param {import("./guides.js").Compiled} compiled
 * @param {import("./engine.js").BuiltSchema} schema
 */
export function shortcomings({ guide, hasIds }, schema) {
  const { sections } = guide;
  const [first, last, words] = [sections[0], sections.at(-1), wordsIn(guide)];
  const html = sections.map(({ html }) => html).join("");
  const isPlain =
    Object.keys(first?.params ?? {}).length + (first?.omit.length ?? 0) === 0 &&
    !first?.view &&
    !first?.paused &&
    !first?.tick;
  const undiffed = wrongFunctions(schema).filter(
    ({ pitfall }) => !html.includes(`data-pitfall="${pitfall}"`),
  );
  return [
    (sections.length < 4 || sections.length > 9) &&
      `It has ${sections.length} sections, and should have 4 to 9.`,
    (words < 700 || words > 1650) && `It has ${words} words, and should have about 700 to 1,500.`,
    !hasIds && "Each heading needs an id, as in: ## Diffuse light {#diffuse}",
    !isPlain &&
      "The first section is the picture as the lesson opens, so it may set only show and formulas.",
    (last?.show || last?.formulas || last?.omit.length) &&
      "The last section frees everything, so it may not set show, formulas or omit.",
    !/<figure class="listing" data-copy/.test(html) && "It shows none of the technique's code.",
    guide.exercises.length < 3 &&
      `It has ${guide.exercises.length} exercises, and needs at least 3.`,
    !guide.exercises.some(({ kind }) => kind === "write" || kind === "fix") &&
      "None of its exercises is code.",
    /<li>(<p>)?<a class="try"/.test(last?.html ?? "") &&
      "Its last section lists questions with no answer. Make each an exercise.",
    ...guide.exercises.flatMap(({ id, kind, hints }) =>
      kind !== "predict" && hints.length === 0 ? `The exercise ${id} has no hints.` : [],
    ),
    guide.after.length === 0 && "It names no lesson to read afterwards.",
    ...undiffed.map(({ pitfall }) => `It does not show the diff of the pitfall ${pitfall}.`),
  ].filter((sentence) => typeof sentence === "string");
}
