/** What a web page or a word processor puts into pasted code, and the compiler cannot name. */

/** Each with what was meant. Wide forms, ligatures and odd spaces are left to Unicode's own table. */
const MEANT: [found: string, meant: string][] = [
  ["−–—‐‑", "-----"],
  ["×∗·⋅÷∕。", "****//."],
  ["“”‘’", `""''`],
  ["аеорсухіАВЕКМНОРСТХ", "aeopcyxiABEKMHOPCTX"],
  ["οναΑΒΕΗΙΚΜΝΟΡΤΧ", "ovaABEHIKMNOPTX"],
];
const SIGNS: Record<string, string> = { "≤": "<=", "≥": ">=", "≠": "!=" };

/** Comments may hold anything, so they are matched only to be passed over. */
const COMMENT_OR_STRAY = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|([^\t-\r -~])/gu;

function meantBy(character: string): string | undefined {
  if (/\p{Cf}/u.test(character)) return "";
  const [found = "", meant = ""] = MEANT.find(([found]) => found.includes(character)) ?? [];
  const plain = meant[found.indexOf(character)] ?? SIGNS[character] ?? character.normalize("NFKC");
  return /^[ -~]+$/.test(plain) ? plain : undefined;
}

export interface Stray {
  line: number;
  character: string;
  /** Such as `U+00A0`. */
  code: string;
  meant: string | undefined;
}

export function firstStray(source: string): Stray | undefined {
  const match = [...source.matchAll(COMMENT_OR_STRAY)].find(([, stray]) => stray);
  if (!match) return undefined;
  const [character] = match;
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  const line = source.slice(0, match.index).split("\n").length;
  return { line, character, code, meant: meantBy(character) };
}

export function withoutStrays(source: string): string {
  return source.replace(COMMENT_OR_STRAY, (text, stray) =>
    stray ? (meantBy(stray) ?? text) : text,
  );
}
