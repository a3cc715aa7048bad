import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { LANGUAGES, readText, readWords } from "../../scripts/build/texts.js";
import { filesUnder, read } from "../../scripts/shell.js";

const ids = filesUnder("www/text/en").flatMap((file) => /en\/([\w-]+)\.md$/.exec(file)?.[1] ?? []);
/** Each file of words, or folder of them. */
const WORD_FILES = readdirSync("www/text/en")
  .filter((name) => !name.endsWith(".md"))
  .map((name) => basename(name, ".yaml"));
const all = (pattern, text) => [...new Set(String(text).match(pattern))].sort();
const blanks = (text) => all(/\{[\w.:]+\}/g, text);
const HAN = /\p{Script=Han}/u;

/** Each key, with the blanks that its sentence has. */
function shapeOf(words) {
  const entries = Object.entries(words);
  return Object.fromEntries(
    entries.map(([key, value]) => [
      key,
      typeof value === "string" ? blanks(value) : shapeOf(value),
    ]),
  );
}

/** All that a head's translation must leave as it is. English needs no words for draws or read-outs. */
function skeletonOf({ formulas, presets, draws, words, ...rest }) {
  const slots = (html) => all(/data-slot="\w+" data-name="[^"]+"/g, html);
  return {
    ...shapeOf(rest),
    presets: Object.values(presets),
    formulas: formulas.map(({ when, caption, mathHtml }) => [
      when,
      blanks(caption),
      slots(mathHtml),
    ]),
  };
}

for (const language of LANGUAGES.filter((language) => language !== "en")) {
  test(`${language}: the interface has every key and every blank`, () => {
    for (const name of WORD_FILES) {
      const own = Object.entries(readWords(language, name)).filter(
        ([key]) => !key.startsWith("label."),
      );
      assert.deepEqual(shapeOf(Object.fromEntries(own)), shapeOf(readWords("en", name)), name);
    }
  });

  test(`${language}: each file says that it is model-translated`, () => {
    const unmarked = filesUnder(`www/text/${language}`).filter(
      (file) => !/^(---\n)?# Model-translated/.test(read(file)),
    );
    assert.deepEqual(unmarked, []);
  });

  for (const id of ids) {
    test(`${language}: ${id} has the keys and live numbers of the English`, () => {
      const [text, english] = [readText(language, id), readText("en", id)];
      assert.deepEqual(skeletonOf(text), skeletonOf(english));
      assert.deepEqual(
        Object.keys(english.words).filter((key) => !text.words[key]),
        [],
      );
      const sentences = [
        text.summary,
        text.picture,
        text.hint,
        ...Object.values(text.pitfalls),
        ...Object.values(text.messages),
      ];
      if (language === "zh")
        assert.deepEqual(
          sentences.filter((sentence) => !HAN.test(sentence) && !/^\{\w+\}$/.test(sentence)),
          [],
        );
    });
  }
}

test("every word that the shell asks for by name exists", () => {
  const words = Object.assign({}, ...WORD_FILES.map((name) => readWords("en", name)));
  const asked = filesUnder("www")
    .filter((file) => file.endsWith(".ts") && !file.startsWith("www/services"))
    .flatMap((file) =>
      [...read(file).matchAll(/\b(?:say|tell|english|Fault)\(\s*"([\w.-]+)"/g)].map(
        ([, key]) => key,
      ),
    );
  assert.ok(asked.length > 100);
  assert.deepEqual(
    asked.filter((key) => !words[key]),
    [],
  );
});

test("every cause that a reader of files can give has its sentence", () => {
  const words = readWords("en", "files");
  const sources = filesUnder("src/formats").map(
    (file) => read(file).split("#[cfg(test)]\nmod tests")[0],
  );
  const causes = sources.flatMap((source) =>
    [...source.matchAll(/"([a-z_.\d]+)",\s*&\[(?:\]|\s*&)/g)].map(([, cause]) => cause),
  );
  assert.ok(causes.length > 40);
  assert.deepEqual(
    causes.filter((cause) => !words[`cause.${cause}`]),
    [],
  );
});

test("the interpreter has a sentence for each of its messages, and no others", () => {
  const words = readWords("en", "glsl");
  const source = filesUnder("crates/glsl/src")
    .map(read)
    .join("\n")
    .replace(/\/\/.*/g, "");
  const keys = [...source.matchAll(/(?<=say!\(\s*")\w+|(?<=")undefined_\w+/g)].flat();
  assert.deepEqual(all(/\w+/g, [...keys, "where"]), Object.keys(words).sort());
});
