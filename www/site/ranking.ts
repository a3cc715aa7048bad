/** How well a lesson answers a search. */

/** British spellings become American ones, on both sides, so either finds either. */
const SPELLINGS: [RegExp, string][] = [
  [/(?<=\w\w)our/g, "or"],
  [/(?<=\w\w\w[iy])s(?=[aei])/g, "z"],
  [/(?<=[eb][bnt]?t|fib)re(?=s?\b)/g, "er"],
  [/centr(?=ed|ing)/g, "center"],
  [/grey/g, "gray"],
  [/\bmaths/g, "math"],
  [/aeroplane/g, "airplane"],
  [/ll(?=ed|ing|er)/g, "l"],
];

export function plain(text: string): string {
  const lower = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[-_\s]+/g, " ")
    .trim();
  return SPELLINGS.reduce((text, [british, american]) => text.replace(british, american), lower);
}

/**
 * `fields` are `plain`, and each outweighs all that follow it. In one field, being all of it beats
 * being a word of it, which beats beginning a word. 0 unless every word of the query is somewhere.
 */
export function score(query: string, fields: string[]): number {
  const quality = (field: string, term: string) => {
    const padded = ` ${field} `;
    if (field === term) return 4;
    if (padded.includes(` ${term} `)) return 3;
    // Chinese has no spaces to begin a word with.
    return padded.includes(` ${term}`) ? 2 : Number(/[^ -~]/.test(term) && field.includes(term));
  };
  const best = (term: string) =>
    fields.reduce((sum, field) => 5 * sum + quality(field, term), 0) +
    fields.reduce((count, field) => count + field.split(term).length - 1, 0) / 1000;
  const scores = query.split(" ").map(best);
  return scores.includes(0) ? 0 : scores.reduce((sum, one) => sum + one, best(query));
}
